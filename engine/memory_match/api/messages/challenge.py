"""A friend's result on the same board. None of it says where a card is."""

from typing import TypedDict

from memory_match.api.messages.review import PartsView


class Side(TypedDict):
    """One of two finished games. `hints` is how many it used."""

    score: int
    hints: int
    replay: bool
    tenths: PartsView


class Comparison(TypedDict):
    """`lead` is how many turns fewer the player took."""

    yours: Side
    theirs: Side
    lead: int


class ChallengeView(TypedDict):
    """`by` may be empty. `comparison` waits for the end, as luck says something of the board."""

    by: str
    replay: bool
    score: int
    hints: int
    comparison: Comparison | None


class SharedResult(TypedDict):
    """`link` is what follows `#`. `homework` is whether a teacher may have made the deck."""

    link: str
    homework: bool
