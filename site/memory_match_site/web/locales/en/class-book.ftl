# A teacher's mark book: her pupils, and their results in each task.
class-menu = Class book
class-menu-about = Scan pupils’ results, and see what they know

## The grid

class-name = Name
class-no-name = No name
# A button that opens the camera, to read QR codes.
class-scan = Scan
class-paste = Paste
# A button that shows which words the class knows.
class-words = Words
class-empty = Nothing has been handed in yet
class-step-set = Set a task, and show its code to the class.
class-step-do = Each pupil does the task, and gets a code with their result.
class-step-scan = Press Scan, and have them show it to your camera.
class-set-task = Set a task
# Under a task's name, in a narrow column: so many pupils out of the class have handed it in.
class-handed-in = { $part } of { $whole } handed in
# In a narrow cell, for a pupil who has not handed that task in.
class-not-yet = not yet
class-tries =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
class-key-tries = More than one try: the latest is shown
class-replay = Had seen this deal before
class-copied = The same game came under another name
class-key-game = Stars are for remembering where cards lie, not for knowing words.
class-caution = A result shows that a legal game was played. It does not prove who played it, or that they had no help.

## Changes to a class

class-add-pupils = Add pupils
class-register = Paste or type your register, one name on each line
class-pupils-added = The register is in the class book.
class-add = Add a class
class-added = Class added.
class-rename = Rename this class
class-renamed = Name changed.
class-name-save = Save
class-delete = Delete this class
class-delete-question = Delete “{ $name }”, with its pupils, tasks and results?
class-deleted = Deleted “{ $name }”.
class-undone = Undone.

## Scanning

class-scan-title = Scan results
class-scan-how = Hold each pupil’s code up to the camera.
class-scan-private = The picture stays on this device.
class-camera = Camera
class-camera-starting = Waiting for the camera…
class-camera-none = No camera was found. Plug one in, or paste the results instead.
class-camera-refused = The camera is blocked. Allow it in your browser’s settings for this page, or paste the results instead.
class-camera-insecure = Browsers allow the camera only at an https address. Open the game at one, or paste the results instead.
class-camera-failed = The camera isn’t working. Close any other program that uses it, or paste the results instead.
class-camera-retry = Try again
class-taken = Handed in
class-taken-before = Already in the class book
# The pupil belongs to another of the teacher's classes, so their result went there.
class-taken-elsewhere = In the class “{ $name }”
class-scanned = Added the result from { $name }.
class-not-kept = This browser’s storage is blocked, so the class book will be lost when you close the page. Save it as CSV first.
# Headings over the names of pupils who have handed a task in, and of those who have not.
class-in = Handed in ({ $number })
class-to-come = Still to come ({ $number })

## Pasting

class-paste-title = Paste results
class-paste-field = Your pupils’ codes or messages
class-paste-how = Paste a whole chat or email if you like. Only the results are kept, and nothing is sent anywhere.
class-paste-add = Add to the class book
class-reading = Reading the results
class-none = No results found in this text.
class-read =
    { $count ->
        [one] { $count } result added.
       *[other] { $count } results added.
    }
class-repeats =
    { $count ->
        [one] { $count } was already in the class book.
       *[other] { $count } were already in the class book.
    }
class-read-elsewhere = Some went to their pupils’ own class: { $names }.
class-unread =
    { $count ->
        [one] { $count } could not be read.
       *[other] { $count } could not be read.
    }

## A pupil

# After a deck’s name: how many of its words this pupil knows.
class-pupil-knows = knows { $part } of { $whole }
class-pupil-tries = Results
class-pupil-nothing = This pupil has handed nothing in yet.
class-known = Known
class-not-known = Not known
class-attempt = Try { $number }
class-sent-as = Sent as { $name }
class-result-delete = Delete the result of { $task }, { $score }
class-result-deleted = Result deleted.
class-pupil-rename = Rename
class-merge = Merge with another pupil
class-merge-how = Who is the same pupil as { $name }? All the results will go under the name that you choose.
class-merged = Merged “{ $name }” into “{ $other }”.
# Moves some results to a new pupil, when two children were taken for one.
class-split = Split into two pupils
class-split-which = Which results are someone else’s?
class-split-name = That pupil’s name
class-split-none = Choose at least one result.
class-split-done = Moved to “{ $name }”.
class-pupil-delete = Delete this pupil

## A task, and the words that the class knows

class-words-title = What the class knows
class-deck = Deck
class-words-order = Least known first
class-words-none = Words show here once a word check has been handed in.
class-words-all-known = Everyone who was asked knows all of these.
# So many pupils, out of those who were asked this word.
class-know-it =
    { $count ->
        [one] { $count } of { $whole } knows it
       *[other] { $count } of { $whole } know it
    }
# Before the names of the pupils who do not know a word.
class-not-known-names = Not yet: { $names }
class-practise =
    { $count ->
        [one] Practise the { $count } least known word:
       *[other] Practise the { $count } least known words:
    }
class-set-next = Set as the next task
class-project = Play on the projector
class-task-show = Show its code
class-task-delete = Delete this task

## Spreadsheets

class-save = Save the class book as CSV
class-save-words = Save the words as CSV
class-file = class-book.csv
class-words-file = class-words.csv
# A column's heading. $task is the task's name and date.
class-column-known = { $task }: words known, out of { $number }
class-column = { $task }: { $figure }
class-stars = Stars
class-notes = Notes
class-first-card = First card
class-second-card = Second card
class-known-by = Pupils who know it
class-asked = Pupils who were asked
class-not-known-by = Not known by

## Why a code, a link or a text was not read

refusal-class-no-moves = That is a link to a game, with no result in it. It may be the one that you handed out, or it was cut short.
refusal-class-task-link = That is the code that opens the task. A pupil’s own code shows once they have finished it.
refusal-class-not-result = That code is not a result. It says “{ $text }”.
refusal-result-newer = That result comes from a newer version of the game. Reload to update, then try again.
refusal-class-missing = That class is no longer in the class book.
refusal-pupil-missing = That pupil is no longer in the class book.
refusal-class-too-large = That is too many names at once. The most is { $max }.
refusal-words-no-board = These words can’t be played as a memory game here.
refusal-class-damaged = Part of the result is missing or was changed. Ask for it again.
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
