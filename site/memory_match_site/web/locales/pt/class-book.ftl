class-menu = Diário de classe
class-menu-about = Escaneie os resultados e veja o que os alunos sabem
class-reading = Lendo os resultados
class-none = Nenhum resultado neste texto.
class-read =
    { $count ->
        [0] { $count } resultados adicionados.
        [one] { $count } resultado adicionado.
        [many] { $count } resultados adicionados.
       *[other] { $count } resultados adicionados.
    }
class-repeats =
    { $count ->
        [one] { $count } já estava no diário de classe.
        [many] { $count } já estavam no diário de classe.
       *[other] { $count } já estavam no diário de classe.
    }
class-read-elsewhere = Alguns foram para a turma de cada aluno: { $names }.
class-unread =
    { $count ->
        [one] { $count } não pôde ser lido.
        [many] { $count } não puderam ser lidos.
       *[other] { $count } não puderam ser lidos.
    }
class-pupil-knows = sabe { $part } de { $whole }
class-pupil-tries = Resultados
class-pupil-nothing = Ainda não entregou nada.
class-known = Já sabe
class-not-known = Ainda não sabe
class-attempt = Tentativa { $number }
class-sent-as = Enviado como { $name }
class-result-delete = Excluir o resultado de { $task }, { $score }
class-result-deleted = Resultado excluído.
class-pupil-rename = Renomear
class-merge = Juntar com outro aluno
class-merge-how = Quem é a mesma pessoa que { $name }? Todos os resultados vão para o nome que você escolher.
class-merged = Você juntou “{ $name }” com “{ $other }”.
class-split = Separar em dois alunos
class-split-which = Quais resultados são de outra pessoa?
class-split-name = Nome dessa pessoa
class-split-none = Escolha pelo menos um resultado.
class-split-done = Movidos para “{ $name }”.
class-pupil-delete = Excluir este aluno
class-words-title = O que a turma sabe
class-caution = Um resultado mostra que houve uma partida válida. Não prova quem jogou, nem que jogou sem ajuda.
class-add-pupils = Adicionar alunos
class-register = Cole ou digite a lista de chamada, um nome por linha
class-pupils-added = A lista está no diário de classe.
class-add = Adicionar uma turma
class-added = Turma adicionada.
class-rename = Renomear esta turma
class-renamed = Nome alterado.
class-name-save = Salvar
class-delete = Excluir esta turma
class-delete-question = Excluir “{ $name }”, com seus alunos, tarefas e resultados?
class-deleted = Você excluiu “{ $name }”.
class-undone = Desfeito.
class-scan-title = Escanear resultados
class-scan-how = Mostre o código de cada aluno para a câmera.
class-scan-private = A imagem fica neste aparelho.
class-camera = Câmera
class-camera-starting = Esperando a câmera…
class-camera-none = Nenhuma câmera encontrada. Conecte uma ou cole os resultados.
class-camera-refused = A câmera está bloqueada. Libere-a para esta página nas configurações do navegador ou cole os resultados.
class-camera-insecure = Os navegadores só permitem a câmera em endereços https. Abra o jogo em um deles ou cole os resultados.
class-camera-failed = A câmera não está funcionando. Feche outros programas que a usam ou cole os resultados.
class-camera-retry = Tentar de novo
class-taken = Entregue
class-taken-before = Já está no diário de classe
class-taken-elsewhere = Na turma “{ $name }”
class-scanned = Resultado de { $name } adicionado.
class-not-kept = O armazenamento deste navegador está bloqueado, então o diário de classe será perdido ao fechar a página. Salve-o antes como CSV.
class-in = Entregaram ({ $number })
class-to-come = Faltam ({ $number })
class-paste-title = Colar resultados
class-paste-field = Códigos ou mensagens dos seus alunos
class-paste-how = Pode colar uma conversa ou um e-mail inteiro. Só os resultados são guardados, e nada é enviado.
class-paste-add = Adicionar ao diário de classe
class-name = Nome
class-no-name = Sem nome
class-scan = Escanear
class-paste = Colar
class-words = Palavras
class-empty = Nada foi entregue ainda
class-step-set = Passe uma tarefa e mostre o código para a turma.
class-step-do = Cada aluno faz a tarefa e recebe um código com o resultado.
class-step-scan = Aperte Escanear e peça que mostrem o código para a câmera.
class-set-task = Passar uma tarefa
class-handed-in = Entregas: { $part } de { $whole }
class-not-yet = ainda não
class-tries =
    { $count ->
        [one] { $count } tentativa
        [many] { $count } tentativas
       *[other] { $count } tentativas
    }
class-key-tries = Mais de uma tentativa: aparece a última
class-stars = Estrelas
class-notes = Observações
class-first-card = Primeira carta
class-second-card = Segunda carta
class-known-by = Alunos que sabem
class-asked = Alunos que responderam
class-not-known-by = Quem não sabe
refusal-class-no-moves = Esse é o link de uma partida, sem resultado. Pode ser o que você distribuiu, ou ele foi cortado.
refusal-class-task-link = Esse é o código que abre a tarefa. O código do aluno aparece quando ele termina.
refusal-class-not-result = Esse código não é um resultado. Ele diz “{ $text }”.
refusal-result-newer = Esse resultado vem de uma versão mais nova do jogo. Recarregue para atualizar e tente de novo.
refusal-class-missing = Essa turma não está mais no diário de classe.
refusal-pupil-missing = Esse aluno não está mais no diário de classe.
refusal-class-too-large = São nomes demais de uma vez. O máximo é { $max }.
refusal-words-no-board = Não dá para fazer um jogo da memória com estas palavras aqui.
refusal-class-damaged = Parte do resultado está faltando ou foi alterada. Peça de novo.
class-deck = Baralho
class-words-order = As menos conhecidas primeiro
class-words-none = As palavras aparecem aqui quando alguém entrega um quiz de palavras.
class-words-all-known = Todos os que responderam sabem todas estas.
class-know-it =
    { $count ->
        [0] { $count } de { $whole } sabem
        [one] { $count } de { $whole } sabe
        [many] { $count } de { $whole } sabem
       *[other] { $count } de { $whole } sabem
    }
class-not-known-names = Ainda não: { $names }
class-practise =
    { $count ->
        [one] Treinar a palavra menos conhecida:
        [many] Treinar as { $count } palavras menos conhecidas:
       *[other] Treinar as { $count } palavras menos conhecidas:
    }
class-set-next = Passar como próxima tarefa
class-project = Jogar no projetor
class-task-show = Mostrar o código
class-task-delete = Excluir esta tarefa
class-save = Salvar o diário como CSV
class-save-words = Salvar as palavras como CSV
class-file = diario-de-classe.csv
class-words-file = palavras-da-turma.csv
class-column-known = { $task }: palavras que sabe, de { $number }
class-column = { $task }: { $figure }
class-replay = Já tinha visto este sorteio
class-copied = A mesma partida chegou com outro nome
class-key-game = As estrelas são por lembrar onde estão as cartas, não por saber as palavras.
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
