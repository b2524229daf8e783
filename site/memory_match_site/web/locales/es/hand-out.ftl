hand-out-menu = Entregar
hand-out-menu-about = Un enlace, un código QR o cartas impresas para tu clase
hand-out-size = Tamaño
hand-out-link = Enlace
hand-out-copy = Copiar enlace
hand-out-copied = Copiado.
hand-out-share = Compartir
hand-out-selected = El texto está seleccionado. Cópialo con el teclado o mantenlo presionado.
hand-out-scan = Escanea para jugar
hand-out-long-for-chat = Este enlace es demasiado largo para algunas apps de chat. Envíalo por correo o ponlo en la página del curso.
hand-out-has-media = Las imágenes y las grabaciones no caben en un enlace ni en un código QR. Entrega el zip de abajo o el archivo de la baraja.
hand-out-too-long = Esta baraja es demasiado larga para un enlace o un código QR. Entrega el zip de abajo o el archivo de la baraja.
hand-out-paper = Cartas de papel
hand-out-paper-about = Toda la baraja, para recortar. Para los dorsos, imprime a doble cara girando por el borde largo.
hand-out-backs = Con dorsos
hand-out-print = Imprimir cartas
refusal-too-many-to-print =
    Esta baraja es demasiado larga para imprimirla. El límite es de { $max ->
        [one] { $max } pareja
        [many] { $max } parejas
       *[other] { $max } parejas
    }.
hand-out-zip-about = Descomprímelo para jugar sin conexión, o súbelo a Moodle u otra aula virtual como paquete SCORM.
hand-out-zip-save = Guardar zip
hand-out-embed = Insertar en la página de un curso
hand-out-embed-copy = Copiar código para insertar
hand-out-frame = Juego de memoria: { $title }
