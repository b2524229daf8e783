review-title = Analisi
review-summary =
    { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }. La media della memoria perfetta è { $par }; { $fortune ->
        [cost] la sfortuna ti è costata { $luck }
        [saved] la fortuna ti ha fatto risparmiare { $luck }
       *[even] la fortuna non ha inciso
    } e { $memory ->
        [perfect] non hai perso nulla per sviste
        [slight] le sviste ti sono costate meno di 0,1
       *[cost] le sviste ti sono costate { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }. La media della memoria perfetta è { $par }; { $fortune ->
        [cost] la sfortuna ti è costata { $luck }
        [saved] la fortuna ti ha fatto risparmiare { $luck }
       *[even] la fortuna non ha inciso
    }, { $memory ->
        [perfect] non hai perso nulla per sviste
        [slight] le sviste ti sono costate meno di 0,1
       *[cost] le sviste ti sono costate { $mistakes }
    } e gli aiuti sono costati { $hints }.
review-par = Obiettivo
review-luck = Fortuna
review-mistakes = Memoria
review-hints = Aiuti
review-hints-about =
    Cioè { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    } e { $hints ->
        [one] { $hints } aiuto
        [many] { $hints } aiuti
       *[other] { $hints } aiuti
    }. Un aiuto aggiunge uno al punteggio, ma ti svela anche qualcosa, quindi come costo conta solo la differenza.
review-costliest = Dove migliorare la prossima volta
review-no-mistakes = Hai sempre scelto una delle carte migliori.
review-turn-cost =
    Il turno { $turn } è costato { $cost ->
        [0] meno di 0,1
       *[other] { $cost }
    }
mistake-forgot-partner =
    Avevi visto { $look ->
        [shape] l’altra figura «{ $face }»
        [twin] l’altra carta «{ $face }»
       *[text] la sua compagna, «{ $face }»,
    } al turno { $turn }.
mistake-ignored-hint =
    L’aiuto del turno { $turn } aveva indicato la sua compagna, { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    }.
mistake-seen-first =
    Lì avevi già visto { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    }, al turno { $turn }. Una carta nuova ti avrebbe detto di più.
mistake-seen-second =
    Lì avevi visto { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    } al turno { $turn }, quindi non poteva fare coppia.
mistake-marked-second =
    L’aiuto del turno { $turn } aveva indicato lì { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    }, quindi non poteva fare coppia.
review-steps = Turno per turno
review-step = Turno { $turn } di { $total }
review-step-heading = Turno { $turn } di { $total }.
review-step-field = Turno
review-previous = Turno precedente
review-next = Turno successivo
review-step-cards =
    Hai girato { $look ->
        [shape] la figura «{ $first }»
       *[text] «{ $first }»
    } (riga { $firstRow }, colonna { $firstColumn }), poi «{ $second }» (riga { $secondRow }, colonna { $secondColumn }).
verdict-hinted = Hai usato un aiuto.
verdict-best = Mossa ideale.
verdict-lucky = Mossa ideale, e fortunata.
verdict-unlucky = Mossa ideale, ma sfortunata.
review-step-projected = Punteggio previsto: { $projected }.
review-step-board = Le carte al turno { $turn }
review-projection = L’andamento del tuo punteggio
review-projection-about = Dopo ogni turno: il tuo punteggio fin lì, più i turni che servirebbero ancora alla memoria perfetta.
review-projection-label = Grafico a linee: il punteggio previsto va da { $par } a { $score }.
review-projection-axis = Punteggio previsto
review-mistake-mark = Una svista
review-spread = A confronto con la memoria perfetta
standing-usual =
    Tavoli in cui la memoria perfetta impiega { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    } o più: { $share }.
standing-beyond =
    La memoria perfetta impiega quasi sempre meno di { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }.
standing-never =
    La memoria perfetta impiega sempre meno di { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }.
review-closer = Ogni svista in meno ti avvicina al traguardo.
standing-luckiest =
    La memoria perfetta non batte quasi mai il tuo risultato di { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }.
histogram-label = Grafico a barre dei punteggi accanto a quelli della memoria perfetta.
histogram-score = Punteggio
histogram-share = Percentuale di partite
histogram-yours = Tu
histogram-perfect = Memoria perfetta
histogram-range = { $min }–{ $max }
records-title = Record
records-empty = Finisci una partita e la vedrai qui.
records-about = I record restano su questo dispositivo. Le partite ripetute, con aiuti o in modalità Trasparente sono segnalate e non contano per il miglior risultato, la media e i grafici.
records-about-fewer = I record restano su questo dispositivo. Le partite ripetute o con aiuti sono segnalate e non contano per il miglior risultato, la media e i grafici.
records-board = Griglia
records-missing-deck = Un mazzo che non è su questo dispositivo
records-games = Partite
records-best = Migliore
records-average = Media
records-par = Obiettivo
records-none = –
records-spread = I tuoi punteggi
records-trend = Turni persi per sviste
records-trend-about = La tua bravura, senza contare la fortuna. Più il valore è basso, meglio è.
records-trend-label = Grafico a linee dei turni persi per sviste, dalla prima partita all’ultima.
records-trend-axis = Turni persi
records-game = Partita
records-recent = Ultime partite
records-date = Data
records-result = Risultato
records-marks = Note
records-opponents = Contro il computer
records-level = Livello
records-won = Vinte
records-tied = Pari
records-lost = Perse
records-home-screen = Questa app tiene i suoi record separati da quelli del browser. Per trasferirli, scegli «Esporta» nel browser, poi «Importa» qui.
records-export = Esporta
records-import = Importa
records-clear = Cancella
records-file = trova-le-coppie-record.json
records-imported =
    { $added ->
        [one] { $added } partita aggiunta
        [many] { $added } partite aggiunte
       *[other] { $added } partite aggiunte
    }. { $repeated ->
        [one] { $repeated } partita era già
        [many] { $repeated } partite erano già
       *[other] { $repeated } partite erano già
    } qui.
records-not-stored = L’archiviazione del browser è bloccata, quindi quelle partite restano solo finché non chiudi la pagina.
records-confirm-clear = Cancellare tutti i record e la tua serie di giorni? Non si può annullare. Esportali prima per tenerne una copia.
records-confirm-clear-no-daily = Cancellare tutti i record? Non si può annullare. Esportali prima per tenerne una copia.
records-cleared = Record cancellati.
