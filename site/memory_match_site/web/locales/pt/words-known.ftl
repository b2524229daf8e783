knowledge-known = Já sei
knowledge-learning = Aprendendo
knowledge-new = Novos
knowledge-due = { $count } para hoje
words-title = O que você sabe
words-learn = Aprender
words-not-started = Ainda não começou
words-none-due = Nada para hoje
words-hardest-first = Mais difíceis primeiro
words-status-known = Já sei
words-status-learning = Aprendendo
words-status-new = Novo
words-due-today = Para hoje
words-due-in =
    { $count ->
        [1] Volta amanhã
        [one] Volta em { $count } dia
       *[other] Volta em { $count } dias
    }
words-more =
    { $count ->
        [one] Mostrar mais (falta { $count })
       *[other] Mostrar mais (faltam { $count })
    }
words-afresh = Começar do zero
words-confirm-afresh = Começar “{ $title }” do zero? Todos os pares voltam a contar como novos. Não é possível desfazer.
words-afresh-done = Todos os pares voltaram a ser novos.
words-about-learn = Uma rodada leva poucos minutos, sem limite de tempo. Os pares que você errar voltam até você aprender.
words-round-under-way = Rodada em andamento
words-imported =
    { $count ->
        [one] Seu progresso de { $count } par no modo Aprender foi adicionado.
       *[other] Seu progresso de { $count } pares no modo Aprender foi adicionado.
    }
words-cleared-too = Seu progresso no modo Aprender também será apagado.
