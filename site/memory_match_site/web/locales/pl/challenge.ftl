challenge-to-beat =
    Wynik do pobicia: { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }
challenge-to-beat-named =
    Do pobicia: { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    } ({ $name })
challenge-table = Obie gry, w ruchach
challenge-you = Ty
challenge-friend = Rywal
challenge-turns = Ruchy
challenge-hints = Podpowiedzi
challenge-tie = Remis!
challenge-won =
    Wygrywasz o { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }!
challenge-lost =
    { $turns ->
        [one] Tylko { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    } straty
challenge-sign = Dodaj imię
challenge-signed = Udostępniasz jako { $name }
challenge-sign-title = Od kogo?
challenge-sign-about = Dodaj imię, żeby nauczyciel lub znajomi wiedzieli, czyj to wynik.
challenge-sign-field = Twoje imię
challenge-send = Wyślij
challenge-code = Kod wyniku:
