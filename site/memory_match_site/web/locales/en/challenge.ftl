### A friend’s result to play against.

challenge-to-beat =
    { $turns ->
        [one] Score to beat: { $turns } turn
       *[other] Score to beat: { $turns } turns
    }
challenge-to-beat-named =
    { $turns ->
        [one] To beat: { $turns } turn by { $name }
       *[other] To beat: { $turns } turns by { $name }
    }
challenge-table = Both games, in turns
challenge-you = You
challenge-friend = Friend
challenge-turns = Turns
challenge-luck = Luck
challenge-memory = Memory
challenge-hints = Hints
challenge-tie = A tie!
challenge-won =
    { $turns ->
        [one] You won by { $turns } turn!
       *[other] You won by { $turns } turns!
    }
challenge-lost =
    { $turns ->
        [one] Just { $turns } turn behind
       *[other] { $turns } turns behind
    }

## The name on a shared result

challenge-sign = Add your name
challenge-signed = Sharing as { $name }
challenge-sign-title = Challenge a friend
challenge-sign-about = Share sends this board with your score to beat. Add a name, and your friend sees who it is from.
challenge-sign-field = Your name (optional)
challenge-sign-done = Done
