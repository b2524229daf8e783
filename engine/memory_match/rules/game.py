"""The rules of play: a game is an immutable value, and an event makes the next one."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from memory_match.rules.dealer import Board
from memory_match.rules.modes import DEFAULT_MODE, MODES, Mode, Seat

HINT: Final = "hint"
CONTINUE: Final = "continue"

Event = int | Literal["hint", "continue"]
"""A flip of the card at that position, a hint, or the end of a pause."""


class IllegalMove(Exception):
    """An event that the rules do not allow now."""


class Ready(NamedTuple):
    """Between turns."""


class OneUp(NamedTuple):
    card: int
    hinted: bool = False


class Paused(NamedTuple):
    """A miss is showing, and the board is locked."""

    first: int
    second: int


class Over(NamedTuple):
    """Every pair is found."""


Phase = Ready | OneUp | Paused | Over


class Game(NamedTuple):
    board: Board
    mode: Mode
    seat: int
    """Whose turn it is, as an index into `seats`."""
    phase: Phase
    owners: tuple[int | None, ...]
    """For each card, the seat that matched it."""
    seen_on: tuple[int, ...]
    """For each card, the latest turn that showed it or marked it with a hint; 0 for none."""
    turns: int = 0
    hints: int = 0
    events: tuple[Event, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.mode.seats

    @property
    def computer_to_play(self) -> bool:
        return self.seats[self.seat] == "computer" and not self.over

    @property
    def score(self) -> int:
        return self.turns + self.hints

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(self.owners.count(seat) // 2 for seat in range(len(self.seats)))

    @property
    def over(self) -> bool:
        return isinstance(self.phase, Over)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with most pairs."""
        points = self.points
        return tuple(seat for seat, pairs in enumerate(points) if pairs == max(points))

    @property
    def winner(self) -> int | None:
        """The seat with most pairs, or None for a tie."""
        first, *others = self.leaders
        return None if others else first

    @property
    def face_up(self) -> tuple[int, ...]:
        """The unmatched cards that are showing, in the order they were flipped."""
        if isinstance(self.phase, OneUp):
            return (self.phase.card,)
        return self.phase if isinstance(self.phase, Paused) else ()

    @property
    def marked(self) -> int | None:
        """The card that this turn's hint points to."""
        phase = self.phase
        return self.partner(phase.card) if isinstance(phase, OneUp) and phase.hinted else None

    def partner(self, card: int) -> int:
        first = self.board.index(self.board[card])
        return first if first != card else self.board.index(self.board[card], card + 1)

    def can_flip(self, card: int) -> bool:
        return (
            isinstance(self.phase, Ready | OneUp)
            and 0 <= card < len(self.board)
            and self.owners[card] is None
            and card not in self.face_up
        )


def start(board: Board, mode: Mode = MODES[DEFAULT_MODE], first_seat: int = 0) -> Game:
    cards = len(board)
    return Game(board, mode, first_seat, Ready(), (None,) * cards, (0,) * cards)


def play(game: Game, event: Event) -> Game:
    if event == HINT:
        after = _hint(game)
    elif event == CONTINUE:
        after = _continue(game)
    else:
        after = _flip(game, event)
    return after._replace(events=(*game.events, event))


def play_all(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = play(game, event)
    return game


def hint_events(game: Game) -> tuple[Event, ...]:
    """The events that asking for a hint causes.

    Asking again in the same turn causes none, and so is free.
    """
    if isinstance(game.phase, OneUp):
        return () if game.phase.hinted else (HINT,)
    face_down = [card for card, owner in enumerate(game.owners) if owner is None]
    return next((card for card in face_down if not game.seen_on[card]), face_down[0]), HINT


def _flip(game: Game, card: int) -> Game:
    if not game.can_flip(card):
        raise IllegalMove(card)
    seen_on = _seeing(game, card)
    if not isinstance(game.phase, OneUp):
        return game._replace(phase=OneUp(card), seen_on=seen_on)
    first = game.phase.card
    turns = game.turns + 1
    if game.board[first] != game.board[card]:
        return game._replace(phase=Paused(first, card), seen_on=seen_on, turns=turns)
    owners = list(game.owners)
    owners[first] = owners[card] = game.seat
    phase = Ready() if None in owners else Over()
    return game._replace(phase=phase, seen_on=seen_on, turns=turns, owners=tuple(owners))


def _hint(game: Game) -> Game:
    if not game.mode.hints or not isinstance(game.phase, OneUp) or game.phase.hinted:
        raise IllegalMove(HINT)
    card = game.phase.card
    return game._replace(
        phase=OneUp(card, hinted=True),
        seen_on=_seeing(game, game.partner(card)),
        hints=game.hints + 1,
    )


def _continue(game: Game) -> Game:
    if not isinstance(game.phase, Paused):
        raise IllegalMove(CONTINUE)
    return game._replace(phase=Ready(), seat=(game.seat + 1) % len(game.seats))


def _seeing(game: Game, card: int) -> tuple[int, ...]:
    return (*game.seen_on[:card], game.turns + 1, *game.seen_on[card + 1 :])
