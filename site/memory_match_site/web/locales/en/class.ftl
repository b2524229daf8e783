class-menu = Class results
class-menu-about = Paste the results that pupils sent you
class-paste = Paste your pupils’ messages
class-how = Pupils finish a solo game, add their name and share the result with you. Paste a whole chat if you like. It stays here until you close the page, and is sent nowhere.
class-reading = Reading the results
class-clear = Clear
class-clear-question = Clear all the messages that you pasted?
class-none = No results found in this text.
class-read =
    { $count ->
        [one] { $count } result.
       *[other] { $count } results.
    }
class-repeats =
    { $count ->
        [one] { $count } repeat was left out.
       *[other] { $count } repeats were left out.
    }
class-unread =
    { $count ->
        [one] { $count } link could not be counted.
       *[other] { $count } links could not be counted.
    }
# A heading over the reason why this many links could not be counted.
class-links =
    { $count ->
        [one] { $count } link
       *[other] { $count } links
    }
class-caution = A result shows that a legal game was played. It does not prove who played it, or that they had no help.
class-key = The mark and the stars measure memory, with luck taken out. A pair counts as missed when a pupil turned one of its cards, had seen the other, and chose a different one.

## The tables, on screen and in a spreadsheet

class-pupils =
    { $count ->
        [one] { $count } pupil finished
       *[other] { $count } pupils finished
    }
class-name = Name
class-no-name = No name
# A grade out of 100. It heads a narrow column.
class-mark = Mark /100
class-stars = Stars
class-notes = Notes
class-deck = Deck
class-size = Pairs
class-attempt = Try { $number } of { $total }
class-replay = Had seen this deal before
class-same-moves = Same moves as another pupil
class-deck-changed = Played another version of the deck, so not counted in the missed pairs
class-missed = Most missed pairs
class-missed-none = No missed pairs to show.
class-missed-more = Show the rest
class-pair = Pair
# The two cards of a pair.
class-faces = { $first } ↔ { $second }
class-missed-by = Pupils who missed it
class-dealt-to = Pupils who had it
# As in “3 of 20” pupils.
class-share = { $part } of { $whole }
class-times = Times missed
class-save = Save results as CSV
class-save-missed = Save missed pairs as CSV
class-file = class-results.csv
class-missed-file = missed-pairs.csv

## Why a link or a text was not read

refusal-class-no-moves = There is no finished game in the link. It may be the one that you handed out, or it was cut short.
refusal-result-newer = That result comes from a newer version of the game. Reload to update, then try again.
refusal-class-missing = That class is no longer in the class book.
refusal-pupil-missing = That pupil is no longer in the class book.
refusal-class-too-large = That is too many names at once. The most is { $max }.
refusal-words-no-board = These words can’t be played as a memory game here.
refusal-class-damaged = Part of the link is missing or was changed. Ask for it again.
refusal-class-deck-missing = The deck is not on this device. Import its file, or paste the results where you made it.
refusal-class-too-long =
    { $max ->
        [one] That text is too long. Paste up to { $max } character at a time.
       *[other] That text is too long. Paste up to { $max } characters at a time.
    }
refusal-class-too-many =
    { $max ->
        [one] That is too many. Paste up to { $max } result at a time.
       *[other] That is too many. Paste up to { $max } results at a time.
    }
