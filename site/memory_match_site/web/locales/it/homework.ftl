homework-known = { $known } su { $pairs }
homework-title = Compiti
homework-check = Quiz
homework-game = Gioco di memoria
homework-who = Chi gioca?
homework-name = Scrivi il tuo nome
homework-name-or-tap = Tocca il tuo nome, o scrivilo
homework-start = Inizia
homework-me = Sono io
homework-another = Anch’io mi chiamo { $name }
homework-done = Fatto
homework-leave = Esci dai compiti
homework-opened = Compiti, { $board }.
homework-not-me = Non sono io
homework-back = Torna ai compiti
homework-check-progress = Quiz: { $number } di { $total }
homework-good-try = Bel tentativo!
homework-show = Mostralo all’insegnante
homework-code = Il tuo risultato, come codice QR
homework-next = Prossima persona
homework-try-again = Riprova
homework-copy = Copia
homework-copied = Copiato
homework-missed =
    { $count ->
        [one] { $count } coppia da ripassare
        [many] { $count } coppie da ripassare
       *[other] { $count } coppie da ripassare
    }
homework-practise = Allenati
homework-practise-about = Le stesse carte, solo per te
homework-results = I miei risultati
homework-attempt = Tentativo { $number }
homework-result-count =
    { $count ->
        [one] { $count } risultato
        [many] { $count } risultati
       *[other] { $count } risultati
    }
homework-remove = Togli
homework-remove-named = Togli { $name }
homework-remove-player = Togli un nome
homework-remove-player-question =
    { $count ->
        [0] Togliere { $name } da questo dispositivo? Spariranno anche le sue partite.
        [one] Togliere { $name } da questo dispositivo? Spariranno anche le sue partite e { $count } risultato.
        [many] Togliere { $name } da questo dispositivo? Spariranno anche le sue partite e { $count } risultati.
       *[other] Togliere { $name } da questo dispositivo? Spariranno anche le sue partite e { $count } risultati.
    }
homework-remove-result-question = Togliere «{ $name }»? Non potrai più mostrarlo all’insegnante.
homework-remove-task-question =
    { $count ->
        [0] Togliere «{ $name }» da questo dispositivo?
        [one] Togliere «{ $name }» da questo dispositivo? Sparirà anche { $count } risultato.
        [many] Togliere «{ $name }» da questo dispositivo? Spariranno anche { $count } risultati.
       *[other] Togliere «{ $name }» da questo dispositivo? Spariranno anche { $count } risultati.
    }
