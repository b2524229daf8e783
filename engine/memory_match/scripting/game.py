"""Dealing and playing, with the page's own rules and no pause after a miss."""

from collections import Counter
from collections.abc import Hashable, Iterable
from copy import copy
from itertools import islice
from numbers import Integral
from typing import Literal

from memory_match.analysis import perfect_recall
from memory_match.decks.shapes import SHAPE_NAMES
from memory_match.rules import dealer
from memory_match.rules import game as rules
from memory_match.rules.boards import MAX_BOARD_PAIRS, MIN_PAIRS, grid
from memory_match.rules.modes import MAX_TEAMS, MODES, traits_of
from memory_match.rules.observation import observe

Move = int | Literal["hint"]


class IllegalMove(ValueError):
    """A move that the rules do not allow now."""

    __module__ = "memory_match"  # so that a traceback names it as it is imported


class Game:
    """A board and the moves made on it. It never changes: `play` returns the next one.

    Get one from `deal`, or lay out your own cards, as in `Game("ABBA")`. Cards and players are
    numbered from 0. `print(game)` shows the table.
    """

    __slots__ = ("_cards", "_state")

    def __init__(self, cards: Iterable[Hashable], *, players: int = 1) -> None:
        if not isinstance(cards, Iterable):
            raise ValueError(f"cards must be faces, such as 'ABBA'. Did you mean deal({cards!r})?")
        self._cards = tuple(islice(cards, 2 * MAX_BOARD_PAIRS + 1))
        if not 2 * MIN_PAIRS <= len(self._cards) <= 2 * MAX_BOARD_PAIRS:
            raise ValueError(f"cards must hold from {MIN_PAIRS} to {MAX_BOARD_PAIRS} pairs")
        for face, count in Counter(self._cards).items():
            if count != 2:
                raise ValueError(f"each face must be on 2 cards, but {face!r} is on {count}")
        players = whole("players", players, 1, MAX_TEAMS)
        mode = MODES["solo"] if players == 1 else traits_of("teams", players)
        self._state = rules.start(tuple(map(self._cards.index, self._cards)), mode)

    @property
    def cards(self) -> tuple[Hashable, ...]:
        """Every card's face in reading order, hidden or not."""
        return self._cards

    @property
    def seen(self) -> dict[int, Hashable]:
        """The face of each unmatched card that has been flipped, or marked by a hint."""
        return {each.card: self._cards[each.card] for each in observe(self._state).seen}

    @property
    def face_up(self) -> tuple[int, ...]:
        """The unmatched cards that are showing. A miss shows until the next move."""
        return tuple(self._state.face_up)

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The cards that can be flipped next."""
        return tuple(filter(_resumed(self._state).can_flip, range(len(self._cards))))

    @property
    def moves(self) -> tuple[Move, ...]:
        """The flips and hints so far."""
        return tuple(event for event in self._state.events if event != "continue")

    @property
    def turns(self) -> int:
        """The turns completed, by all players. A turn is two flips."""
        return self._state.turns

    @property
    def player(self) -> int:
        """Who moves next. A match earns another turn."""
        return _resumed(self._state).seat

    @property
    def points(self) -> tuple[int, ...]:
        """The pairs that each player has found."""
        return self._state.points

    @property
    def over(self) -> bool:
        """Whether every pair is found."""
        return self._state.over

    @property
    def winner(self) -> int | None:
        """The player with most pairs, or None for a tie or an unfinished game."""
        return self._state.winner if self.over else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self._cards, self._state) == (other.cards, other._state)

    def __hash__(self) -> int:
        return hash((self._cards, self._state))

    def __repr__(self) -> str:
        found = f"{sum(self.points)} of {len(self._cards) // 2} pairs found"
        points = f", points {self.points}" if self._state.mode.versus else ""
        return f"<Game: {found} in {self.turns} turn{'' if self.turns == 1 else 's'}{points}>"

    def __str__(self) -> str:
        cells = [
            str(face) if card in self.face_up or owner is not None else f"[{card}]"
            for card, (face, owner) in enumerate(zip(self._cards, self._state.owners, strict=True))
        ]
        columns, width = grid(len(cells) // 2)[0], max(map(len, cells))
        rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
        return "\n".join(" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)


def deal(number: int, pairs: int = 8, *, players: int = 1) -> Game:
    """A new game, on the board of shapes that the page deals for this number and size."""
    number = whole("number", number, 0, dealer.DEAL_COUNT - 1)
    pairs = whole("pairs", pairs, MIN_PAIRS, MAX_BOARD_PAIRS)
    board = dealer.deal(number, pairs, len(SHAPE_NAMES))
    return Game((SHAPE_NAMES[pair] for pair in board), players=players)


def play(game: Game, *moves: Move) -> Game:
    """The game after these moves. Each is the number of a card to flip, or "hint".

    A hint marks the partner of the card that is up, and flips a card first if none is.
    Raises `IllegalMove` for a move that the rules do not allow.
    """
    state = state_of(game)
    for move in moves:
        state = _resumed(state)
        state = rules.play_all(state, _events(state, move))
    after = copy(game)
    after._state = state
    return after


def best_move(game: Game) -> int:
    """The card that perfect recall flips next, knowing only what has been shown.

    No way of playing solo takes fewer turns on average.
    """
    state = _resumed(state_of(game))
    if state.over:
        raise ValueError("the game is over")
    return perfect_recall.best_move(observe(state))[0]


def whole(name: str, value: object, least: int, most: int) -> int:
    """NumPy's integers will do, and become Python's, which cannot overflow."""
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")


def state_of(game: Game) -> rules.Game:
    if not isinstance(game, Game):
        raise ValueError(f"game must be a Game, such as deal(1), not {game!r}")
    return game._state


def _resumed(state: rules.Game) -> rules.Game:
    return rules.play(state, rules.CONTINUE) if isinstance(state.phase, rules.Paused) else state


def _events(state: rules.Game, move: object) -> tuple[rules.Event, ...]:
    if state.over:
        raise IllegalMove("the game is over")
    if isinstance(move, str) and move == rules.HINT:
        if not state.mode.hints:
            raise IllegalMove("only a solo game has hints")
        return rules.hint_events(state)
    last = len(state.board) - 1
    try:
        card = whole("card", move, 0, last)
    except ValueError:
        raise IllegalMove(f"a move is a card from 0 to {last} or 'hint', not {move!r}") from None
    if not state.can_flip(card):
        why = "face up" if card in state.face_up else "matched"
        raise IllegalMove(f"card {card} is already {why}")
    return (card,)
