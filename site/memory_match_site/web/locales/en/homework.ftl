### Homework, as a pupil of about eight sees it. Keep the words short, plain and kind.

# A check’s score: how many of its pairs were right both ways.
homework-known = { $known } of { $pairs }
# The menu’s entry, and what a game is called while it is a task.
homework-title = Homework
# A short test that asks each pair both ways. Use a gentle word, not that for an exam.
homework-check = Check
homework-game = Memory game

## Who is playing?

homework-who = Who is playing?
homework-name = Type your name
# Over the field, when the names of those who have played here are buttons beside it.
homework-name-or-tap = Tap your name, or type it
homework-start = Start
# Two buttons that show when the typed name is that of someone who has played here.
homework-me = That’s me
homework-another = I’m another { $name }
# What a screen reader says for the tick beside a pupil who has done the task.
homework-done = Done
homework-leave = Leave homework

## The bar above a game

# Read to a screen reader as a memory game opens. $board is like “4 × 4” or “6 pairs”.
homework-opened = Homework, { $board }.
homework-not-me = Not me
homework-back = Back to homework
# $number is the question that is being asked.
homework-check-progress = Check: { $number } of { $total }

## A result

# The headline when fewer than half of the pairs were known.
homework-good-try = Good try!
# Beside a QR code.
homework-show = Show this to your teacher
homework-code = Your result, as a QR code
# Hands the tablet on to another child.
homework-next = Next pupil
homework-try-again = Try again
homework-copy = Copy
homework-copied = Copied
# A button that lists the pairs that were missed.
homework-missed =
    { $count ->
        [one] { $count } pair to look at again
       *[other] { $count } pairs to look at again
    }
homework-practise = Practise
homework-practise-about = The same cards, just for you
homework-results = My results
# Which of a pupil’s tries at a task this was: the first, the second, and so on.
homework-attempt = Try { $number }
homework-result-count =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }

## Removing a player, a result or a task

homework-remove = Remove
homework-remove-named = Remove { $name }
homework-remove-player = Remove a name
homework-remove-player-question =
    { $count ->
        [0] Remove { $name } from this device? Their games will go too.
        [one] Remove { $name } from this device? Their games and { $count } result will go too.
       *[other] Remove { $name } from this device? Their games and { $count } results will go too.
    }
homework-remove-result-question = Remove “{ $name }”? You won’t be able to show it to your teacher.
homework-remove-task-question =
    { $count ->
        [0] Remove “{ $name }” from this device?
        [one] Remove “{ $name }” from this device? Its { $count } result will go too.
       *[other] Remove “{ $name }” from this device? Its { $count } results will go too.
    }
