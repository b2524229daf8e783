knowledge-known = Gelernt
knowledge-learning = In Arbeit
knowledge-new = Neu
knowledge-due = { $count } heute dran
words-title = Was du kannst
words-learn = Lernen
words-not-started = Noch nicht begonnen
words-none-due = Heute ist nichts dran
words-hardest-first = Schwierigste zuerst
words-status-known = Gelernt
words-status-learning = In Arbeit
words-status-new = Neu
words-due-today = Heute dran
words-due-in =
    { $count ->
        [1] Morgen wieder
        [one] Wieder in { $count } Tag
       *[other] Wieder in { $count } Tagen
    }
words-more = Mehr zeigen (noch { $count })
words-afresh = Neu anfangen
words-confirm-afresh = Mit „{ $title }“ neu anfangen? Alle Paare gelten dann wieder als neu. Das lässt sich nicht rückgängig machen.
words-afresh-done = Alle Paare sind wieder neu.
words-about-learn = Eine Runde dauert ein paar Minuten, ohne Uhr. Paare, bei denen du danebenliegst, kommen wieder, bis du sie kannst.
words-round-under-way = Runde begonnen
words-imported =
    { $count ->
        [one] Dein Lernfortschritt für { $count } Paar wurde hinzugefügt.
       *[other] Dein Lernfortschritt für { $count } Paare wurde hinzugefügt.
    }
words-cleared-too = Auch dein Fortschritt im Modus „Lernen“ wird gelöscht.
