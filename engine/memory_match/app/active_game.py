"""The game on screen: what a tap, a key or a timer means, and saving after every event."""

from collections.abc import Sequence
from functools import cached_property

from memory_match.analysis import opponent
from memory_match.analysis.perfect_recall import Reason, perfect_move
from memory_match.analysis.review import Review, review
from memory_match.app.context import Moment
from memory_match.app.daily import daily_setup
from memory_match.decks.deck import SHAPES, Deck
from memory_match.rules.dealer import sides
from memory_match.rules.game import CONTINUE, Event, Game, Paused, hint_events, play_all
from memory_match.rules.observation import sight
from memory_match.rules.spec import COMPUTER
from memory_match.storage.records import Record, Records
from memory_match.storage.saves import Attempt, Saves
from memory_match.storage.settings import Settings

_THINKING_MILLISECONDS = 900


class Sitting:
    def __init__(
        self, attempt: Attempt, game: Game, deck: Deck, saves: Saves, records: Records
    ) -> None:
        self.attempt = attempt
        self.game = game
        self.deck = deck
        dealt = zip(game.board, sides(attempt.setup.deal, game.board), strict=True)
        self.faces = [_face(deck, pair, side) for pair, side in dealt]
        self._reading = any(face.get("picture") == "" for face in self.faces)
        self.longest_text = deck.longest_text
        self._saves = saves
        self._records = records

    @property
    def computer_to_play(self) -> bool:
        against_computer = self.attempt.setup.mode == "computer"
        return against_computer and self.game.player == COMPUTER and not self.game.over

    @property
    def locked(self) -> bool:
        return isinstance(self.game.phase, Paused) or self.computer_to_play

    @property
    def ticket(self) -> str:
        """Names this moment of this game, so that a timer set for any other does nothing."""
        # Two tabs can make different moves at once, so the count of events is not enough.
        return f"{self.attempt.id}:{len(self.game.events)}:{hash(self.game.events)}"

    @cached_property
    def review(self) -> Review:
        """Only for a finished game."""
        return review(self.game)

    def is_daily(self, now: Moment) -> bool:
        today = not self.game.over and self.attempt.setup == daily_setup(now.date)
        return self.attempt.daily or today

    def wait(self, settings: Settings) -> int | None:
        """Milliseconds until the game moves on by itself."""
        if isinstance(self.game.phase, Paused):
            return settings.pause_milliseconds(reading=self._reading)
        if not self.computer_to_play:
            return None
        return max(_THINKING_MILLISECONDS, settings.pause_milliseconds(reading=self._reading) or 0)

    def tap(self, card: int | None, now: Moment) -> None:
        """A tap or key, on a card or on nothing. On a locked board it only moves things on."""
        if isinstance(self.game.phase, Paused):
            self._play([CONTINUE], now)
        elif self.computer_to_play:
            level, seed = self.attempt.setup.level, self.attempt.id
            self._play([opponent.choose(sight(self.game), level, seed)], now)
        elif card is not None and self.game.can_flip(card):
            self._play([card], now)

    def tick(self, ticket: str, now: Moment) -> None:
        if ticket == self.ticket:
            self.tap(None, now)

    def hint(self, now: Moment) -> None:
        if self.locked:
            self.tap(None, now)
        elif self.attempt.setup.mode == "solo" and not self.game.over:
            self._play(hint_events(self.game), now)

    def play_perfect_move(self, now: Moment) -> Reason | None:
        if self.locked:
            self.tap(None, now)
        elif self.attempt.setup.mode == "recall" and not self.game.over:
            card, reason = perfect_move(sight(self.game))
            self._play([card], now)
            return reason
        return None

    def _play(self, events: Sequence[Event], now: Moment) -> None:
        if not self.game.events:
            self._begin()
        daily = self.is_daily(now)
        self.game = play_all(self.game, events)
        self.attempt = self.attempt._replace(
            events=self.game.events,
            finished=self.game.over,
            updated=max(now.time, self.attempt.updated + 1),
            daily=daily,
        )
        self._saves.save(self.attempt)
        if self.game.over:
            self._records.add([self._record(now)])

    def _begin(self) -> None:
        """Once a deal is played twice, neither game is a first look any more."""
        setup = self.attempt.setup
        self.attempt = self.attempt._replace(replay=self._records.has_seen(setup))
        self._records.note_seen(setup)
        for other in self._saves.unfinished():
            if other.setup._replace(mode=setup.mode, level=setup.level) == setup:
                self._saves.save(other._replace(replay=True))

    def _record(self, now: Moment) -> Record:
        game, attempt = self.game, self.attempt
        solo = game.players == 1
        return Record(
            *attempt.setup,
            id=attempt.id,
            time=now.time,
            utc_offset=now.utc_offset,
            turns=game.turns,
            hints=game.hints,
            lost_to_memory=round(100 * self.review.parts.mistakes) if solo else 0,
            lead=0 if solo else game.points[0] - game.points[1],
            replay=attempt.replay,
            daily=attempt.daily,
        )


def _face(deck: Deck, pair: int, side: int) -> dict[str, str]:
    face = deck.pairs[pair][side]
    if deck.id == SHAPES.id:
        return {"shape": face.text}
    return {**face._asdict(), "language": deck.languages[side]}
