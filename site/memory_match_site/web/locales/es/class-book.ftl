class-reading = Leyendo los resultados
class-none = No hay resultados en este texto.
class-caution = Un resultado muestra que se jugó una partida válida. No prueba quién la jugó ni que lo hiciera sin ayuda.
class-name = Nombre
class-no-name = Sin nombre
class-stars = Estrellas
class-notes = Observaciones
class-deck = Baraja
class-replay = Ya había visto este reparto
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
