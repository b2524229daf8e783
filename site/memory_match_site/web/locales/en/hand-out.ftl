### The dialog in which a teacher gives a deck to a class.

# A verb: to give something to each pupil. It is both the menu item and the dialog’s title.
hand-out-menu = Hand out
hand-out-menu-about = A link, a QR code or a printout for your pupils

hand-out-teams =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
hand-out-size = Size
# A deal is one way of laying out the cards.
hand-out-deal = Deal
hand-out-same-deal = Same for all
hand-out-new-deal = New for each

## The link and its QR code

hand-out-link = Link
hand-out-copy = Copy link
hand-out-copied = Copied.
hand-out-no-results = Pupils can send you their results only from Solo games.
hand-out-share = Share
hand-out-selected = The text is selected. Copy it with your keyboard, or press and hold it.
hand-out-enlarge = Show the QR code large
hand-out-scan = Scan to play
hand-out-long-for-chat = This link is too long for some chat apps. Send it by email, or put it on a course page.
hand-out-qr-dense = This QR code is very dense. Show it large and scan it from close by, or use a shorter deck.
hand-out-qr-too-long = This link is too long for a QR code. A shorter deck would fit.
hand-out-from-disk = This copy of the game is opened from disk, so it has no link or QR code to give.
hand-out-has-media = Pictures and recordings don’t fit in a link or a QR code. Hand out the zip below, or the deck’s file.
hand-out-too-long = This deck is too long for a link or a QR code. Hand out the zip below, or the deck’s file.

## Other ways

hand-out-paper = Paper cards
hand-out-paper-about = The whole deck, to cut out. For backs, print on both sides and flip on the long edge.
# A tick box: also print the backs of the cards.
hand-out-backs = With backs
hand-out-print = Print cards
refusal-too-many-to-print =
    { $max ->
        [one] This deck is too long to print. The limit is { $max } pair.
       *[other] This deck is too long to print. The limit is { $max } pairs.
    }

hand-out-zip = The whole game as a zip
hand-out-zip-about = Unzip it to play offline, or upload it to Moodle or another course site as a SCORM package.
hand-out-zip-from-disk = To make a zip, open the game from a website.
hand-out-zip-save = Save zip

hand-out-embed = Embed in a course page
hand-out-embed-copy = Copy embed code
# Names the embedded game for screen readers. $title is the deck’s.
hand-out-frame = Memory game: { $title }
