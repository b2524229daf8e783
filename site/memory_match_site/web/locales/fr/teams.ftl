mode-teams = Équipes
new-game-about-teams = De deux à six, avec des noms.
teams-names = Noms des équipes
teams-name-field = Nom de l’équipe des { $team }
teams-done = Terminé
seat-team =
    { $number ->
        [1] Ronds
        [2] Losanges
        [3] Triangles
        [4] Carrés
        [5] Étoiles
       *[6] Cœurs
    }
turn-of-team = { $name }, à vous de jouer !
winner-team = Victoire pour { $name } !
teams-shared-win = { $names } se partagent la victoire !
menu-full-screen = Plein écran
menu-leave-full-screen = Quitter le plein écran
menu-numbered = Cartes numérotées
board-number = Carte { $number }
refusal-same-name = Les noms { $first } et { $second } sont tous les deux « { $name } ». Changes-en un.
refusal-link-teams = Ce lien demande « { $value } » équipes. Une partie en compte de { $min } à { $max }.
