mode-teams = Equipes
new-game-about-teams = De dois a seis, com nomes.
teams-names = Nomes das equipes
teams-name-field = Nome da equipe { $team }
teams-done = Pronto
seat-team =
    { $number ->
        [1] Círculos
        [2] Losangos
        [3] Triângulos
        [4] Quadrados
        [5] Estrelas
       *[6] Corações
    }
turn-of-team = É a vez de { $name }.
winner-team = Vitória para { $name }!
teams-shared-win = { $names } dividem a vitória!
menu-full-screen = Tela cheia
menu-leave-full-screen = Sair da tela cheia
menu-numbered = Cartas numeradas
board-number = Carta { $number }
refusal-same-name = Os nomes { $first } e { $second } são iguais: “{ $name }”. Mude um deles.
refusal-link-teams = Esse link pede “{ $value }” equipes. Uma partida tem de { $min } a { $max }.
