review-title = Análise
review-summary =
    { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }. A média da memória perfeita é { $par }; { $fortune ->
        [cost] o azar custou { $luck }
        [saved] a sorte poupou { $luck }
       *[even] a sorte não fez diferença
    } e { $memory ->
        [perfect] você não perdeu nada por deslizes
        [slight] os deslizes custaram menos de 0,1
       *[cost] os deslizes custaram { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }. A média da memória perfeita é { $par }; { $fortune ->
        [cost] o azar custou { $luck }
        [saved] a sorte poupou { $luck }
       *[even] a sorte não fez diferença
    }, { $memory ->
        [perfect] você não perdeu nada por deslizes
        [slight] os deslizes custaram menos de 0,1
       *[cost] os deslizes custaram { $mistakes }
    } e as dicas custaram { $hints }.
review-par = Meta
review-luck = Sorte
review-mistakes = Memória
review-hints = Dicas
review-hints-about =
    Ou seja, { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    } e { $hints ->
        [one] { $hints } dica
        [many] { $hints } dicas
       *[other] { $hints } dicas
    }. Uma dica soma um à pontuação, mas também revela algo, por isso só a diferença conta como custo.
review-costliest = Onde melhorar da próxima vez
review-no-mistakes = Você sempre escolheu uma das melhores cartas possíveis.
review-turn-cost =
    A jogada { $turn } custou { $cost ->
        [0] menos de 0,1
       *[other] { $cost }
    }
mistake-forgot-partner =
    Você viu { $look ->
        [shape] a outra figura “{ $face }”
        [twin] a outra carta “{ $face }”
       *[text] o par dela, “{ $face }”,
    } na jogada { $turn }.
mistake-ignored-hint =
    A dica da jogada { $turn } marcou o par dela, { $look ->
        [shape] a figura “{ $face }”
       *[text] “{ $face }”
    }.
mistake-seen-first =
    Você já tinha visto { $look ->
        [shape] a figura “{ $face }”
       *[text] “{ $face }”
    } ali, na jogada { $turn }. Uma carta nova teria revelado mais.
mistake-seen-second =
    Você viu { $look ->
        [shape] a figura “{ $face }”
       *[text] “{ $face }”
    } ali na jogada { $turn }, por isso não podia ser o par.
mistake-marked-second =
    A dica da jogada { $turn } marcou { $look ->
        [shape] a figura “{ $face }”
       *[text] “{ $face }”
    } ali, por isso não podia ser o par.
review-steps = Jogada a jogada
review-step = Jogada { $turn } de { $total }
review-step-heading = Jogada { $turn } de { $total }.
review-step-field = Jogada
review-previous = Jogada anterior
review-next = Próxima jogada
review-step-cards =
    Você virou { $look ->
        [shape] a figura “{ $first }”
       *[text] “{ $first }”
    } (linha { $firstRow }, coluna { $firstColumn }) e depois “{ $second }” (linha { $secondRow }, coluna { $secondColumn }).
verdict-hinted = Você usou uma dica.
verdict-best = A melhor jogada.
verdict-lucky = A melhor jogada, e com sorte.
verdict-unlucky = A melhor jogada, mas sem sorte.
review-step-projected = Pontuação prevista: { $projected }.
review-step-board = O tabuleiro na jogada { $turn }
review-projection = Sua pontuação prevista
review-projection-about = Depois de cada jogada: a sua pontuação até ali, mais o que ainda faltaria à memória perfeita.
review-projection-label = Gráfico de linhas: a pontuação prevista vai de { $par } a { $score }.
review-projection-axis = Pontuação prevista
review-mistake-mark = Um deslize
review-spread = Você e a memória perfeita
standing-usual =
    A memória perfeita precisa de { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    } ou mais em { $share } dos sorteios.
standing-beyond =
    A memória perfeita quase sempre precisa de menos de { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }.
standing-never =
    A memória perfeita sempre precisa de menos de { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }.
review-closer = A cada deslize que evita, você chega mais perto.
standing-luckiest =
    A memória perfeita quase nunca supera a sua marca de { $turns ->
        [one] { $turns } jogada
        [many] { $turns } jogadas
       *[other] { $turns } jogadas
    }.
histogram-label = Gráfico de barras das pontuações ao lado das da memória perfeita.
histogram-score = Pontuação
histogram-share = Proporção de partidas
histogram-yours = Você
histogram-perfect = Memória perfeita
histogram-range = { $min }–{ $max }
records-title = Recordes
records-empty = Termine uma partida e ela vai aparecer aqui.
records-about = Os recordes ficam neste aparelho. Repetições e partidas com dicas ou no modo Transparente são marcadas e não contam para a melhor marca, a média nem os gráficos.
records-about-fewer = Os recordes ficam neste aparelho. Repetições e partidas com dicas são marcadas e não contam para a melhor marca, a média nem os gráficos.
records-board = Tabuleiro
records-missing-deck = Um baralho que não está neste aparelho
records-games = Partidas
records-best = Melhor
records-average = Média
records-par = Meta
records-none = –
records-spread = Suas pontuações
records-trend = Jogadas perdidas por deslizes
records-trend-about = Sua habilidade, sem contar a sorte. Quanto menos, melhor.
records-trend-label = Gráfico de linhas das jogadas perdidas por deslizes, da primeira partida à mais recente.
records-trend-axis = Jogadas perdidas
records-game = Partida
records-recent = Últimas partidas
records-date = Data
records-result = Resultado
records-marks = Detalhes
records-opponents = Contra o robô
records-level = Nível
records-won = Vitórias
records-tied = Empates
records-lost = Derrotas
records-home-screen = Este app guarda os recordes separados dos do navegador. Para trazê-los, escolha “Exportar” no navegador e depois “Importar” aqui.
records-export = Exportar
records-import = Importar
records-clear = Apagar
records-file = jogo-dos-pares-recordes.json
records-imported =
    { $added ->
        [0] { $added } partidas adicionadas
        [one] { $added } partida adicionada
        [many] { $added } partidas adicionadas
       *[other] { $added } partidas adicionadas
    }. { $repeated ->
        [0] { $repeated } partidas já estavam
        [one] { $repeated } partida já estava
        [many] { $repeated } partidas já estavam
       *[other] { $repeated } partidas já estavam
    } aqui.
records-not-stored = O armazenamento do navegador está bloqueado, por isso essas partidas só duram até você fechar a página.
records-confirm-clear = Apagar todos os recordes e a sua sequência de dias? Não é possível desfazer. Exporte-os antes para ter uma cópia.
records-confirm-clear-no-daily = Apagar todos os recordes? Não é possível desfazer. Exporte-os antes para ter uma cópia.
records-cleared = Recordes apagados.
