hand-out-menu = Distribuir
hand-out-menu-about = Um link, um código QR ou cartas impressas para a turma
hand-out-teams =
    { $count ->
        [one] { $count } equipe
        [many] { $count } equipes
       *[other] { $count } equipes
    }
hand-out-size = Tamanho
hand-out-deal = Sorteio
hand-out-same-deal = O mesmo
hand-out-new-deal = Diferente
hand-out-link = Link
hand-out-copy = Copiar link
hand-out-copied = Copiado.
hand-out-no-results = Os alunos só podem enviar resultados de partidas Solo.
hand-out-share = Enviar
hand-out-selected = O texto está selecionado. Copie-o com o teclado, ou toque nele e segure.
hand-out-enlarge = Ampliar o código QR
hand-out-scan = Leia o código para jogar
hand-out-long-for-chat = Este link é longo demais para alguns apps de mensagens. Envie-o por e-mail ou coloque-o na página do curso.
hand-out-qr-dense = Este código QR é muito denso. Amplie-o e leia-o de perto, ou use um baralho menor.
hand-out-qr-too-long = Este link é longo demais para um código QR. Um baralho menor caberia.
hand-out-from-disk = Esta cópia do jogo foi aberta a partir do disco, por isso não tem link nem código QR.
hand-out-has-media = Imagens e gravações não cabem num link nem num código QR. Distribua o zip abaixo ou o arquivo do baralho.
hand-out-too-long = Este baralho é grande demais para um link ou um código QR. Distribua o zip abaixo ou o arquivo do baralho.
hand-out-paper = Cartas de papel
hand-out-paper-about = O baralho inteiro, para recortar. Para incluir os versos, imprima frente e verso, virando pela borda longa.
hand-out-backs = Com versos
hand-out-print = Imprimir cartas
refusal-too-many-to-print =
    Este baralho é grande demais para imprimir. O limite é de { $max ->
        [one] { $max } par
        [many] { $max } pares
       *[other] { $max } pares
    }.
hand-out-zip = O jogo inteiro num zip
hand-out-zip-about = Descompacte-o para jogar sem internet, ou envie-o para o Moodle ou outro site de cursos como pacote SCORM.
hand-out-zip-from-disk = Para criar um zip, abra o jogo a partir de um site.
hand-out-zip-save = Salvar zip
hand-out-embed = Incorporar na página de um curso
hand-out-embed-copy = Copiar código para incorporar
hand-out-frame = Jogo da memória: { $title }
