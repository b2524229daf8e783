### Looking back at games.

## The review

review-title = Review
# $par, $luck, $mistakes and $hints are in turns. $fortune says which way the luck went.
# $memory is “slight” if there were slips, but $mistakes has been rounded to 0.
review-summary =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. Perfect recall averages { $par }; { $fortune ->
        [cost] luck cost you { $luck }
        [saved] luck saved you { $luck }
       *[even] luck was even
    } and { $memory ->
        [perfect] you lost nothing to memory
        [slight] memory cost you less than 0.1
       *[cost] memory cost you { $mistakes }
    }.
review-summary-hinted =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. Perfect recall averages { $par }; { $fortune ->
        [cost] luck cost you { $luck }
        [saved] luck saved you { $luck }
       *[even] luck was even
    }, { $memory ->
        [perfect] you lost nothing to memory
        [slight] memory cost you less than 0.1
       *[cost] memory cost you { $mistakes }
    }, and hints cost { $hints }.
review-par = Par
review-luck = Luck
review-mistakes = Memory
review-hints = Hints
review-hints-about =
    That is { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } and { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }. A hint adds one to the score but also tells you something, so only the difference counts as its cost.
review-costliest = Where to gain next time
review-no-mistakes = Every card you chose was as good as the best choice.
review-turn-cost =
    { $cost ->
        [0] Turn { $turn } cost less than 0.1
       *[other] Turn { $turn } cost { $cost }
    }
# $look is “shape” where $face is one of the shape- messages. For a deck’s own words it is “twin”
# if both cards of the pair read the same, and otherwise “text”.
mistake-forgot-partner =
    { $look ->
        [shape] You saw the other { $face } on turn { $turn }.
        [twin] You saw the other “{ $face }” on turn { $turn }.
       *[text] You saw its partner, “{ $face }”, on turn { $turn }.
    }
mistake-ignored-hint =
    { $look ->
        [shape] The hint on turn { $turn } marked its partner, the { $face }.
       *[text] The hint on turn { $turn } marked its partner, “{ $face }”.
    }
mistake-seen-first =
    { $look ->
        [shape] You had already seen the { $face } there, on turn { $turn }. A new card would have told you more.
       *[text] You had already seen “{ $face }” there, on turn { $turn }. A new card would have told you more.
    }
mistake-seen-second =
    { $look ->
        [shape] You saw the { $face } there on turn { $turn }, so it could not match.
       *[text] You saw “{ $face }” there on turn { $turn }, so it could not match.
    }
mistake-marked-second =
    { $look ->
        [shape] The hint on turn { $turn } marked the { $face } there, so it could not match.
       *[text] The hint on turn { $turn } marked “{ $face }” there, so it could not match.
    }
review-steps = Turn by turn
review-step = Turn { $turn } of { $total }
review-step-heading = Turn { $turn } of { $total }.
review-step-field = Turn
review-previous = Previous turn
review-next = Next turn
# $first and $second name the cards. $look is “shape” or “text”.
review-step-cards =
    { $look ->
        [shape] You turned the { $first } (row { $firstRow }, column { $firstColumn }), then the { $second } (row { $secondRow }, column { $secondColumn }).
       *[text] You turned “{ $first }” (row { $firstRow }, column { $firstColumn }), then “{ $second }” (row { $secondRow }, column { $secondColumn }).
    }
verdict-hinted = You used a hint.
verdict-best = Best play.
verdict-lucky = Best play, and lucky.
verdict-unlucky = Best play, but unlucky.
review-step-projected = Heading for { $projected }.
review-step-board = The board on turn { $turn }
review-projection = The score you were heading for
review-projection-about = After each turn: your score so far, plus what perfect recall would still need.
review-projection-label = Line chart: the projected score goes from { $par } to { $score }.
review-projection-axis = Projected score
review-mistake-mark = A slip
review-spread = Beside perfect recall
# $share is a percentage.
standing-usual =
    { $turns ->
        [one] Perfect recall needs { $turns } turn or more in { $share } of deals.
       *[other] Perfect recall needs { $turns } turns or more in { $share } of deals.
    }
standing-beyond =
    { $turns ->
        [one] Perfect recall nearly always needs fewer than { $turns } turn.
       *[other] Perfect recall nearly always needs fewer than { $turns } turns.
    }
standing-never =
    { $turns ->
        [one] Perfect recall always needs fewer than { $turns } turn.
       *[other] Perfect recall always needs fewer than { $turns } turns.
    }
review-closer = Every slip you avoid brings you closer.
standing-luckiest =
    { $turns ->
        [one] Perfect recall hardly ever does better than your { $turns } turn.
       *[other] Perfect recall hardly ever does better than your { $turns } turns.
    }

## The chart of scores

histogram-label = Bar chart of scores beside those of perfect recall.
histogram-score = Score
histogram-share = Share of games
histogram-yours = You
histogram-perfect = Perfect recall
histogram-range = { $min }–{ $max }

## Records

records-title = Records
records-empty = Finish a game and it will show here.
records-about = Records stay on this device. Replays, hinted games and see-through games are marked, and don’t count towards your best, average or charts.
# Replaces the message above on a site without see-through games.
records-about-fewer = Records stay on this device. Replays and hinted games are marked, and don’t count towards your best, average or charts.
records-board = Board
records-missing-deck = A deck that is not on this device
records-games = Games
records-best = Best
records-average = Average
records-par = Par
# Shown instead of a statistic when there are no games to work it out from.
records-none = –
records-spread = Your scores
records-trend = Turns lost to memory
records-trend-about = Your skill with the luck taken out. Lower is better.
records-trend-label = Line chart of turns lost to memory, from your first game to your latest.
records-trend-axis = Turns lost
records-game = Game
records-recent = Latest games
records-date = Date
records-result = Result
records-marks = Notes
records-opponents = Against the computer
records-level = Level
records-won = Won
records-tied = Tied
records-lost = Lost
records-home-screen = This app keeps its records apart from your browser’s. To bring them over, choose Export in the browser, then Import here.
records-export = Export
records-import = Import
records-clear = Clear
# A file’s name. It includes the game’s name, as in site-name.
records-file = memory-match-records.json
records-imported =
    Added { $added ->
        [one] { $added } game
       *[other] { $added } games
    }. { $repeated ->
        [one] { $repeated } game
       *[other] { $repeated } games
    } already here.
records-not-stored = This browser’s storage is blocked, so those games last only until you close this page.
records-confirm-clear = Clear all records and your daily streak? This can’t be undone. Export them first to keep a copy.
# Replaces the message above on a site without the daily puzzle.
records-confirm-clear-no-daily = Clear all records? This can’t be undone. Export them first to keep a copy.
records-cleared = Records cleared.
