challenge-to-beat =
    Da battere: { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }
challenge-to-beat-named =
    Da battere: { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    } di { $name }
challenge-table = Le due partite, in turni
challenge-you = Tu
challenge-friend = Sfidante
challenge-turns = Turni
challenge-hints = Aiuti
challenge-tie = Pareggio!
challenge-won =
    Hai vinto per { $turns ->
        [one] { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    }!
challenge-lost =
    { $turns ->
        [one] Solo { $turns } turno
        [many] { $turns } turni
       *[other] { $turns } turni
    } in più
challenge-sign = Aggiungi il tuo nome
challenge-signed = Il tuo nome: { $name }
challenge-sign-title = Da parte di chi?
challenge-sign-about = Aggiungi il tuo nome, così insegnanti e amici sapranno di chi è il risultato.
challenge-sign-field = Il tuo nome
challenge-send = Invia
challenge-code = Codice del risultato:
