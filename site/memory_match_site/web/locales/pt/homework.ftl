homework-known = { $known } de { $pairs }
homework-title = Tarefa de casa
homework-check = Quiz
homework-game = Jogo da memória
homework-who = Quem vai jogar?
homework-name = Escreva seu nome
homework-name-or-tap = Toque no seu nome ou escreva
homework-start = Começar
homework-me = Sou eu
homework-another = Também me chamo { $name }
homework-done = Feito
homework-leave = Sair da tarefa
homework-opened = Tarefa de casa, { $board }.
homework-not-me = Não sou eu
homework-back = Voltar à tarefa
homework-check-progress = Quiz: { $number } de { $total }
homework-good-try = Boa tentativa!
homework-show = Mostre para sua professora ou seu professor
homework-code = Seu resultado, em código QR
homework-next = Próxima pessoa
homework-try-again = Tentar de novo
homework-copy = Copiar
homework-copied = Copiado
homework-missed =
    { $count ->
        [one] { $count } par para rever
        [many] { $count } pares para rever
       *[other] { $count } pares para rever
    }
homework-practise = Treinar
homework-practise-about = As mesmas cartas, só para você
homework-results = Meus resultados
homework-attempt = Tentativa { $number }
homework-result-count =
    { $count ->
        [0] { $count } resultados
        [one] { $count } resultado
        [many] { $count } resultados
       *[other] { $count } resultados
    }
homework-remove = Remover
homework-remove-named = Remover { $name }
homework-remove-player = Remover um nome
homework-remove-player-question =
    { $count ->
        [0] Remover { $name } deste aparelho? Isso também apaga as partidas dessa pessoa.
        [one] Remover { $name } deste aparelho? Isso também apaga as partidas dessa pessoa e { $count } resultado.
        [many] Remover { $name } deste aparelho? Isso também apaga as partidas dessa pessoa e { $count } resultados.
       *[other] Remover { $name } deste aparelho? Isso também apaga as partidas dessa pessoa e { $count } resultados.
    }
homework-remove-result-question = Remover “{ $name }”? Você não vai mais poder mostrar para sua professora ou seu professor.
homework-remove-task-question =
    { $count ->
        [0] Remover “{ $name }” deste aparelho?
        [one] Remover “{ $name }” deste aparelho? Isso também apaga { $count } resultado.
        [many] Remover “{ $name }” deste aparelho? Isso também apaga { $count } resultados.
       *[other] Remover “{ $name }” deste aparelho? Isso também apaga { $count } resultados.
    }
