challenge-to-beat =
    Para superar: { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }
challenge-to-beat-named =
    Para superar: { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    } de { $name }
challenge-table = As duas partidas, em jogadas
challenge-you = Você
challenge-friend = Colega
challenge-turns = Jogadas
challenge-hints = Dicas
challenge-tie = Empate!
challenge-won =
    Você ganhou por { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }!
challenge-lost =
    { $turns ->
        [one] Só { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    } a mais
challenge-sign = Colocar seu nome
challenge-signed = Enviando como { $name }
challenge-sign-title = Quem está enviando?
challenge-sign-about = Escreva seu nome para que seus professores ou amigos saibam de quem é o resultado.
challenge-sign-field = Seu nome
challenge-send = Enviar
challenge-code = Código do resultado:
