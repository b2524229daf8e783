challenge-to-beat =
    Marca a superar: { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }
challenge-to-beat-named =
    Marca a superar: { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    } de { $name }
challenge-table = Las dos partidas, en turnos
challenge-you = Tú
challenge-friend = Rival
challenge-turns = Turnos
challenge-hints = Pistas
challenge-tie = ¡Empate!
challenge-won =
    ¡Ganaste por { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }!
challenge-lost =
    { $turns ->
        [one] A solo { $turns } turno
        [many] A { $turns } turnos
       *[other] A { $turns } turnos
    } de empatar
challenge-sign = Añade tu nombre
challenge-signed = Compartes como { $name }
challenge-sign-title = ¿De parte de quién?
challenge-sign-about = Añade tu nombre para que tu profe o tus amigos sepan de quién es el resultado.
challenge-sign-field = Tu nombre
challenge-send = Enviar
challenge-code = Código del resultado:
