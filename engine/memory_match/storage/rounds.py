"""The latest round of Learn on each deck. A save is its plan and its events."""

from typing import NamedTuple

from memory_match.decks.deck import Deck
from memory_match.rules import round as rules
from memory_match.rules.game import Event, IllegalMove
from memory_match.rules.round import Plan, Round
from memory_match.storage.store import Entries, Store
from memory_match.versioned import Format, Unreadable, build, expect, require

_FORMAT = Format()


class SavedRound(NamedTuple):
    plan: Plan
    id: int
    revision: str
    """The revision of the deck, whose pairs the plan gives by their places."""
    day: int
    """The day that the round was planned on."""
    events: tuple[Event, ...] = ()


class Rounds:
    def __init__(self, store: Store) -> None:
        self._entries = Entries(store, "round:", _decode)

    def get(self, deck_id: str) -> SavedRound | None:
        return self._entries.get(deck_id)

    def replayed(self, saved: SavedRound, deck: Deck) -> Round | None:
        """The round that results from a save, unless the deck's pairs have moved since."""
        if saved.revision != deck.revision:
            return None
        try:
            require(
                all(0 <= pair < len(deck.pairs) for pair in saved.plan.pairs + saved.plan.others)
            )
            return rules.play_all(rules.start(saved.plan, deck.conflicts), saved.events)
        except (Unreadable, IllegalMove):
            self._entries.mark_unreadable(deck.id)
            return None

    def save(self, deck_id: str, saved: SavedRound) -> None:
        fields = saved.plan._asdict() | saved._asdict()
        del fields["plan"]
        self._entries.put(deck_id, saved, _FORMAT.write(fields))

    def delete(self, deck_id: str) -> None:
        self._entries.delete(deck_id)


def _decode(text: str) -> SavedRound:
    fields = _FORMAT.read(text)
    seed, pairs, others, known = build(Plan, fields)
    require(0 < len(pairs) == len(set(pairs)))
    plan = Plan(seed, tuple(pairs), tuple(others), tuple(known))
    events = tuple(expect(fields.get("events"), list))
    saved: SavedRound = build(SavedRound, fields, plan=plan, events=events)
    return saved
