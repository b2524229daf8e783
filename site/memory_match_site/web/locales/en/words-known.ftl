### What the player knows of a deck, from playing Learn.

## Each of these labels is followed by a number of pairs, as in “Know 84 · Learning 31 · New 185”.
## Keep them short.

# Pairs that the player knows.
knowledge-known = Know
# Pairs that the player has met, but does not know yet.
knowledge-learning = Learning
# Pairs that have never been asked.
knowledge-new = New

##

# How many pairs are waiting to be asked again.
knowledge-due =
    { $count ->
        [one] { $count } due today
       *[other] { $count } due today
    }
