### The odds page’s labels and changing sentences. Its prose is in odds-article.html.jinja.

## The page

odds-title = The odds
odds-description = How many turns does a player who never forgets need? The exact answer, with a Markov chain to explore.
odds-play = Back to the game
odds-contents = On this page
odds-needs-script = This chart needs JavaScript.
odds-numbers = Show the numbers
odds-pairs = Pairs
odds-state = ({ $remembered }, { $unseen })
odds-board =
    { $pairs ->
        [one] { $columns } × { $rows }, { $pairs } pair
       *[other] { $columns } × { $rows }, { $pairs } pairs
    }
# The number is shown in bold.
odds-average =
    { NUMBER($turns, minimumFractionDigits: 2) ->
        [one] { NUMBER($turns, minimumFractionDigits: 2) } turn
       *[other] { NUMBER($turns, minimumFractionDigits: 2) } turns
    }

## The ways a turn can go

way-first-known = First card matches memory
way-lucky = Two new cards match
way-second-known = Second card matches memory
way-two-new = Two new shapes
way-known-pair = Take the known pair

scene-match = Match
scene-miss = Miss
scene-chance = Chance
scene-next = Next state
scene-memory = In memory
scene-flipped = Turned over

worked-diagram = The five states of a game of two pairs, and the steps between them. The matrix P below holds the same numbers.

## The chain explorer

chain-label =
    The { $states ->
        [one] { $states } state
       *[other] { $states } states
    } of a game of { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
chain-across = α, shapes in memory
chain-up = β, unseen cards
chain-play = Play a turn
chain-restart = Back to the start
# $way is one of the way- messages, standing alone.
chain-walked =
    { $way }. That makes { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, with { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }.
chain-heading = State { $state }
chain-start = The start.
chain-end = The board is clear, and the game is over.
chain-table =
    { $count ->
        [one] { $count } pair on the table.
       *[other] { $count } pairs on the table.
    }
chain-known = You know where both cards of one pair are.
chain-singles =
    { $count ->
        [one] You have seen just one card of { $count } pair.
       *[other] You have seen just one card each of { $count } pairs.
    }
chain-hidden =
    { $count ->
        [one] { $count } pair is wholly unseen.
       *[other] { $count } pairs are wholly unseen.
    }
chain-all-hidden = You have seen none of the cards.
chain-left =
    { $turns ->
        [one] { $turns } turn left on average
       *[other] { $turns } turns left on average
    }
chain-out = Steps out, to
chain-in = Steps in, from
# A step’s chance, and the state that it leads to.
chain-step = { $fraction } to { $state }
chain-smallest = Pairs in the smallest game it occurs in
chain-probability = Probability of a step
chain-state-column = State
chain-smallest-column = Smallest game
chain-left-column = Turns left
chain-steps-column = Steps out

## Misses

misses-label =
    { $pairs ->
        [one] The chance of each number of misses with { $pairs } pair
       *[other] The chance of each number of misses with { $pairs } pairs
    }
misses-misses = Misses
misses-chance = Chance
misses-at-most = This many or fewer
misses-mean = mean { $mean }
misses-summary =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } on average, so { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
misses-reading =
    { $misses ->
        [one] Exactly { $misses } miss: { $chance }. At most { $misses } miss: { $atMost }.
       *[other] Exactly { $misses } misses: { $chance }. At most { $misses } misses: { $atMost }.
    }

## Bigger boards

growth-exact-table = Expected turns with perfect recall
growth-fraction = Exactly
growth-decimal = Turns
growth-misses = Misses
growth-label = Expected turns against pairs: the exact values and the formula
growth-error-label = The formula's error against pairs
growth-turns = Expected turns
growth-exact = Exact
growth-formula = Formula
growth-error = Formula − exact
growth-reading =
    { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }: { $exact ->
        [one] { $exact } turn
       *[other] { $exact } turns
    }. The formula gives { $formula }, off by { $error }.

## The prize

prize-allowed = Misses allowed
prize-target = Chance you want to give
prize-label =
    { $pairs ->
        [one] A perfect player's chance of winning with { $pairs } pair, for each allowance
       *[other] A perfect player's chance of winning with { $pairs } pairs, for each allowance
    }
prize-chance = Chance of winning
# $chance is a percentage, and is shown large.
prize-verdict =
    { $chance } is a perfect player’s chance of clearing { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } with at most { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }.
prize-certain = Perfect recall never misses more often than that.
prize-needed =
    { $misses ->
        [one] For a chance of at least { $target }, allow { $misses } miss. That gives { $chance }.
       *[other] For a chance of at least { $target }, allow { $misses } misses. That gives { $chance }.
    }
prize-chosen = Your allowance
prize-wanted = Chance you want
prize-rarity-rare-win = That is about 1 game in { $games }.
prize-rarity-remote-win = That is possible, but rarer than 1 game in { $games }.
prize-rarity-rare-loss = They lose about 1 game in { $games }.
prize-rarity-remote-loss = They can lose, but in fewer than 1 game in { $games }.
