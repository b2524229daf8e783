homework-known = { $known } de { $pairs }
homework-title = Tarea
homework-check = Repaso
homework-game = Juego de memoria
homework-who = ¿Quién juega?
homework-name = Escribe tu nombre
homework-name-or-tap = Toca tu nombre o escríbelo
homework-start = Empezar
homework-me = Soy yo
homework-another = Yo también me llamo { $name }
homework-done = Hecho
homework-leave = Salir de la tarea
homework-opened = Tarea, { $board }.
homework-not-me = No soy yo
homework-back = Volver a la tarea
homework-check-progress = Repaso: { $number } de { $total }
homework-good-try = ¡Buen intento!
homework-show = Muéstrale esto a tu profe
homework-code = Tu resultado, en un código QR
homework-next = Siguiente persona
homework-try-again = Intentar otra vez
homework-copy = Copiar
homework-copied = Copiado
homework-missed =
    { $count ->
        [one] { $count } pareja para repasar
        [many] { $count } parejas para repasar
       *[other] { $count } parejas para repasar
    }
homework-practise = Practicar
homework-practise-about = Las mismas cartas, solo para ti
homework-results = Mis resultados
homework-attempt = Intento { $number }
homework-result-count =
    { $count ->
        [one] { $count } resultado
        [many] { $count } resultados
       *[other] { $count } resultados
    }
homework-remove = Quitar
homework-remove-named = Quitar { $name }
homework-remove-player = Quitar un nombre
homework-remove-player-question =
    { $count ->
        [0] ¿Quitar a { $name } de este dispositivo? También se borrarán sus partidas.
        [one] ¿Quitar a { $name } de este dispositivo? También se borrarán sus partidas y { $count } resultado.
        [many] ¿Quitar a { $name } de este dispositivo? También se borrarán sus partidas y { $count } resultados.
       *[other] ¿Quitar a { $name } de este dispositivo? También se borrarán sus partidas y { $count } resultados.
    }
homework-remove-result-question = ¿Quitar «{ $name }»? Ya no podrás mostrárselo a tu profe.
homework-remove-task-question =
    { $count ->
        [0] ¿Quitar «{ $name }» de este dispositivo?
        [one] ¿Quitar «{ $name }» de este dispositivo? También se borrará { $count } resultado.
        [many] ¿Quitar «{ $name }» de este dispositivo? También se borrarán sus { $count } resultados.
       *[other] ¿Quitar «{ $name }» de este dispositivo? También se borrarán sus { $count } resultados.
    }
