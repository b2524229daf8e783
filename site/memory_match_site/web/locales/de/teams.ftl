mode-teams = Teams
new-game-about-teams = Zwei bis sechs, mit Namen.
teams-names = Teamnamen
teams-name-field = Name für die { $team }
teams-done = Fertig
seat-team =
    { $number ->
        [1] Kreise
        [2] Rauten
        [3] Dreiecke
        [4] Quadrate
        [5] Sterne
       *[6] Herzen
    }
turn-of-team = Jetzt dran: { $name }.
winner-team = Gewonnen, { $name }!
teams-shared-win = { $names } teilen sich den Sieg!
menu-full-screen = Vollbild
menu-leave-full-screen = Vollbild beenden
menu-numbered = Karten mit Nummern
board-number = Karte { $number }
refusal-same-name = Die Namen { $first } und { $second } lauten beide „{ $name }“. Bitte ändere einen.
refusal-link-teams = Der Link verlangt „{ $value }“ Teams. Ein Spiel hat { $min } bis { $max }.
