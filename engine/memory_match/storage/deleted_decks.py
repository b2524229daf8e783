"""Decks that were deleted lately, and can still be brought back.

One entry holds all the entries that a deck had, as they were. It names their pictures and sounds,
so the page keeps those too.
"""

from typing import NamedTuple

from memory_match.storage.store import Entries, Store, Write
from memory_match.versioned import Format, build

DAYS_KEPT = 30
_DAY = 24 * 60 * 60 * 1000
_FORMAT = Format()


class DeletedDeck(NamedTuple):
    name: str
    """Names this deletion, since a deck can be imported again and deleted again."""
    deck: str
    title: str
    size: int
    time: int
    entries: list[Write]
    drafts: list[Write]
    mixes: dict[str, list[Write]] = {}  # noqa: RUF012
    """The entries of each mix that the deck was part of, by the mix's id."""

    @property
    def kept_until(self) -> int:
        return self.time + DAYS_KEPT * _DAY


class DeletedDecks:
    def __init__(self, store: Store) -> None:
        self._entries = Entries(store, "deleted:", _decode)

    def latest(self) -> list[DeletedDeck]:
        return sorted(self._entries.all(), key=lambda deleted: -deleted.time)

    def get(self, name: str) -> DeletedDeck | None:
        return self._entries.get(name)

    def of_deck(self, deck_id: str) -> DeletedDeck | None:
        """The latest deletion of this deck."""
        return next((deleted for deleted in self.latest() if deleted.deck == deck_id), None)

    def put(self, deleted: DeletedDeck) -> None:
        groups = deleted.entries, deleted.drafts, *deleted.mixes.values()
        media = {name for entries in groups for entry in entries for name in entry["media"]}
        self._entries.put(deleted.name, deleted, _FORMAT.write(deleted._asdict()), media)

    def forget(self, name: str) -> None:
        self._entries.delete(name)

    def forget_expired(self, time: int) -> None:
        for deleted in self.latest():
            if deleted.kept_until < time:
                self.forget(deleted.name)


def _decode(text: str) -> DeletedDeck:
    deleted: DeletedDeck = build(DeletedDeck, _FORMAT.read(text))
    return deleted
