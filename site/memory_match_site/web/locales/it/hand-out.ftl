hand-out-menu = Assegna
hand-out-menu-about = Un link, un codice QR o carte stampate per la classe
hand-out-size = Dimensione
hand-out-link = Link
hand-out-copy = Copia il link
hand-out-copied = Copiato.
hand-out-share = Condividi
hand-out-selected = Il testo è selezionato. Copialo con la tastiera o tienilo premuto.
hand-out-scan = Inquadra per giocare
hand-out-long-for-chat = Questo link è troppo lungo per alcune app di chat. Invialo per email o mettilo nella pagina del corso.
hand-out-has-media = Immagini e registrazioni non stanno in un link o in un codice QR. Distribuisci lo zip qui sotto o il file del mazzo.
hand-out-too-long = Questo mazzo è troppo grande per un link o un codice QR. Distribuisci lo zip qui sotto o il file del mazzo.
hand-out-paper = Carte da stampare
hand-out-paper-about = Tutto il mazzo, da ritagliare. Per i dorsi, stampa fronte-retro girando sul lato lungo.
hand-out-backs = Con i dorsi
hand-out-print = Stampa le carte
refusal-too-many-to-print =
    Questo mazzo è troppo grande per la stampa. Il limite è di { $max ->
        [one] { $max } coppia
        [many] { $max } coppie
       *[other] { $max } coppie
    }.
hand-out-zip-about = Estrailo per giocare offline, oppure caricalo su Moodle o su un altro sito di corsi come pacchetto SCORM.
hand-out-zip-save = Salva lo zip
hand-out-embed = Incorpora nella pagina di un corso
hand-out-embed-copy = Copia il codice da incorporare
hand-out-frame = Gioco di memoria: { $title }
