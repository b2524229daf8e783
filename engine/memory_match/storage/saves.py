"""Saved games. A save is a setup and its list of events, and resuming plays them again."""

from typing import NamedTuple

from memory_match import versioned
from memory_match.decks.deck import MOST_PAIRS, is_deck_id
from memory_match.rules.dealer import deal
from memory_match.rules.game import CONTINUE, HINT, Event, Game, IllegalMove, play_all, start
from memory_match.rules.spec import Setup
from memory_match.storage.store import Entries, Store
from memory_match.versioned import Unreadable, expect, require

KEPT_UNFINISHED = 30
KEPT_FINISHED = 10


class Attempt(NamedTuple):
    """One go at a deal."""

    setup: Setup
    id: int
    pool: int
    """The size of the deck, which the dealer needs."""
    first_player: int = 0
    replay: bool = False
    """Whether this deal's cards had been seen before."""
    daily: bool = False
    """Whether it is the daily deal, played on its own day."""
    updated: int = 0
    finished: bool = False
    events: tuple[Event, ...] = ()

    @property
    def under_way(self) -> bool:
        return bool(self.events) and not self.finished

    def game(self) -> Game:
        board = deal(self.setup.deal, self.setup.pairs, self.pool)
        return play_all(start(board, self.setup.players, self.first_player), self.events)


class Saves:
    """One entry per setup, so that two tabs share a game and never overwrite another."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries = Entries(store, "game:", _decode)

    def peek(self, setup: Setup) -> Attempt | None:
        """The saved attempt, its events not yet checked."""
        return self._entries.get(self._key(setup))

    def load(self, setup: Setup, pool: int) -> tuple[Attempt, Game] | None:
        while attempt := self.peek(setup):
            if game := self._check(self._key(setup), attempt, pool):
                return attempt, game
        return None

    def save(self, attempt: Attempt) -> None:
        fields = attempt.setup._asdict() | attempt._asdict()
        del fields["setup"]
        self._entries.put(self._key(attempt.setup), attempt, versioned.write(**fields))

    def stamp(self, time: int) -> int:
        """A time later than every save's, even if the clock was set back."""
        return max([time, *(attempt.updated + 1 for attempt in self._entries.all().values())])

    def unfinished(self) -> list[Attempt]:
        """The games under way, latest first."""
        return [attempt for _, attempt in self._latest() if attempt.under_way]

    def prune(self, current: Setup) -> None:
        """Drop the oldest games, and those in which no card was flipped."""
        room = {False: KEPT_UNFINISHED, True: KEPT_FINISHED}
        for key, attempt in self._latest():
            if attempt.setup == current:
                continue
            if attempt.events and room[attempt.finished]:
                room[attempt.finished] -= 1
            elif self._check(key, attempt, attempt.pool):
                self._store.delete(key)

    def _latest(self) -> list[tuple[str, Attempt]]:
        return sorted(self._entries.all().items(), key=lambda entry: -entry[1].updated)

    def _key(self, setup: Setup) -> str:
        return self._entries.slot(_name(setup))

    def _check(self, key: str, attempt: Attempt, pool: int) -> Game | None:
        try:
            require(attempt.pool == pool)
            require(key.partition("~")[0] == "game:" + _name(attempt.setup))
            require(
                all(type(event) is int or event in (HINT, CONTINUE) for event in attempt.events)
            )
            game = attempt.game()
            require(game.over == attempt.finished)
        except (Unreadable, IllegalMove):
            self._entries.condemn(key, Unreadable())
            return None
        return game


def _name(setup: Setup) -> str:
    return ":".join(map(str, setup)).rstrip(":")


def _decode(text: str) -> Attempt:
    field = versioned.read(text).get
    setup = Setup(
        expect(field("deck"), str),
        expect(field("pairs"), int),
        expect(field("deal"), int),
        expect(field("mode"), str),
        expect(field("level"), str),
    )
    attempt = Attempt(
        setup,
        expect(field("id"), int),
        expect(field("pool"), int),
        expect(field("first_player"), int),
        expect(field("replay"), bool),
        expect(field("daily"), bool),
        expect(field("updated"), int),
        expect(field("finished"), bool),
        tuple(expect(field("events"), list)),
    )
    require(setup.valid and is_deck_id(setup.deck) and setup.pairs <= attempt.pool <= MOST_PAIRS)
    require(attempt.first_player in range(setup.players))
    return attempt
