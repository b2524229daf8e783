class-menu = Cuaderno de notas
class-menu-about = Escanea los resultados y mira qué sabe tu clase
class-reading = Leyendo los resultados
class-none = No hay resultados en este texto.
class-read =
    { $count ->
        [one] { $count } resultado añadido.
        [many] { $count } resultados añadidos.
       *[other] { $count } resultados añadidos.
    }
class-repeats =
    { $count ->
        [one] { $count } ya estaba en el cuaderno de notas.
        [many] { $count } ya estaban en el cuaderno de notas.
       *[other] { $count } ya estaban en el cuaderno de notas.
    }
class-read-elsewhere = Algunos fueron a la clase de cada alumno: { $names }.
class-unread =
    { $count ->
        [one] { $count } no se pudo leer.
        [many] { $count } no se pudieron leer.
       *[other] { $count } no se pudieron leer.
    }
class-pupil-knows = sabe { $part } de { $whole }
class-pupil-tries = Resultados
class-pupil-nothing = Aún no ha entregado nada.
class-known = Sabida
class-not-known = No sabida
class-attempt = Intento { $number }
class-sent-as = Enviado como { $name }
class-result-delete = Eliminar el resultado de { $task }, { $score }
class-result-deleted = Resultado eliminado.
class-pupil-rename = Renombrar
class-merge = Unir con otro alumno
class-merge-how = ¿Quién es la misma persona que { $name }? Todos los resultados pasarán al nombre que elijas.
class-merged = Se unió «{ $name }» con «{ $other }».
class-split = Separar en dos alumnos
class-split-which = ¿Qué resultados son de otra persona?
class-split-name = Nombre de esa persona
class-split-none = Elige al menos un resultado.
class-split-done = Se pasaron a «{ $name }».
class-pupil-delete = Eliminar a este alumno
class-words-title = Lo que sabe la clase
class-caution = Un resultado muestra que se jugó una partida válida. No prueba quién la jugó ni que lo hiciera sin ayuda.
class-add-pupils = Añadir alumnos
class-register = Pega o escribe tu lista de clase, un nombre por línea
class-pupils-added = La lista ya está en el cuaderno de notas.
class-add = Añadir una clase
class-added = Clase añadida.
class-rename = Renombrar esta clase
class-renamed = Nombre cambiado.
class-name-save = Guardar
class-delete = Eliminar esta clase
class-delete-question = ¿Eliminar «{ $name }», con sus alumnos, tareas y resultados?
class-deleted = Se eliminó «{ $name }».
class-undone = Cambio deshecho.
class-scan-title = Escanear resultados
class-scan-how = Acerca el código de cada alumno a la cámara.
class-scan-private = La imagen no sale de este dispositivo.
class-camera = Cámara
class-camera-starting = Esperando a la cámara…
class-camera-none = No se encontró ninguna cámara. Conecta una o pega los resultados.
class-camera-refused = La cámara está bloqueada. Permítela para esta página en los ajustes del navegador o pega los resultados.
class-camera-insecure = Los navegadores solo permiten la cámara en direcciones https. Abre el juego en una o pega los resultados.
class-camera-failed = La cámara no funciona. Cierra otros programas que la usen o pega los resultados.
class-camera-retry = Reintentar
class-taken = Entregado
class-taken-before = Ya está en el cuaderno de notas
class-taken-elsewhere = En la clase «{ $name }»
class-scanned = Se añadió el resultado de { $name }.
class-not-kept = El almacenamiento de este navegador está bloqueado, así que el cuaderno de notas se perderá al cerrar la página. Guárdalo antes como CSV.
class-in = Ya entregaron ({ $number })
class-to-come = Pendientes ({ $number })
class-paste-title = Pegar resultados
class-paste-field = Códigos o mensajes de tus alumnos
class-paste-how = Puedes pegar un chat o un correo entero. Solo se guardan los resultados y no se envía nada.
class-paste-add = Añadir al cuaderno de notas
class-name = Nombre
class-no-name = Sin nombre
class-scan = Escanear
class-paste = Pegar
class-words = Palabras
class-empty = Aún no hay entregas
class-step-set = Asigna una tarea y muestra su código a la clase.
class-step-do = Cada alumno hace la tarea y recibe un código con su resultado.
class-step-scan = Pulsa Escanear y pide que lo muestren a tu cámara.
class-set-task = Asignar una tarea
class-handed-in = Entregas: { $part } de { $whole }
class-not-yet = aún no
class-tries =
    { $count ->
        [one] { $count } intento
        [many] { $count } intentos
       *[other] { $count } intentos
    }
class-key-tries = Más de un intento: se muestra el último
class-stars = Estrellas
class-notes = Observaciones
class-first-card = Primera carta
class-second-card = Segunda carta
class-known-by = Alumnos que la saben
class-asked = Alumnos que respondieron
class-not-known-by = No la saben
refusal-class-no-moves = Es un enlace a una partida, sin resultado. Puede ser el que distribuiste, o quizá se cortó.
refusal-class-task-link = Ese es el código que abre la tarea. El de cada alumno aparece cuando la termina.
refusal-class-not-result = Ese código no es un resultado. Dice «{ $text }».
refusal-result-newer = Ese resultado es de una versión más nueva del juego. Recarga para actualizar y vuelve a intentarlo.
refusal-class-missing = Esa clase ya no está en el cuaderno de notas.
refusal-pupil-missing = Ese alumno ya no está en el cuaderno de notas.
refusal-class-too-large = Son demasiados nombres a la vez. El máximo es { $max }.
refusal-words-no-board = Aquí no se puede hacer un juego de memoria con estas palabras.
refusal-class-damaged = Al resultado le falta una parte o se modificó. Pídelo de nuevo.
class-deck = Baraja
class-words-order = Primero las menos sabidas
class-words-none = Las palabras aparecen aquí cuando alguien entrega una prueba de palabras.
class-words-all-known = Todos los que respondieron se las saben todas.
class-know-it =
    { $count ->
        [one] { $count } de { $whole } la sabe
        [many] { $count } de { $whole } la saben
       *[other] { $count } de { $whole } la saben
    }
class-not-known-names = Aún no: { $names }
class-practise =
    { $count ->
        [one] Practicar la palabra menos sabida:
        [many] Practicar las { $count } palabras menos sabidas:
       *[other] Practicar las { $count } palabras menos sabidas:
    }
class-set-next = Asignar como próxima tarea
class-project = Jugar en el proyector
class-task-show = Mostrar su código
class-task-delete = Eliminar esta tarea
class-save = Guardar el cuaderno como CSV
class-save-words = Guardar las palabras como CSV
class-file = cuaderno-de-notas.csv
class-words-file = palabras-de-la-clase.csv
class-column-known = { $task }: palabras sabidas, de { $number }
class-column = { $task }: { $figure }
class-replay = Ya había visto este reparto
class-copied = La misma partida llegó con otro nombre
class-key-game = Las estrellas son por recordar dónde están las cartas, no por saber las palabras.
refusal-class-deck-missing = La baraja no está en este dispositivo. Importa su archivo o pega los resultados donde la creaste.
refusal-class-too-long =
    El texto es demasiado largo. Pega hasta { $max ->
        [one] { $max } carácter
        [many] { $max } caracteres
       *[other] { $max } caracteres
    } cada vez.
refusal-class-too-many =
    Son demasiados. Pega hasta { $max ->
        [one] { $max } resultado
        [many] { $max } resultados
       *[other] { $max } resultados
    } cada vez.
