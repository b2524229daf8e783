"""Which pair is which, from one version of a deck to the next.

A spreadsheet has no ids, so a deck that is rebuilt from one can only be compared with the version
before. Every deck is treated that way, wherever its new version came from.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from memory_match.decks.deck import Deck
from memory_match.decks.text import digest

_SLIP_CHARACTERS = 2
_SHORTEST_STEM = 3
_FEW_CHANGES = 2
_MAX_COMPARISONS = 10_000


class Edition(NamedTuple):
    """One version of a deck's pairs, and the id of each."""

    pairs: list[str]
    """Each pair, as `pair_texts` writes it."""
    ids: list[str]
    corrected: dict[str, str]
    """The id of every pair that was ever corrected, by the digest of its new text.

    A pair therefore keeps its id even if some version in between left it out.
    """


NO_EDITION = Edition([], [], {})


def pair_texts(deck: Deck) -> list[str]:
    """Each pair's two texts and two pictures, separated by tabs, which no card can hold."""
    return [f"{a.text}\t{b.text}\t{a.picture}\t{b.picture}" for a, b in deck.pairs]


def is_pair_list(pairs: Iterable[object]) -> bool:
    return all(type(pair) is str and pair.count("\t") == 3 for pair in pairs)


def next_edition(old: Edition, pairs: list[str]) -> Edition:
    """Give each pair the id that it had in `old`, or else an id made from its text."""
    if pairs == old.pairs:
        return old
    old_ids = dict(zip(old.pairs, old.ids, strict=True))
    ids = {pair: old_ids[pair] for pair in pairs if pair in old_ids}
    corrected = dict(old.corrected)
    for before, after in _corrections(old.pairs, pairs):
        ids[after] = corrected[_digest(after)] = old_ids[before]
    taken = set(ids.values())
    for pair in pairs:
        if pair not in ids:
            own = _digest(pair)
            ids[pair] = _unused(corrected.get(own, own), taken)
            taken.add(ids[pair])
    return Edition(pairs, [ids[pair] for pair in pairs], corrected)


def _corrections(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Match the pairs that have gone with the pairs that took their places."""
    kept = set(old) & set(new)
    gone = {pair: None for pair in old if pair not in kept}
    come = {pair: None for pair in new if pair not in kept}
    if not (gone and come):
        return
    # When most of a column changes, as from French to Spanish, the new words have not been learnt.
    rewritten = min(len(gone), len(come)) > max(_FEW_CHANGES, len(kept))
    for before, after in _sharing_a_card(old, new):
        if before in gone and after in come and (not rewritten or _respelled(before, after)):
            del gone[before], come[after]
            yield before, after
    if len(gone) * len(come) <= _MAX_COMPARISONS:
        for after in come:
            earlier = [before for before in gone if _respelled(before, after)]
            if len(earlier) == 1:
                del gone[earlier[0]]
                yield earlier[0], after


def _sharing_a_card(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The old and new pairs that share a text or a picture which no other pair has."""
    before, after = _sole_owners(old), _sole_owners(new)
    return ((before[part], pair) for part, pair in after.items() if part in before)


def _sole_owners(pairs: Sequence[str]) -> dict[str, str]:
    parts = [(part, pair) for pair in pairs for part in dict.fromkeys(pair.split("\t")) if part]
    counts = Counter(part for part, _ in parts)
    return {part: pair for part, pair in parts if counts[part] == 1}


def _respelled(before: str, after: str) -> bool:
    """Whether both cards say nearly what they said before, even if they have changed sides."""
    first, second = before.casefold().split("\t")[:2]
    texts = after.casefold().split("\t")[:2]
    return any(_alike(first, a) and _alike(second, b) for a, b in (texts, texts[::-1]))


def _alike(text: str, other: str) -> bool:
    """Whether two texts differ by a slip of the pen, or by an addition such as an article."""
    short, long = sorted((text, other), key=len)
    if text == other:
        return True
    if list(filter(str.isnumeric, text)) != list(filter(str.isnumeric, other)):
        return False
    start = _shared_start(short, long)
    shared = start + _shared_start(short[start:][::-1], long[start:][::-1])
    swapped = sorted(text) == sorted(other)
    slip = len(long) - shared <= min(_SLIP_CHARACTERS, shared + swapped)
    return slip or (len(short) >= _SHORTEST_STEM and short in long)


def _shared_start(short: str, long: str) -> int:
    return next((n for n, letter in enumerate(short) if letter != long[n]), len(short))


def _unused(wanted: str, taken: set[str]) -> str:
    """A corrected pair keeps the id of its old text, so a new pair with that text needs another."""
    while wanted in taken:
        wanted = _digest(wanted)
    return wanted


def _digest(text: str) -> str:
    return digest(text.encode(errors="replace"))
