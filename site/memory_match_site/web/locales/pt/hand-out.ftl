hand-out-menu = Distribuir
hand-out-menu-about = Um link, um código QR ou cartas impressas para a turma
hand-out-size = Tamanho
hand-out-link = Link
hand-out-copy = Copiar link
hand-out-copied = Copiado.
hand-out-share = Enviar
hand-out-selected = O texto está selecionado. Copie-o com o teclado, ou toque nele e segure.
hand-out-scan = Leia o código para jogar
hand-out-long-for-chat = Este link é longo demais para alguns apps de mensagens. Envie-o por e-mail ou coloque-o na página do curso.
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
hand-out-zip-about = Descompacte-o para jogar sem internet, ou envie-o para o Moodle ou outro site de cursos como pacote SCORM.
hand-out-zip-save = Salvar zip
hand-out-embed = Incorporar na página de um curso
hand-out-embed-copy = Copiar código para incorporar
hand-out-frame = Jogo da memória: { $title }
