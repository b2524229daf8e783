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
challenge-sign-title = Who is it from?
challenge-sign-about = Add your name, so that your teacher or friend knows whose result this is.
challenge-sign-field = Your name
challenge-send = Send
# Comes before a line of letters that a teacher can paste into “Class book”.
challenge-code = Result code:
