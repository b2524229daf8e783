backup-title = Guardar todo
backup-menu-about = Conserva una copia o cambia de equipo
backup-about = Tus barajas, récords, progreso, tareas y cuaderno de notas solo están en este navegador. Guárdalos en un archivo para tener una copia o llevarlos a otro equipo.
backup-about-fewer = Todo lo que has hecho aquí solo está en este navegador. Guárdalo en un archivo para tener una copia o llevarlo a otro equipo.
backup-names = El archivo contiene nombres y resultados de alumnos. Mantenlo en privado.
backup-about-restoring = Al restaurar un archivo, su contenido se añade a lo que ya hay y se conserva tu trabajo posterior.
backup-save = Guardar el archivo
backup-restore = Restaurar un archivo
backup-file = busca-la-pareja-todo-{ $date }.zip
backup-making = Creando el archivo…
backup-reading = Leyendo el archivo…
backup-made = Busca «{ $name }» en tus descargas.
backup-media-lost =
    { $count ->
        [one] El archivo se creó sin { $count } imagen o sonido que ya no está en este dispositivo.
        [many] El archivo se creó sin { $count } imágenes o sonidos que ya no están en este dispositivo.
       *[other] El archivo se creó sin { $count } imágenes o sonidos que ya no están en este dispositivo.
    }
backup-not-stored = El almacenamiento del navegador está bloqueado, así que lo cargado solo dura hasta que cierres la página.
backup-class-unnamed = Clase restaurada
backup-class-book = El cuaderno de notas solo se guarda en este navegador.

backup-holds = En el archivo
backup-holds-nothing = Aún no hay nada que guardar.
backup-restored = Elementos restaurados
backup-nothing-new = Todo lo de ese archivo ya está aquí.
backup-decks =
    { $count ->
        [one] { $count } baraja
        [many] { $count } barajas
       *[other] { $count } barajas
    }
backup-drafts =
    { $count ->
        [one] { $count } borrador
        [many] { $count } borradores
       *[other] { $count } borradores
    }
backup-tasks =
    { $count ->
        [one] { $count } tarea
        [many] { $count } tareas
       *[other] { $count } tareas
    }
backup-classes =
    { $count ->
        [one] { $count } clase
        [many] { $count } clases
       *[other] { $count } clases
    }
backup-pupils =
    { $count ->
        [one] { $count } alumno
        [many] { $count } alumnos
       *[other] { $count } alumnos
    }
backup-results =
    { $count ->
        [one] { $count } resultado
        [many] { $count } resultados
       *[other] { $count } resultados
    }
backup-players =
    { $count ->
        [one] { $count } jugador
        [many] { $count } jugadores
       *[other] { $count } jugadores
    }
backup-games =
    { $count ->
        [one] { $count } partida terminada
        [many] { $count } partidas terminadas
       *[other] { $count } partidas terminadas
    }
backup-pairs =
    { $count ->
        [one] { $count } pareja en «Aprender»
        [many] { $count } parejas en «Aprender»
       *[other] { $count } parejas en «Aprender»
    }
backup-updated =
    { $count ->
        [one] Se actualizó esta baraja, y su versión anterior sigue en «Cartas»: { $titles }.
        [many] Se actualizaron estas barajas, y sus versiones anteriores siguen en «Cartas»: { $titles }.
       *[other] Se actualizaron estas barajas, y sus versiones anteriores siguen en «Cartas»: { $titles }.
    }
backup-beside =
    { $count ->
        [one] Esta baraja es distinta de la tuya, así que ahora «Cartas» tiene las dos versiones: { $titles }.
        [many] Estas barajas son distintas de las tuyas, así que ahora «Cartas» tiene las dos versiones: { $titles }.
       *[other] Estas barajas son distintas de las tuyas, así que ahora «Cartas» tiene las dos versiones: { $titles }.
    }
backup-left-out =
    { $count ->
        [one] Se omitió { $count } baraja porque en este sitio solo se juega con las suyas.
        [many] Se omitieron { $count } barajas porque en este sitio solo se juega con las suyas.
       *[other] Se omitieron { $count } barajas porque en este sitio solo se juega con las suyas.
    }
backup-decks-imported =
    { $count ->
        [one] Se importó { $count } baraja.
        [many] Se importaron { $count } barajas.
       *[other] Se importaron { $count } barajas.
    }

backup-send = Enviar barajas
backup-send-menu-about = Un archivo para colegas, sin nombres de alumnos
backup-send-about = El archivo solo contiene las barajas que elijas, con sus imágenes y sonidos. Tu cuaderno de notas, tus récords y tu progreso se quedan aquí. Tu colega lo abre en «Cartas», con «Importar una baraja».
backup-send-empty = Aún no tienes barajas propias. Crea una en «Cartas» y podrás enviarla desde aquí.
backup-send-all = Marcar todas
backup-send-none = Desmarcar todas
backup-send-file = busca-la-pareja-barajas.zip

refusal-no-decks-chosen = Elige al menos una baraja.
refusal-not-a-backup = Ese archivo no se creó con «Guardar todo» ni con «Enviar barajas». No se cambió nada.
refusal-backup-damaged = Ese archivo está dañado o incompleto. No se cambió nada. Cópialo otra vez o guarda uno nuevo.
refusal-backup-too-large = Es más de lo que cabe en un archivo: { $max } MB en total, o { $text } MB sin imágenes ni sonidos. Guarda las barajas más grandes en archivos aparte.
refusal-backup-is-deck-file = Ese es el archivo de una sola baraja. Ábrelo en «Cartas», con «Importar una baraja».
refusal-backup-is-records-file = Ese es un archivo de récords. Ábrelo en «Récords», con «Importar».
refusal-deck-file-is-backup = Ese archivo se creó con «Guardar todo» y puede contener nombres de alumnos. Ábrelo en «Para docentes», en «Guardar todo».
