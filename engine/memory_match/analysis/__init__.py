"""The mathematics of play: par, best moves, the opponent and the review.

A game's start needs none of it, and `fractions` is slow to import. So a module that loads at the
start imports these modules only inside its functions.
"""

from typing import Literal

MistakeKind = Literal[
    "forgot_partner", "ignored_hint", "seen_first", "seen_second", "marked_second"
]
