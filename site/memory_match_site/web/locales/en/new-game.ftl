### The New game dialog.

new-game-title = New game
new-game-play = Play
new-game-cards = Pick your cards
new-game-kind = How the pictures pair up
new-game-twins = Twins
new-game-words = Picture and word
new-game-make = Make your own
new-game-manage = Edit or import
new-game-size = How many pairs?
new-game-all-sizes = All sizes
new-game-mode = How will you play?
new-game-computer = Computer
new-game-level = How well the computer remembers

## One line about each mode.

new-game-about-solo = Finish in the fewest turns.
new-game-about-gentle = No score and no hurry.
new-game-about-two = Take turns. Most pairs wins.
new-game-about-recall = Seen cards stay in view.
new-game-about-computer = Play a rival, easy to expert.

## The themes. Their words come from Unicode CLDR.

# $theme is one of the theme- messages.
new-game-theme-with-words = { $theme } with words
theme-animals = Animals
theme-farm = Farm
theme-sea = Seaside
theme-nature = Nature
theme-fruit = Fruit and veg
theme-food = Food
theme-vehicles = Vehicles
theme-clothes = Clothes
theme-playtime = Playtime
theme-home = At home
