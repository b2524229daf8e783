### Teams, and playing in front of a class.

mode-teams = Teams
new-game-about-teams = Two to six, with names.
teams-names = Team names
# The label of a text field. $team is one of the names in seat-team.
teams-name-field = Name for the { $team }
teams-done = Done

# A team that has not been given a name is called after its symbol.
seat-team =
    { $number ->
        [1] Circles
        [2] Diamonds
        [3] Triangles
        [4] Squares
        [5] Stars
       *[6] Hearts
    }
# In the next messages, a name may be one person’s or a team’s, of any gender and number.
turn-of-team = Your turn, { $name }.
winner-team = { $name } won!
# $names is a list of two or more, as in “Ana, Ben and Cy”.
teams-shared-win = { $names } share the win!

menu-full-screen = Full screen
menu-leave-full-screen = Leave full screen
menu-numbered = Numbered cards
# For screen readers: the number on a card’s back.
board-number = Card { $number }

# $first and $second are the places of two fields in a list of names, from 1 to 6.
refusal-same-name = Names { $first } and { $second } are both “{ $name }”. Please change one.
refusal-link-teams = That link asks for “{ $value }” teams. A game has { $min } to { $max }.
