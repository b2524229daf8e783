review-title = Análisis
review-summary =
    { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }. El promedio de la memoria perfecta es { $par }; { $fortune ->
        [cost] la mala suerte te costó { $luck }
        [saved] la suerte te ahorró { $luck }
       *[even] la suerte no influyó
    } y { $memory ->
        [perfect] no perdiste nada por despistes
        [slight] los despistes te costaron menos de 0,1
       *[cost] los despistes te costaron { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }. El promedio de la memoria perfecta es { $par }; { $fortune ->
        [cost] la mala suerte te costó { $luck }
        [saved] la suerte te ahorró { $luck }
       *[even] la suerte no influyó
    }, { $memory ->
        [perfect] no perdiste nada por despistes
        [slight] los despistes te costaron menos de 0,1
       *[cost] los despistes te costaron { $mistakes }
    } y las pistas costaron { $hints }.
review-par = Meta
review-luck = Suerte
review-mistakes = Memoria
review-hints = Pistas
review-hints-about =
    Es decir, { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    } y { $hints ->
        [one] { $hints } pista
        [many] { $hints } pistas
       *[other] { $hints } pistas
    }. Una pista suma uno a la puntuación, pero también te dice algo, así que solo cuenta la diferencia.
review-costliest = Dónde mejorar la próxima vez
review-no-mistakes = Siempre elegiste una de las mejores cartas posibles.
review-turn-cost =
    El turno { $turn } costó { $cost ->
        [0] menos de 0,1
       *[other] { $cost }
    }
mistake-forgot-partner =
    Viste { $look ->
        [shape] la otra figura «{ $face }»
        [twin] la otra carta «{ $face }»
       *[text] su pareja, «{ $face }»,
    } en el turno { $turn }.
mistake-ignored-hint =
    La pista del turno { $turn } marcó su pareja, { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    }.
mistake-seen-first =
    Ya habías visto { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    } ahí, en el turno { $turn }. Una carta nueva te habría dado más información.
mistake-seen-second =
    Viste { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    } ahí en el turno { $turn }, así que no podía ser la pareja.
mistake-marked-second =
    La pista del turno { $turn } marcó { $look ->
        [shape] la figura «{ $face }»
       *[text] «{ $face }»
    } ahí, así que no podía ser la pareja.
review-steps = Turno a turno
review-step = Turno { $turn } de { $total }
review-step-heading = Turno { $turn } de { $total }.
review-step-field = Turno
review-previous = Turno anterior
review-next = Turno siguiente
review-step-cards =
    Destapaste { $look ->
        [shape] la figura «{ $first }»
       *[text] «{ $first }»
    } (fila { $firstRow }, columna { $firstColumn }) y luego «{ $second }» (fila { $secondRow }, columna { $secondColumn }).
verdict-hinted = Usaste una pista.
verdict-best = La mejor jugada.
verdict-lucky = La mejor jugada, y con suerte.
verdict-unlucky = La mejor jugada, pero sin suerte.
review-step-projected = Puntuación prevista: { $projected }.
review-step-board = El tablero en el turno { $turn }
review-projection = Cómo iba tu puntuación
review-projection-about = Tras cada turno: tu puntuación hasta entonces, más lo que aún necesitaría la memoria perfecta.
review-projection-label = Gráfico de líneas: la puntuación prevista va de { $par } a { $score }.
review-projection-axis = Puntuación prevista
review-mistake-mark = Un despiste
review-spread = Frente a la memoria perfecta
standing-usual =
    La memoria perfecta necesita { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    } o más en el { $share } de los repartos.
standing-beyond =
    La memoria perfecta casi siempre necesita menos de { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }.
standing-never =
    La memoria perfecta siempre necesita menos de { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }.
review-closer = Cada despiste que evitas te acerca más.
standing-luckiest =
    La memoria perfecta casi nunca mejora tu marca de { $turns ->
        [one] { $turns } turno
        [many] { $turns } turnos
       *[other] { $turns } turnos
    }.
histogram-label = Gráfico de barras de las puntuaciones junto a las de la memoria perfecta.
histogram-score = Puntuación
histogram-share = Porcentaje de partidas
histogram-yours = Tú
histogram-perfect = Memoria perfecta
histogram-range = { $min }–{ $max }
records-title = Récords
records-empty = Termina una partida y aparecerá aquí.
records-about = Los récords se quedan en este dispositivo. Las repeticiones y las partidas con pistas o en modo Transparente se marcan y no cuentan para tu mejor marca, tu promedio ni tus gráficos.
records-about-fewer = Los récords se quedan en este dispositivo. Las repeticiones y las partidas con pistas se marcan y no cuentan para tu mejor marca, tu promedio ni tus gráficos.
records-board = Tablero
records-missing-deck = Una baraja que no está en este dispositivo
records-games = Partidas
records-best = Mejor
records-average = Promedio
records-par = Meta
records-none = –
records-spread = Tus puntuaciones
records-trend = Turnos perdidos por despistes
records-trend-about = Tu habilidad, sin contar la suerte. Cuanto menos, mejor.
records-trend-label = Gráfico de líneas de los turnos perdidos por despistes, de tu primera partida a la última.
records-trend-axis = Turnos perdidos
records-game = Partida
records-recent = Últimas partidas
records-date = Fecha
records-result = Resultado
records-marks = Detalles
records-opponents = Contra la máquina
records-level = Nivel
records-won = Ganadas
records-tied = Empatadas
records-lost = Perdidas
records-home-screen = Esta app guarda sus récords aparte de los del navegador. Para traerlos, elige «Exportar» en el navegador y luego «Importar» aquí.
records-export = Exportar
records-import = Importar
records-clear = Borrar
records-file = busca-la-pareja-records.json
records-imported =
    { $added ->
        [one] Se añadió { $added } partida
        [many] Se añadieron { $added } partidas
       *[other] Se añadieron { $added } partidas
    }. { $repeated ->
        [one] { $repeated } partida ya estaba
        [many] { $repeated } partidas ya estaban
       *[other] { $repeated } partidas ya estaban
    } aquí.
records-not-stored = El almacenamiento del navegador está bloqueado, así que esas partidas solo duran hasta que cierres la página.
records-confirm-clear = ¿Borrar todos los récords y tu racha diaria? No se puede deshacer. Expórtalos antes si quieres una copia.
records-confirm-clear-no-daily = ¿Borrar todos los récords? No se puede deshacer. Expórtalos antes si quieres una copia.
records-cleared = Récords borrados.
