homework-known = { $known } von { $pairs }
homework-title = Hausaufgabe
homework-check = Quiz
homework-game = Merkspiel
homework-who = Wer spielt?
homework-name = Schreib deinen Namen
homework-name-or-tap = Tippe auf deinen Namen oder schreib ihn
homework-start = Los
homework-me = Das bin ich
homework-another = Ich heiße auch { $name }
homework-done = Fertig
homework-leave = Hausaufgabe verlassen
homework-opened = Hausaufgabe, { $board }.
homework-not-me = Das bin ich nicht
homework-back = Zurück zur Hausaufgabe
homework-check-progress = Quiz: { $number } von { $total }
homework-good-try = Guter Versuch!
homework-show = Zeig das deiner Lehrkraft
homework-code = Dein Ergebnis als QR-Code
homework-next = Nächstes Kind
homework-try-again = Noch einmal
homework-copy = Kopieren
homework-copied = Kopiert
homework-missed =
    { $count ->
        [one] { $count } Paar zum Weiterüben
       *[other] { $count } Paare zum Weiterüben
    }
homework-practise = Üben
homework-practise-about = Dieselben Karten, nur für dich
homework-results = Meine Ergebnisse
homework-attempt = Versuch { $number }
homework-result-count =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
homework-remove = Entfernen
homework-remove-named = { $name } entfernen
homework-remove-player = Namen entfernen
homework-remove-player-question =
    { $count ->
        [0] { $name } von diesem Gerät entfernen? Auch die Spiele werden gelöscht.
        [one] { $name } von diesem Gerät entfernen? Auch die Spiele und { $count } Ergebnis werden gelöscht.
       *[other] { $name } von diesem Gerät entfernen? Auch die Spiele und { $count } Ergebnisse werden gelöscht.
    }
homework-remove-result-question = „{ $name }“ entfernen? Du kannst es dann deiner Lehrkraft nicht mehr zeigen.
homework-remove-task-question =
    { $count ->
        [0] „{ $name }“ von diesem Gerät entfernen?
        [one] „{ $name }“ von diesem Gerät entfernen? Auch { $count } Ergebnis wird gelöscht.
       *[other] „{ $name }“ von diesem Gerät entfernen? Auch { $count } Ergebnisse werden gelöscht.
    }
