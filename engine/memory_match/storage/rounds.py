"""The latest round of Learn on each deck or task, by its id. A save is its plan and its events."""

from collections.abc import Sequence
from typing import NamedTuple

from memory_match.decks.deck import Deck
from memory_match.rules import round as rules
from memory_match.rules.game import Event, IllegalMove
from memory_match.rules.round import Plan, Round
from memory_match.storage.store import AnyStore, Entries
from memory_match.versioned import Format, build, expect, require

_FORMAT = Format()


class SavedRound(NamedTuple):
    plan: Plan
    id: int
    ids: tuple[str, ...]
    """The ids of the plan's `pairs` and `others`, by which they are found again after an edit."""
    day: int
    """The day that the round was planned on."""
    events: tuple[Event, ...] = ()
    answers: tuple[bool, ...] = ()


def replayed(saved: SavedRound, deck: Deck, pair_ids: Sequence[str]) -> Round | None:
    """The round that results from a save, on the deck as it is now.

    It is None if an edit has removed one of its pairs, or has changed which cards lay where.
    """
    places = {pair_id: place for place, pair_id in enumerate(pair_ids)}
    if not places.keys() >= set(saved.ids):
        return None
    plan = saved.plan
    now = dict(zip(plan.pairs + plan.others, map(places.__getitem__, saved.ids), strict=True))
    pairs, others, known = (tuple(map(now.__getitem__, each)) for each in plan[1:4])
    moved = plan._replace(pairs=pairs, others=others, known=known)
    try:
        current = rules.play_all(rules.start(moved, deck.conflicts), saved.events)
    except IllegalMove:
        return None
    return current if current.answers == saved.answers else None


class Rounds:
    def __init__(self, store: AnyStore) -> None:
        self._entries = Entries(store, "round:", _decode)

    def get(self, name: str) -> SavedRound | None:
        return self._entries.get(name)

    def save(self, name: str, saved: SavedRound) -> None:
        fields = saved.plan._asdict() | saved._asdict()
        del fields["plan"]
        self._entries.put(name, saved, _FORMAT.write(fields))

    def delete(self, name: str) -> None:
        self._entries.delete(name)


def _decode(text: str) -> SavedRound:
    fields = _FORMAT.read(text)
    seed, pairs, others, known, check = build(Plan, fields)
    require(0 < len(pairs) == len(set(pairs)))
    require(set(known) <= {*pairs, *others})
    plan = Plan(seed, tuple(pairs), tuple(others), tuple(known), check)
    events = tuple(expect(fields.get("events"), list))
    saved: SavedRound = build(SavedRound, fields, plan=plan, events=events)
    require(len(set(saved.ids)) == len(saved.ids) == len(pairs + others))
    return saved._replace(ids=tuple(saved.ids), answers=tuple(saved.answers))
