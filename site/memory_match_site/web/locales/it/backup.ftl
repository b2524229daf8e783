backup-title = Salva tutto
backup-menu-about = Tieni una copia o passa a un altro computer
backup-about = I tuoi mazzi, record, progressi, compiti e il registro sono conservati solo in questo browser. Salvali in un unico file, per tenerne una copia o portarli su un altro computer.
backup-about-fewer = Tutto ciò che hai fatto qui è conservato solo in questo browser. Salvalo in un unico file, per tenerne una copia o portarlo su un altro computer.
backup-names = Il file contiene nomi e risultati degli alunni. Tienilo riservato.
backup-about-restoring = Il ripristino da un file integra ciò che c’è già e mantiene il tuo lavoro più recente.
backup-save = Salva il file
backup-restore = Ripristina da un file
backup-file = trova-le-coppie-tutto-{ $date }.zip
backup-making = Creazione del file…
backup-reading = Lettura del file…
backup-made = Cerca «{ $name }» nei download.
backup-media-lost =
    { $count ->
        [one] Il file è stato creato senza { $count } immagine o suono che non è più su questo dispositivo.
        [many] Il file è stato creato senza { $count } immagini o suoni che non sono più su questo dispositivo.
       *[other] Il file è stato creato senza { $count } immagini o suoni che non sono più su questo dispositivo.
    }
backup-not-stored = L’archiviazione del browser è bloccata, quindi ciò che hai caricato resta solo finché non chiudi la pagina.
backup-class-unnamed = Classe ripristinata
backup-class-book = Il registro è conservato solo in questo browser.

backup-holds = Nel file
backup-holds-nothing = Non c’è ancora niente da salvare.
backup-restored = Dati ripristinati
backup-nothing-new = Tutto il contenuto di quel file è già qui.
backup-decks =
    { $count ->
        [one] { $count } mazzo
        [many] { $count } mazzi
       *[other] { $count } mazzi
    }
backup-drafts =
    { $count ->
        [one] { $count } bozza
        [many] { $count } bozze
       *[other] { $count } bozze
    }
backup-tasks =
    { $count ->
        [one] { $count } compito
        [many] { $count } compiti
       *[other] { $count } compiti
    }
backup-classes =
    { $count ->
        [one] { $count } classe
        [many] { $count } classi
       *[other] { $count } classi
    }
backup-pupils =
    { $count ->
        [one] { $count } alunno
        [many] { $count } alunni
       *[other] { $count } alunni
    }
backup-results =
    { $count ->
        [one] { $count } risultato
        [many] { $count } risultati
       *[other] { $count } risultati
    }
backup-players =
    { $count ->
        [one] { $count } giocatore
        [many] { $count } giocatori
       *[other] { $count } giocatori
    }
backup-games =
    { $count ->
        [one] { $count } partita finita
        [many] { $count } partite finite
       *[other] { $count } partite finite
    }
backup-pairs =
    { $count ->
        [one] { $count } coppia in «Impara»
        [many] { $count } coppie in «Impara»
       *[other] { $count } coppie in «Impara»
    }
backup-updated =
    { $count ->
        [one] Questo mazzo è stato aggiornato, e la versione precedente è ancora in «Carte»: { $titles }.
        [many] Questi mazzi sono stati aggiornati, e le versioni precedenti sono ancora in «Carte»: { $titles }.
       *[other] Questi mazzi sono stati aggiornati, e le versioni precedenti sono ancora in «Carte»: { $titles }.
    }
backup-beside =
    { $count ->
        [one] Questo mazzo è diverso dal tuo, quindi ora in «Carte» ci sono entrambe le versioni: { $titles }.
        [many] Questi mazzi sono diversi dai tuoi, quindi ora in «Carte» ci sono entrambe le versioni: { $titles }.
       *[other] Questi mazzi sono diversi dai tuoi, quindi ora in «Carte» ci sono entrambe le versioni: { $titles }.
    }
backup-left-out =
    { $count ->
        [one] { $count } mazzo è stato escluso, perché questo sito usa solo i propri.
        [many] { $count } mazzi sono stati esclusi, perché questo sito usa solo i propri.
       *[other] { $count } mazzi sono stati esclusi, perché questo sito usa solo i propri.
    }
backup-decks-imported =
    { $count ->
        [one] { $count } mazzo importato.
        [many] { $count } mazzi importati.
       *[other] { $count } mazzi importati.
    }

backup-send = Invia mazzi
backup-send-menu-about = Un file per i colleghi, senza i nomi degli alunni
backup-send-about = Il file contiene solo i mazzi che scegli, con immagini e suoni. Registro, record e progressi restano qui. Chi lo riceve lo apre in «Carte», con «Importa un mazzo».
backup-send-empty = Non hai ancora mazzi tuoi. Creane uno in «Carte» e potrai inviarlo da qui.
backup-send-all = Seleziona tutti
backup-send-none = Deseleziona tutti
backup-send-file = trova-le-coppie-mazzi.zip

refusal-no-decks-chosen = Scegli almeno un mazzo.
refusal-not-a-backup = Quel file non è stato creato con «Salva tutto» o «Invia mazzi». Non è cambiato nulla.
refusal-backup-damaged = Quel file è danneggiato o incompleto. Non è cambiato nulla. Copialo di nuovo o salvane un altro.
refusal-backup-too-large = È più di quanto un file possa contenere: { $max } MB in tutto, o { $text } MB senza immagini e suoni. Salva i mazzi più grandi come file a parte.
refusal-backup-is-deck-file = È il file di un solo mazzo. Aprilo in «Carte», con «Importa un mazzo».
refusal-backup-is-records-file = È un file di record. Aprilo in «Record», con «Importa».
refusal-deck-file-is-backup = Quel file è stato creato con «Salva tutto» e può contenere nomi di alunni. Aprilo da «Per insegnanti», in «Salva tutto».
