mode-teams = टीमें
new-game-about-teams = दो से छह, नामों के साथ।
teams-names = टीमों के नाम
teams-name-field = { $team } टीम का नाम
teams-done = हो गया
# Singular, so that a name needs no oblique form before “की”.
seat-team =
    { $number ->
        [1] गोल
        [2] डायमंड
        [3] तिकोन
        [4] चौकोर
        [5] स्टार
       *[6] दिल
    }
turn-of-team = { $name }, आपकी बारी।
winner-team = { $name } की जीत!
teams-shared-win = { $names } की साझा जीत!
menu-full-screen = पूरी स्क्रीन
menu-leave-full-screen = पूरी स्क्रीन बंद करें
menu-numbered = नंबर वाले कार्ड
board-number = कार्ड { $number }
refusal-same-name = नाम { $first } और { $second }, दोनों “{ $name }” हैं। कोई एक बदलें।
refusal-link-teams = उस लिंक में “{ $value }” टीमें माँगी गई हैं। खेल में { $min } से { $max } होती हैं।
