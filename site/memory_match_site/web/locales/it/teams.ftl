mode-teams = Squadre
new-game-about-teams = Da due a sei, con i nomi.
teams-names = Nomi delle squadre
teams-name-field = Nome della squadra { $team }
teams-done = Fatto
seat-team =
    { $number ->
        [1] Cerchi
        [2] Rombi
        [3] Triangoli
        [4] Quadrati
        [5] Stelle
       *[6] Cuori
    }
turn-of-team = Tocca a { $name }.
winner-team = Vittoria per { $name }!
teams-shared-win = { $names } vincono a pari merito!
menu-full-screen = Schermo intero
menu-leave-full-screen = Esci dallo schermo intero
menu-numbered = Carte numerate
board-number = Carta { $number }
refusal-same-name = I nomi { $first } e { $second } sono entrambi «{ $name }». Cambiane uno.
refusal-link-teams = Quel link chiede «{ $value }» squadre. Una partita ne ha da { $min } a { $max }.
