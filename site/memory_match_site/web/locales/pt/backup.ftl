backup-title = Salvar tudo
backup-menu-about = Guarde uma cópia ou mude de computador
backup-about = Seus baralhos, recordes, progresso, tarefas e diário de classe ficam só neste navegador. Salve tudo em um arquivo, para guardar uma cópia ou levar para outro computador.
backup-about-fewer = Tudo o que você fez aqui fica só neste navegador. Salve em um arquivo, para guardar uma cópia ou levar para outro computador.
backup-names = O arquivo contém nomes e resultados de alunos. Mantenha-o em sigilo.
backup-about-restoring = Restaurar um arquivo complementa o que já está aqui e mantém seu trabalho mais recente.
backup-save = Salvar o arquivo
backup-restore = Restaurar um arquivo
backup-file = jogo-dos-pares-tudo-{ $date }.zip
backup-making = Criando o arquivo…
backup-reading = Lendo o arquivo…
backup-made = Procure “{ $name }” nos seus downloads.
backup-media-lost =
    { $count ->
        [one] O arquivo foi criado sem { $count } imagem ou som que não está mais neste aparelho.
        [many] O arquivo foi criado sem { $count } imagens ou sons que não estão mais neste aparelho.
       *[other] O arquivo foi criado sem { $count } imagens ou sons que não estão mais neste aparelho.
    }
backup-not-stored = O armazenamento do navegador está bloqueado, então o que foi carregado só dura até você fechar a página.
backup-class-unnamed = Turma restaurada
backup-class-book = O diário de classe fica só neste navegador.

backup-holds = No arquivo
backup-holds-nothing = Ainda não há nada para salvar.
backup-restored = Itens restaurados
backup-nothing-new = Tudo o que há nesse arquivo já está aqui.
backup-decks =
    { $count ->
        [one] { $count } baralho
        [many] { $count } baralhos
       *[other] { $count } baralhos
    }
backup-drafts =
    { $count ->
        [one] { $count } rascunho
        [many] { $count } rascunhos
       *[other] { $count } rascunhos
    }
backup-tasks =
    { $count ->
        [one] { $count } tarefa
        [many] { $count } tarefas
       *[other] { $count } tarefas
    }
backup-classes =
    { $count ->
        [one] { $count } turma
        [many] { $count } turmas
       *[other] { $count } turmas
    }
backup-pupils =
    { $count ->
        [one] { $count } aluno
        [many] { $count } alunos
       *[other] { $count } alunos
    }
backup-results =
    { $count ->
        [one] { $count } resultado
        [many] { $count } resultados
       *[other] { $count } resultados
    }
backup-players =
    { $count ->
        [one] { $count } jogador
        [many] { $count } jogadores
       *[other] { $count } jogadores
    }
backup-games =
    { $count ->
        [one] { $count } partida concluída
        [many] { $count } partidas concluídas
       *[other] { $count } partidas concluídas
    }
backup-pairs =
    { $count ->
        [one] { $count } par em “Aprender”
        [many] { $count } pares em “Aprender”
       *[other] { $count } pares em “Aprender”
    }
backup-updated =
    { $count ->
        [one] Este baralho foi atualizado, e a versão anterior continua em “Cartas”: { $titles }.
        [many] Estes baralhos foram atualizados, e as versões anteriores continuam em “Cartas”: { $titles }.
       *[other] Estes baralhos foram atualizados, e as versões anteriores continuam em “Cartas”: { $titles }.
    }
backup-beside =
    { $count ->
        [one] Este baralho é diferente do seu, então “Cartas” agora tem as duas versões: { $titles }.
        [many] Estes baralhos são diferentes dos seus, então “Cartas” agora tem as duas versões: { $titles }.
       *[other] Estes baralhos são diferentes dos seus, então “Cartas” agora tem as duas versões: { $titles }.
    }
backup-left-out =
    { $count ->
        [one] { $count } baralho ficou de fora, porque este site só usa os próprios baralhos.
        [many] { $count } baralhos ficaram de fora, porque este site só usa os próprios baralhos.
       *[other] { $count } baralhos ficaram de fora, porque este site só usa os próprios baralhos.
    }
backup-decks-imported =
    { $count ->
        [one] { $count } baralho importado.
        [many] { $count } baralhos importados.
       *[other] { $count } baralhos importados.
    }

backup-send = Enviar baralhos
backup-send-menu-about = Um arquivo para colegas, sem nomes de alunos
backup-send-about = O arquivo contém só os baralhos que você escolher, com as imagens e os sons. Seu diário de classe, recordes e progresso ficam aqui. Quem receber abre o arquivo em “Cartas”, com “Importar um baralho”.
backup-send-empty = Você ainda não tem baralhos seus. Crie um em “Cartas” para poder enviá-lo daqui.
backup-send-all = Marcar todos
backup-send-none = Desmarcar todos
backup-send-file = jogo-dos-pares-baralhos.zip

refusal-no-decks-chosen = Escolha pelo menos um baralho.
refusal-not-a-backup = Esse arquivo não foi criado por “Salvar tudo” nem por “Enviar baralhos”. Nada foi alterado.
refusal-backup-damaged = Esse arquivo está danificado ou incompleto. Nada foi alterado. Copie-o de novo ou salve outro.
refusal-backup-too-large = Isso é mais do que cabe em um arquivo: { $max } MB no total, ou { $text } MB sem imagens e sons. Salve os maiores baralhos em arquivos separados.
refusal-backup-is-deck-file = Esse é o arquivo de um só baralho. Abra-o em “Cartas”, com “Importar um baralho”.
refusal-backup-is-records-file = Esse é um arquivo de recordes. Abra-o em “Recordes”, com “Importar”.
refusal-deck-file-is-backup = Esse arquivo foi criado por “Salvar tudo” e pode conter nomes de alunos. Abra-o em “Para professores”, em “Salvar tudo”.
