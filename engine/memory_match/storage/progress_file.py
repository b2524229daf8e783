"""A deck's progress in a records file.

Each device gives pairs their ids, so the file names every pair by its cards instead.
"""

from typing import NamedTuple

from memory_match.decks.deck import MAX_CHARACTERS, MAX_PAIRS
from memory_match.decks.identity import NO_EDITION, is_pair_list, next_edition
from memory_match.decks.shapes import is_deck_id
from memory_match.decks.text import tidy
from memory_match.rules.knowledge import PairProgress
from memory_match.storage.learning import Learning
from memory_match.storage.library import Library
from memory_match.storage.progress import from_columns, to_columns
from memory_match.versioned import Fields, expect, require


class DeckProgress(NamedTuple):
    deck: str
    name: str
    """The deck's name in links. A site's deck has the same name on every device, but not the same
    id.
    """
    title: str
    pairs: list[str]
    progress: dict[int, PairProgress]
    """By the pair's index in `pairs`."""


def export_progress(learning: Learning, library: Library) -> list[DeckProgress]:
    decks = []
    for deck_id, title in learning.studied().items():
        edition, by_pair = learning.editions.get(deck_id), learning.progress(deck_id).by_pair()
        progress = {n: by_pair[pair] for n, pair in enumerate(edition.ids) if pair in by_pair}
        decks.append(DeckProgress(deck_id, library.name(deck_id), title, edition.pairs, progress))
    return decks


def import_progress(learning: Learning, library: Library, given: DeckProgress) -> int:
    """Take whatever is later than this device's own progress. Returns the number of such pairs."""
    deck_id = library.built_id(given.name) or given.deck
    here = learning.editions.get(deck_id)
    edition = next_edition(here, given.pairs)
    arrived = {edition.ids[index]: each for index, each in given.progress.items()}
    count = learning.take_later(deck_id, given.title, arrived)
    if count and here == NO_EDITION:
        learning.editions.put(deck_id, edition)
    return count


def to_fields(deck: DeckProgress) -> Fields:
    columns = {"indexes": list(deck.progress), **to_columns(list(deck.progress.values()))}
    return deck._asdict() | {"progress": columns}


def from_fields(fields: Fields) -> DeckProgress:
    deck, name, title = (expect(fields.get(key), str) for key in ("deck", "name", "title"))
    pairs, columns = expect(fields.get("pairs"), list), expect(fields.get("progress"), dict)
    require(is_deck_id(deck) and len(pairs) <= MAX_PAIRS and is_pair_list(pairs))
    indexes = expect(columns.get("indexes"), list)
    require(all(expect(index, int) in range(len(pairs)) for index in indexes))
    progress = dict(zip(indexes, from_columns(columns, len(indexes)), strict=True))
    return DeckProgress(deck, name, tidy(title[:MAX_CHARACTERS]), pairs, progress)
