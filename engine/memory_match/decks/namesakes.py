"""What tells apart decks, or drafts, that would look the same in a list."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from memory_match.decks.text import tidy, visible
from memory_match.errors import excerpt

_TITLE_CHARACTERS = 24
"""A tile may have no room for more of a title than this."""
_CARD_CHARACTERS = 16

Pair = tuple[str, str]


class Distinction(TypedDict):
    """`pair` is one that none of its namesakes has, or None.

    Without such a pair, `number` counts the namesakes from the oldest. Otherwise it is 0.
    """

    pair: Pair | None
    number: int


class Listing(NamedTuple):
    key: str
    title: str
    edited: int
    pairs: Sequence[Pair] | None
    """The cards' texts, or None if they were not read."""


def distinctions(listings: Sequence[Listing]) -> dict[str, Distinction]:
    """A distinction for each listing that shares its title with another, by its key."""
    by_title = defaultdict(list)
    for listing in sorted(listings, key=lambda each: (each.edited, each.key)):
        by_title[visible(tidy(listing.title[:_TITLE_CHARACTERS])).casefold()].append(listing)
    found: dict[str, Distinction] = {}
    for namesakes in by_title.values():
        if len(namesakes) > 1:
            for number, pair in enumerate(_own_pairs(namesakes), 1):
                found[namesakes[number - 1].key] = {"pair": pair, "number": 0 if pair else number}
    return found


def _own_pairs(namesakes: list[Listing]) -> list[Pair | None]:
    """The first pair of each that no other has, as far as it would be shown."""
    if any(each.pairs is None for each in namesakes):
        return [None] * len(namesakes)
    shown = [dict.fromkeys(map(_shown, each.pairs or ())) for each in namesakes]
    owners = Counter(pair for pairs in shown for pair in pairs)
    return [next((p for p in pairs if owners[p] == 1 and any(p)), None) for pairs in shown]


def _shown(pair: Pair) -> Pair:
    first, second = (excerpt(text.strip(), _CARD_CHARACTERS) for text in pair)
    return first, "" if second == first else second
