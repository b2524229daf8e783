homework-known = { $known } van de { $pairs }
homework-title = Huiswerk
homework-check = Quiz
homework-game = Geheugenspel
homework-who = Wie speelt er?
homework-name = Typ je naam
homework-name-or-tap = Tik op je naam, of typ hem
homework-start = Start
homework-me = Dat ben ik
homework-another = Ik heet ook { $name }
homework-done = Klaar
homework-leave = Huiswerk verlaten
homework-opened = Huiswerk, { $board }.
homework-not-me = Dat ben ik niet
homework-back = Terug naar huiswerk
homework-check-progress = Quiz: { $number } van { $total }
homework-good-try = Goed geprobeerd!
homework-show = Laat dit aan je juf of meester zien
homework-code = Je resultaat als QR-code
homework-next = Volgende leerling
homework-try-again = Nog een keer
homework-copy = Kopiëren
homework-copied = Gekopieerd
homework-missed =
    { $count ->
        [one] { $count } paar om nog eens te bekijken
       *[other] { $count } paren om nog eens te bekijken
    }
homework-practise = Oefenen
homework-practise-about = Dezelfde kaarten, alleen voor jou
homework-results = Mijn resultaten
homework-attempt = Poging { $number }
homework-result-count =
    { $count ->
        [one] { $count } resultaat
       *[other] { $count } resultaten
    }
homework-remove = Verwijderen
homework-remove-named = { $name } verwijderen
homework-remove-player = Naam verwijderen
homework-remove-player-question =
    { $count ->
        [0] { $name } van dit apparaat verwijderen? De spellen gaan dan ook weg.
        [one] { $name } van dit apparaat verwijderen? De spellen en { $count } resultaat gaan dan ook weg.
       *[other] { $name } van dit apparaat verwijderen? De spellen en { $count } resultaten gaan dan ook weg.
    }
homework-remove-result-question = ‘{ $name }’ verwijderen? Je kunt het dan niet meer aan je juf of meester laten zien.
homework-remove-task-question =
    { $count ->
        [0] ‘{ $name }’ van dit apparaat verwijderen?
        [one] ‘{ $name }’ van dit apparaat verwijderen? Er gaat dan ook { $count } resultaat weg.
       *[other] ‘{ $name }’ van dit apparaat verwijderen? Er gaan dan ook { $count } resultaten weg.
    }
