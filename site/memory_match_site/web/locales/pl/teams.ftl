mode-teams = Drużyny
new-game-about-teams = Od 2 do 6, z imionami lub nazwami.
teams-names = Nazwy drużyn
teams-name-field = Nazwa dla drużyny „{ $team }”
teams-done = Gotowe
seat-team =
    { $number ->
        [1] Kółka
        [2] Romby
        [3] Trójkąty
        [4] Kwadraty
        [5] Gwiazdy
       *[6] Serca
    }
turn-of-team = Teraz { $name }.
winner-team = Pierwsze miejsce: { $name }!
teams-shared-win = { $names } wygrywają razem!
menu-full-screen = Pełny ekran
menu-leave-full-screen = Zamknij pełny ekran
menu-numbered = Numery na kartach
board-number = Karta { $number }
refusal-same-name = Nazwy { $first } i { $second } są takie same: „{ $name }”. Zmień jedną z nich.
refusal-link-teams = Ten link podaje liczbę drużyn „{ $value }”. W grze może ich być od { $min } do { $max }.
