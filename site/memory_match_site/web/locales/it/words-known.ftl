knowledge-known = Imparate
knowledge-learning = In corso
knowledge-new = Nuove
knowledge-due = { $count } da ripassare oggi
words-title = Quello che sai
words-learn = Impara
words-not-started = Ancora da iniziare
words-none-due = Niente da ripassare oggi
words-hardest-first = Prima le più difficili
words-status-known = Imparata
words-status-learning = In corso
words-status-new = Nuova
words-due-today = Da ripassare oggi
words-due-in =
    { $count ->
        [1] Torna domani
        [one] Torna tra { $count } giorno
       *[other] Torna tra { $count } giorni
    }
words-more = Mostra altre (ancora { $count })
words-afresh = Ricomincia da zero
words-confirm-afresh = Ricominciare «{ $title }» da zero? Tutte le coppie torneranno nuove. Non si può annullare.
words-afresh-done = Tutte le coppie sono tornate nuove.
words-about-learn = Un giro dura pochi minuti, senza limiti di tempo. Le coppie che sbagli ritornano finché non le sai.
words-round-under-way = Giro in corso
words-imported =
    { $count ->
        [one] Aggiunti i tuoi progressi in Impara per { $count } coppia.
       *[other] Aggiunti i tuoi progressi in Impara per { $count } coppie.
    }
words-cleared-too = Saranno cancellati anche i tuoi progressi in Impara.
