knowledge-known = Geleerd
knowledge-learning = Bezig
knowledge-new = Nieuw
knowledge-due = { $count } voor vandaag
words-title = Wat je kent
words-learn = Leren
words-not-started = Nog niet begonnen
words-none-due = Niets voor vandaag
words-hardest-first = Moeilijkste eerst
words-status-known = Geleerd
words-status-learning = Bezig
words-status-new = Nieuw
words-due-today = Voor vandaag
words-due-in =
    { $count ->
        [1] Morgen weer
        [one] Over { $count } dag weer
       *[other] Over { $count } dagen weer
    }
words-more = Meer tonen (nog { $count })
words-afresh = Opnieuw beginnen
words-confirm-afresh = Opnieuw beginnen met ‘{ $title }’? Elk paar telt dan weer als nieuw. Dit kun je niet ongedaan maken.
words-afresh-done = Elk paar is weer nieuw.
words-about-learn = Een ronde duurt een paar minuten, zonder klok. Paren die je fout hebt, komen terug tot je ze kent.
words-round-under-way = Ronde bezig
words-imported =
    { $count ->
        [one] Je voortgang in Leren is toegevoegd voor { $count } paar.
       *[other] Je voortgang in Leren is toegevoegd voor { $count } paren.
    }
words-cleared-too = Je voortgang in Leren wordt ook gewist.
