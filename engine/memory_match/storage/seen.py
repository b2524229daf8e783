"""The deals in which a card has been turned.

Each addition is an entry of its own, so two tabs cannot overwrite each other. Merging entries
copies every deal in them, so two tabs can safely merge at the same time too.
"""

from collections.abc import Iterable

from memory_match.decks.text import digest
from memory_match.rules.spec import GameSpec
from memory_match.storage.store import AnyStore

_MAX_ENTRIES = 20


class Seen:
    def __init__(self, store: AnyStore) -> None:
        self._store = store

    def __contains__(self, spec: GameSpec) -> bool:
        mark = _mark(spec)
        return any(mark in text for text in self._store.under(_prefix(spec)).values())

    def add(self, specs: Iterable[GameSpec]) -> None:
        boards: dict[str, list[str]] = {}
        for spec in specs:
            boards.setdefault(_prefix(spec), []).append(_mark(spec))
        for prefix, marks in boards.items():
            self._put(prefix, "".join(marks))

    def compact(self, spec: GameSpec) -> None:
        """Merge a board's entries once there are many, because every start reads them all."""
        entries = self._store.under(_prefix(spec))
        if len(entries) > _MAX_ENTRIES:
            for key in entries:
                self._store.delete(key)
            self._put(_prefix(spec), "".join(entries.values()))

    def clear(self) -> None:
        for key in self._store.under("seen:"):
            self._store.delete(key)

    def _put(self, prefix: str, marks: str) -> None:
        self._store.put(prefix + digest(marks.encode(errors="replace")), marks)


def _prefix(spec: GameSpec) -> str:
    return f"seen:{spec.deck}:{spec.pairs}:"


def _mark(spec: GameSpec) -> str:
    return f" {spec.deal};"
