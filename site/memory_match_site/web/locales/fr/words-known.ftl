knowledge-known = Acquises
knowledge-learning = En cours
knowledge-new = Nouvelles
knowledge-due = { $count } à revoir aujourd’hui
words-title = Ce que tu sais
words-learn = Apprendre
words-not-started = Pas encore commencé
words-none-due = Rien à revoir aujourd’hui
words-hardest-first = Les plus difficiles d’abord
words-status-known = Acquise
words-status-learning = En cours
words-status-new = Nouvelle
words-due-today = À revoir aujourd’hui
words-due-in =
    { $count ->
        [1] Revient demain
        [one] Revient dans { $count } jour
       *[other] Revient dans { $count } jours
    }
words-more = Voir plus (encore { $count })
words-afresh = Repartir de zéro
words-confirm-afresh = Reprendre « { $title } » à zéro ? Toutes les paires redeviendront nouvelles. C’est définitif.
words-afresh-done = Toutes les paires sont redevenues nouvelles.
words-about-learn = Une manche dure quelques minutes, sans chrono. Les paires ratées reviennent jusqu’à ce que tu les connaisses.
words-round-under-way = Manche en cours
words-imported =
    { $count ->
        [one] Tes progrès en mode Apprendre ont été ajoutés pour { $count } paire.
       *[other] Tes progrès en mode Apprendre ont été ajoutés pour { $count } paires.
    }
words-cleared-too = Tes progrès en mode Apprendre seront aussi effacés.
