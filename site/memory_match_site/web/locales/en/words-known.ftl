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

## A deck's words: the list of its pairs, with what the player knows of each.

# Leads to that list, from New game and Cards.
words-title = What you know
# A button, which starts the way to play that is called Learn.
words-learn = Learn
words-not-started = Not started yet
words-none-due = Nothing due today
# The heading of the list, which says how it is sorted.
words-hardest-first = Hardest first
# The state of one pair.
words-status-known = Known
words-status-learning = Learning
words-status-new = New
# When one pair will be asked again.
words-due-today = Due today
words-due-in =
    { $count ->
        [1] Back tomorrow
        [one] Back in { $count } day
       *[other] Back in { $count } days
    }
# A button at the end of a long list. $count pairs are not listed yet.
words-more =
    { $count ->
        [one] Show more ({ $count } left)
       *[other] Show more ({ $count } left)
    }
# A button that forgets all progress on one deck.
words-afresh = Start afresh
words-confirm-afresh = Start “{ $title }” afresh? Every pair will count as new again. This can’t be undone.
words-afresh-done = Every pair is new again.

## Learn, elsewhere in the game.

# Beside Learn, in the choice of ways to play.
words-about-learn = A round takes a few minutes, with no clock. Pairs that you miss come back until you know them.
# In the menu’s list of things to continue.
words-round-under-way = Round under way
# After records are imported. It may follow the message that says how many games came.
words-imported =
    Added your progress in Learn for { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }.
# Follows the question that is asked before all records are cleared.
words-cleared-too = Your progress in Learn will be cleared too.
