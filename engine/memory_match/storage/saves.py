"""Saved games. A save is a setup and its list of events, and resuming plays them again."""

from typing import NamedTuple

from memory_match import versioned
from memory_match.decks.deck import MAX_PAIRS
from memory_match.decks.shapes import is_deck_id
from memory_match.rules.dealer import deal
from memory_match.rules.game import CONTINUE, HINT, Event, Game, IllegalMove, play_all, start
from memory_match.rules.spec import GameSpec
from memory_match.storage.store import Entries, Store
from memory_match.versioned import Unreadable, expect, require

MAX_UNFINISHED = 30
MAX_FINISHED = 10


class SavedGame(NamedTuple):
    """One go at a deal."""

    spec: GameSpec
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
        board = deal(self.spec.deal, self.spec.pairs, self.pool)
        return play_all(start(board, self.spec.traits, self.first_player), self.events)


class Saves:
    """One entry per setup, so that two tabs share a game and never overwrite another."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries = Entries(store, "game:", _decode)

    def peek(self, spec: GameSpec) -> SavedGame | None:
        """The saved attempt, its events not yet checked."""
        return self._entries.get(self._key(spec))

    def load(self, spec: GameSpec, pool: int) -> tuple[SavedGame, Game] | None:
        while saved := self.peek(spec):
            if game := self._check(self._key(spec), saved, pool):
                return saved, game
        return None

    def save(self, saved: SavedGame) -> None:
        fields = saved.spec._asdict() | saved._asdict()
        del fields["spec"]
        self._entries.put(self._key(saved.spec), saved, versioned.write(**fields))

    def stamp(self, time: int) -> int:
        """A time later than every save's, even if the clock was set back."""
        return max([time, *(saved.updated + 1 for saved in self._entries.all().values())])

    def unfinished(self) -> list[SavedGame]:
        """The games under way, latest first."""
        return [saved for _, saved in self._latest() if saved.under_way]

    def prune(self, current: GameSpec) -> None:
        """Drop the oldest games, and those in which no card was flipped."""
        room = {False: MAX_UNFINISHED, True: MAX_FINISHED}
        for key, saved in self._latest():
            if saved.spec == current:
                continue
            if saved.events and room[saved.finished]:
                room[saved.finished] -= 1
            elif self._check(key, saved, saved.pool):
                self._store.delete(key)

    def _latest(self) -> list[tuple[str, SavedGame]]:
        return sorted(self._entries.all().items(), key=lambda entry: -entry[1].updated)

    def _key(self, spec: GameSpec) -> str:
        return self._entries.slot(_name(spec))

    def _check(self, key: str, saved: SavedGame, pool: int) -> Game | None:
        try:
            require(saved.pool == pool)
            require(key.partition("~")[0] == "game:" + _name(saved.spec))
            require(all(type(event) is int or event in (HINT, CONTINUE) for event in saved.events))
            game = saved.game()
            require(game.over == saved.finished)
        except (Unreadable, IllegalMove):
            self._entries.condemn(key, Unreadable())
            return None
        return game


def _name(spec: GameSpec) -> str:
    return ":".join(map(str, spec)).rstrip(":")


def _decode(text: str) -> SavedGame:
    field = versioned.read(text).get
    spec = GameSpec._make(
        expect(field(name), int if name in {"pairs", "deal"} else str) for name in GameSpec._fields
    )
    saved = SavedGame(
        spec,
        expect(field("id"), int),
        expect(field("pool"), int),
        expect(field("first_player"), int),
        expect(field("replay"), bool),
        expect(field("daily"), bool),
        expect(field("updated"), int),
        expect(field("finished"), bool),
        tuple(expect(field("events"), list)),
    )
    require(spec.valid and is_deck_id(spec.deck) and spec.pairs <= saved.pool <= MAX_PAIRS)
    require(saved.first_player in range(len(spec.traits.seats)))
    return saved
