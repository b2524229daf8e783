mode-teams = Equipos
new-game-about-teams = De dos a seis, con nombre.
teams-names = Nombres de los equipos
teams-name-field = Nombre del equipo { $team }
teams-done = Listo
seat-team =
    { $number ->
        [1] Círculos
        [2] Rombos
        [3] Triángulos
        [4] Cuadrados
        [5] Estrellas
       *[6] Corazones
    }
turn-of-team = Turno de { $name }.
winner-team = ¡Victoria para { $name }!
teams-shared-win = ¡{ $names } comparten la victoria!
menu-full-screen = Pantalla completa
menu-leave-full-screen = Salir de pantalla completa
menu-numbered = Cartas numeradas
board-number = Carta { $number }
refusal-same-name = Los nombres { $first } y { $second } son iguales: «{ $name }». Cambia uno.
refusal-link-teams = Ese enlace pide «{ $value }» equipos. Una partida tiene de { $min } a { $max }.
