"""The game's own deck, whose faces the page draws."""

from memory_match.decks.deck import Deck, Face
from memory_match.decks.text import is_digest

# The dealer picks shapes by their index here, so this order must never change.
SHAPE_NAMES = (
    "star", "heart", "moon", "lightning", "cloud", "tree", "tulip", "cherries",
    "fish", "duck", "cat", "butterfly", "rabbit", "turtle", "house", "key",
    "anchor", "umbrella", "boat", "rocket", "crown", "bell", "note", "cup",
)  # fmt: skip
SHAPES = Deck("shapes", "shapes", "", tuple((Face(name, drawn=True),) * 2 for name in SHAPE_NAMES))


def is_deck_id(text: str) -> bool:
    return text == SHAPES.id or is_digest(text)
