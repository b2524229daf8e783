### Save everything, and Send decks

backup-title = Save everything
backup-menu-about = Keep a copy, or move to another computer
backup-about = Your decks, records, progress, tasks and class book are kept only in this browser. Save them as one file, to keep a copy or to take them to another computer.
# Replaces the message above on a site that has no editor or no class book.
backup-about-fewer = All that you have done here is kept only in this browser. Save it as one file, to keep a copy or to take it to another computer.
backup-names = The file holds pupils’ names and results. Keep it private.
backup-about-restoring = Restoring a file adds to what is here, and keeps your later work.
backup-save = Save the file
backup-restore = Restore a file
# A file’s name. It includes the game’s name, as in site-name. $date is as in 2027-01-31.
backup-file = memory-match-everything-{ $date }.zip
backup-making = Making the file…
backup-reading = Reading the file…
backup-made = Look for “{ $name }” in your downloads.
backup-media-lost =
    { $count ->
        [one] The file was made without { $count } picture or sound that is no longer on this device.
       *[other] The file was made without { $count } pictures or sounds that are no longer on this device.
    }
backup-not-stored = This browser’s storage is blocked, so what came lasts only until you close this page.
# The name that a class is given if it had none, and this device has such a class too.
backup-class-unnamed = Restored class
# In the class book, beside the button Save everything.
backup-class-book = The class book is kept only in this browser.

## What a file holds, or what came from one

backup-holds = In the file
backup-holds-nothing = There is nothing to save yet.
# Heads the list of what a file has added to this device.
backup-restored = Restored
backup-nothing-new = Everything in that file is here already.
backup-decks =
    { $count ->
        [one] { $count } deck
       *[other] { $count } decks
    }
backup-drafts =
    { $count ->
        [one] { $count } draft
       *[other] { $count } drafts
    }
backup-tasks =
    { $count ->
        [one] { $count } task
       *[other] { $count } tasks
    }
backup-classes =
    { $count ->
        [one] { $count } class
       *[other] { $count } classes
    }
backup-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
backup-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
# Children who have done a task on this device.
backup-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
backup-games =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
# Pairs that have progress in the mode Learn.
backup-pairs =
    { $count ->
        [one] { $count } pair in Learn
       *[other] { $count } pairs in Learn
    }
backup-updated =
    { $count ->
        [one] This deck was updated, and Cards still has its previous version: { $titles }.
       *[other] These decks were updated, and Cards still has their previous versions: { $titles }.
    }
backup-beside =
    { $count ->
        [one] This deck differs from yours, so Cards now has both: { $titles }.
       *[other] These decks differ from yours, so Cards now has both of each: { $titles }.
    }
backup-left-out =
    { $count ->
        [one] { $count } deck was left out, because this site plays only its own.
       *[other] { $count } decks were left out, because this site plays only its own.
    }
backup-decks-imported =
    { $count ->
        [one] Imported { $count } deck.
       *[other] Imported { $count } decks.
    }

## Send decks

backup-send = Send decks
backup-send-menu-about = A file for a colleague, without pupils’ names
backup-send-about = The file holds only the decks that you choose, with their pictures and sounds. Your class book, records and progress stay here. Your colleague opens it in Cards, with Import a deck.
backup-send-empty = You have no decks of your own yet. Make one in Cards, and you can send it from here.
backup-send-all = Choose all
backup-send-none = Choose none
# A file’s name. It includes the game’s name, as in site-name.
backup-send-file = memory-match-decks.zip

## Refusals

refusal-no-decks-chosen = Choose at least one deck.
refusal-not-a-backup = That file was not made by Save everything or Send decks. Nothing was changed.
refusal-backup-damaged = That file is damaged, or was cut short. Nothing was changed. Copy it again, or save a new one.
refusal-backup-too-large = That is more than one file can hold: { $max } MB in all, or { $text } MB without pictures and sounds. Save the largest decks as files of their own.
refusal-backup-is-deck-file = That is the file of one deck. Open it in Cards, with Import a deck.
refusal-backup-is-records-file = That is a file of records. Open it in Records, with Import.
refusal-deck-file-is-backup = That file was made by Save everything, and may hold pupils’ names. Open it under For teachers, in Save everything.
