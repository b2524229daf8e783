mode-teams = Teams
new-game-about-teams = Twee tot zes, met namen.
teams-names = Teamnamen
teams-name-field = Naam voor de { $team }
teams-done = Klaar
seat-team =
    { $number ->
        [1] Cirkels
        [2] Ruiten
        [3] Driehoeken
        [4] Vierkanten
        [5] Sterren
       *[6] Harten
    }
turn-of-team = Aan de beurt: { $name }.
winner-team = Gewonnen, { $name }!
teams-shared-win = { $names } winnen samen!
menu-full-screen = Volledig scherm
menu-leave-full-screen = Volledig scherm sluiten
menu-numbered = Kaarten met nummers
board-number = Kaart { $number }
refusal-same-name = Naam { $first } en naam { $second } zijn allebei ‘{ $name }’. Verander er één.
refusal-link-teams = Die link vraagt om ‘{ $value }’ teams. Een spel heeft er { $min } tot en met { $max }.
