"""What the player knows of each pair of a deck.

An entry holds the progress of some pairs, and is named after its content. Where entries disagree,
the latest wins. So two tabs can add entries, or merge them, at the same time.
"""

from collections.abc import Mapping
from itertools import chain

from memory_match.decks.text import digest
from memory_match.rules.knowledge import KNOWN, SCALE, PairProgress
from memory_match.storage.store import AnyStore, Entries
from memory_match.versioned import Fields, Format, expect, require

ByPair = dict[str, PairProgress]
"""Progress by the pair's id."""

_MAX_ENTRIES = 100
_MAX_NUMBER = 2**53
_MAX_DIFFICULTY = 10 * SCALE
_FORMAT = Format()


class Progress:
    def __init__(self, store: AnyStore, deck_id: str) -> None:
        self._store = store
        self._prefix = f"learnt:{deck_id}:"
        self._entries = Entries(store, self._prefix, _decode)
        self._merged: ByPair = {}
        self._merged_keys: set[str] = set()

    def by_pair(self) -> Mapping[str, PairProgress]:
        """Only entries that are new since the last call are merged, which keeps an answer quick."""
        keys = self._store.under(self._prefix).keys()
        if not self._merged_keys <= keys:
            self._merged, self._merged_keys = {}, set()
        for key in keys - self._merged_keys:
            entry = self._entries.get(key.removeprefix(self._prefix)) or {}
            self._merged = _merged(self._merged, entry)
        self._merged_keys = set(keys)
        return self._merged

    def add(self, progress: ByPair) -> None:
        text = _FORMAT.write({"ids": list(progress), **to_columns(list(progress.values()))})
        self._entries.put(digest(text.encode()), progress, text)

    def compact(self) -> None:
        """Merge the entries once there are many. An unreadable one stays as it is."""
        names = [key.removeprefix(self._prefix) for key in self._store.under(self._prefix)]
        if len(names) > _MAX_ENTRIES:
            everything = dict(self.by_pair())
            for name in names:
                if self._entries.get(name) is not None:
                    self._entries.delete(name)
            self.add(everything)

    def clear(self) -> None:
        for key in self._store.under(self._prefix):
            self._store.delete(key)


def to_columns(progress: list[PairProgress]) -> Fields:
    """One list for each field, which is read many times faster than one object for each pair."""
    columns = list(zip(*progress, strict=True)) or [()] * len(PairProgress._fields)
    return dict(zip(PairProgress._fields, columns, strict=True))


def from_columns(fields: Fields, count: int) -> list[PairProgress]:
    columns = {name: expect(fields.get(name), list) for name in PairProgress._fields}
    numbers = list(chain.from_iterable(columns.values()))
    require(set(map(len, columns.values())) == {count} and set(map(type, numbers)) <= {int})
    require(min(numbers, default=0) >= 0 and max(numbers, default=0) < _MAX_NUMBER)
    require(max(columns["status"], default=0) <= KNOWN)
    require(max(columns["difficulty"], default=0) <= _MAX_DIFFICULTY)
    # FSRS divides by the difficulty of any pair that it has scheduled.
    require(list(map(bool, columns["stability"])) == list(map(bool, columns["difficulty"])))
    return list(map(PairProgress._make, zip(*columns.values(), strict=True)))


def _merged(some: ByPair, more: ByPair) -> ByPair:
    """Adds `more` to `some`."""
    if not some:
        return dict(more)
    for pair, progress in more.items():
        some[pair] = max(progress, some.get(pair, progress))
    return some


def _decode(text: str) -> ByPair:
    fields = _FORMAT.read(text)
    ids = expect(fields.get("ids"), list)
    require(set(map(type, ids)) <= {str})
    return dict(zip(ids, from_columns(fields, len(ids)), strict=True))
