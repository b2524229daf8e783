class-reading = Lendo os resultados
class-none = Nenhum resultado neste texto.
class-caution = Um resultado mostra que houve uma partida válida. Não prova quem jogou, nem que jogou sem ajuda.
class-name = Nome
class-no-name = Sem nome
class-stars = Estrelas
class-notes = Observações
class-deck = Baralho
class-replay = Já tinha visto este sorteio
refusal-class-deck-missing = O baralho não está neste aparelho. Importe o arquivo dele ou cole os resultados onde você o criou.
refusal-class-too-long =
    O texto é longo demais. Cole até { $max ->
        [one] { $max } caractere
        [many] { $max } caracteres
       *[other] { $max } caracteres
    } de cada vez.
refusal-class-too-many =
    São muitos. Cole até { $max ->
        [one] { $max } resultado
        [many] { $max } resultados
       *[other] { $max } resultados
    } de cada vez.
