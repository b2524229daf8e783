homework-known = { $known } z { $pairs }
homework-title = Praca domowa
homework-check = Sprawdź się
homework-game = Gra pamięciowa
homework-who = Kto gra?
homework-name = Wpisz swoje imię
homework-name-or-tap = Dotknij swojego imienia lub je wpisz
homework-start = Start
homework-me = To ja
homework-another = Ja też mam na imię { $name }
homework-done = Zrobione
homework-leave = Wyjdź z zadania
homework-opened = Praca domowa, { $board }.
homework-not-me = To nie ja
homework-back = Wróć do zadania
homework-check-progress = Pytanie { $number } z { $total }
homework-good-try = Dobry początek!
homework-show = Pokaż to nauczycielowi
homework-code = Twój wynik jako kod QR
homework-next = Następna osoba
homework-try-again = Jeszcze raz
homework-copy = Kopiuj
homework-copied = Skopiowano
homework-missed =
    { $count ->
        [one] { $count } para do przypomnienia
        [few] { $count } pary do przypomnienia
        [many] { $count } par do przypomnienia
       *[other] { $count } pary do przypomnienia
    }
homework-practise = Poćwicz
homework-practise-about = Te same karty, tylko dla ciebie
homework-results = Moje wyniki
homework-attempt = Podejście { $number }
homework-result-count =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
        [many] { $count } wyników
       *[other] { $count } wyniki
    }
homework-remove = Usuń
homework-remove-named = Usuń: { $name }
homework-remove-player = Usuń imię
homework-remove-player-question =
    { $count ->
        [0] Usunąć imię { $name } z tego urządzenia? Znikną też gry tej osoby.
        [one] Usunąć imię { $name } z tego urządzenia? Znikną też gry tej osoby i { $count } wynik.
        [few] Usunąć imię { $name } z tego urządzenia? Znikną też gry tej osoby i { $count } wyniki.
        [many] Usunąć imię { $name } z tego urządzenia? Znikną też gry tej osoby i { $count } wyników.
       *[other] Usunąć imię { $name } z tego urządzenia? Znikną też gry tej osoby i { $count } wyniki.
    }
homework-remove-result-question = Usunąć „{ $name }”? Nie pokażesz już tego nauczycielowi.
homework-remove-task-question =
    { $count ->
        [0] Usunąć „{ $name }” z tego urządzenia?
        [one] Usunąć „{ $name }” z tego urządzenia? Zniknie też { $count } wynik.
        [few] Usunąć „{ $name }” z tego urządzenia? Znikną też { $count } wyniki.
        [many] Usunąć „{ $name }” z tego urządzenia? Zniknie też { $count } wyników.
       *[other] Usunąć „{ $name }” z tego urządzenia? Znikną też { $count } wyniki.
    }
