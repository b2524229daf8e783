class-menu = Registro
class-menu-about = Scansiona i risultati degli alunni e guarda cosa sanno
class-reading = Lettura dei risultati
class-none = Nessun risultato in questo testo.
class-read =
    { $count ->
        [one] { $count } risultato aggiunto.
        [many] { $count } risultati aggiunti.
       *[other] { $count } risultati aggiunti.
    }
class-repeats =
    { $count ->
        [one] { $count } era già nel registro.
        [many] { $count } erano già nel registro.
       *[other] { $count } erano già nel registro.
    }
class-read-elsewhere = Alcuni sono andati nella classe dei rispettivi alunni: { $names }.
class-unread =
    { $count ->
        [one] { $count } non è leggibile.
        [many] { $count } non sono leggibili.
       *[other] { $count } non sono leggibili.
    }
class-pupil-knows = ne sa { $part } su { $whole }
class-pupil-tries = Risultati
class-pupil-nothing = Non ha ancora consegnato nulla.
class-known = Imparata
class-not-known = Non imparata
class-attempt = Tentativo { $number }
class-sent-as = Inviato come { $name }
class-result-delete = Elimina il risultato di { $task }, { $score }
class-result-deleted = Risultato eliminato.
class-pupil-rename = Rinomina
class-merge = Unisci a un altro alunno
class-merge-how = Chi è la stessa persona di { $name }? Tutti i risultati andranno sotto il nome che scegli.
class-merged = Hai unito «{ $name }» a «{ $other }».
class-split = Dividi in due alunni
class-split-which = Quali risultati sono di un’altra persona?
class-split-name = Il suo nome
class-split-none = Scegli almeno un risultato.
class-split-done = Spostati sotto «{ $name }».
class-pupil-delete = Elimina questo alunno
class-words-title = Cosa sa la classe
class-caution = Un risultato mostra che è stata giocata una partita valida. Non dimostra chi l’ha giocata, né che l’abbia fatto senza aiuto.
class-add-pupils = Aggiungi alunni
class-register = Incolla o scrivi l’elenco della classe, un nome per riga
class-pupils-added = L’elenco è nel registro.
class-add = Aggiungi una classe
class-added = Classe aggiunta.
class-rename = Rinomina questa classe
class-renamed = Nome cambiato.
class-name-save = Salva
class-delete = Elimina questa classe
class-delete-question = Eliminare «{ $name }», con alunni, compiti e risultati?
class-deleted = Hai eliminato «{ $name }».
class-undone = Modifica annullata.
class-scan-title = Scansiona i risultati
class-scan-how = Avvicina alla fotocamera il codice di ogni alunno.
class-scan-private = L’immagine resta su questo dispositivo.
class-camera = Fotocamera
class-camera-starting = In attesa della fotocamera…
class-camera-none = Nessuna fotocamera trovata. Collegane una, oppure incolla i risultati.
class-camera-refused = La fotocamera è bloccata. Consentila per questa pagina nelle impostazioni del browser, oppure incolla i risultati.
class-camera-insecure = I browser consentono la fotocamera solo su un indirizzo https. Apri il gioco da lì, oppure incolla i risultati.
class-camera-failed = La fotocamera non funziona. Chiudi gli altri programmi che la usano, oppure incolla i risultati.
class-camera-retry = Riprova
class-taken = Consegnato
class-taken-before = Già nel registro
class-taken-elsewhere = Nella classe «{ $name }»
class-scanned = Aggiunto il risultato di { $name }.
class-not-kept = L’archiviazione di questo browser è bloccata, quindi il registro andrà perso quando chiudi la pagina. Prima salvalo come CSV.
class-in = Hanno consegnato ({ $number })
class-to-come = Mancano ({ $number })
class-paste-title = Incolla i risultati
class-paste-field = Codici o messaggi dei tuoi alunni
class-paste-how = Puoi incollare un’intera chat o email. Restano solo i risultati e non viene inviato nulla.
class-paste-add = Aggiungi al registro
class-name = Nome
class-no-name = Senza nome
class-scan = Scansiona
class-paste = Incolla
class-words = Parole
class-empty = Ancora nessuna consegna
class-step-set = Assegna un compito e mostra il codice alla classe.
class-step-do = Ogni alunno fa il compito e riceve un codice con il suo risultato.
class-step-scan = Premi Scansiona e chiedi di mostrarlo alla fotocamera.
class-set-task = Assegna un compito
class-handed-in = Consegne: { $part } su { $whole }
class-not-yet = non ancora
class-tries =
    { $count ->
        [one] { $count } tentativo
        [many] { $count } tentativi
       *[other] { $count } tentativi
    }
class-key-tries = Più tentativi: è mostrato l’ultimo
class-stars = Stelle
class-notes = Note
class-first-card = Prima carta
class-second-card = Seconda carta
class-known-by = Alunni che la sanno
class-asked = Alunni a cui è stata chiesta
class-not-known-by = Non la sanno
refusal-class-no-moves = È un link a una partita, senza risultato. Forse è quello che hai distribuito, oppure è stato tagliato.
refusal-class-task-link = Questo è il codice che apre il compito. Quello dell’alunno compare quando lo ha finito.
refusal-class-not-result = Quel codice non è un risultato. Dice «{ $text }».
refusal-result-newer = Quel risultato viene da una versione più recente del gioco. Ricarica per aggiornare, poi riprova.
refusal-class-missing = Quella classe non è più nel registro.
refusal-pupil-missing = Quell’alunno non è più nel registro.
refusal-class-too-large = Sono troppi nomi in una volta. Il massimo è { $max }.
refusal-words-no-board = Qui non si può fare un gioco di memoria con queste parole.
refusal-class-damaged = Una parte del risultato manca o è stata cambiata. Chiedilo di nuovo.
class-deck = Mazzo
class-words-order = Prima le meno conosciute
class-words-none = Le parole compaiono qui dopo la consegna di un quiz di parole.
class-words-all-known = Chi ha risposto le sa tutte.
class-know-it =
    { $count ->
        [one] { $count } su { $whole } la sa
        [many] { $count } su { $whole } la sanno
       *[other] { $count } su { $whole } la sanno
    }
class-not-known-names = Non ancora: { $names }
class-practise =
    { $count ->
        [one] Ripassa la parola meno conosciuta:
        [many] Ripassa le { $count } parole meno conosciute:
       *[other] Ripassa le { $count } parole meno conosciute:
    }
class-set-next = Assegna come prossimo compito
class-project = Gioca sulla LIM
class-task-show = Mostra il codice
class-task-delete = Elimina questo compito
class-save = Salva il registro come CSV
class-save-words = Salva le parole come CSV
class-file = registro.csv
class-words-file = parole-della-classe.csv
class-column-known = { $task }: parole imparate, su { $number }
class-column = { $task }: { $figure }
class-replay = Aveva già visto questo tavolo
class-copied = La stessa partita è arrivata con un altro nome
class-key-game = Le stelle premiano chi ricorda dove sono le carte, non chi sa le parole.
refusal-class-deck-missing = Il mazzo non è su questo dispositivo. Importa il suo file, o incolla i risultati dove l’hai creato.
refusal-class-too-long =
    Il testo è troppo lungo. Incolla fino a { $max ->
        [one] { $max } carattere
        [many] { $max } caratteri
       *[other] { $max } caratteri
    } per volta.
refusal-class-too-many =
    Sono troppi. Incolla fino a { $max ->
        [one] { $max } risultato
        [many] { $max } risultati
       *[other] { $max } risultati
    } per volta.
