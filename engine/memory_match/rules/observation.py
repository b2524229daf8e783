"""What a game has shown so far. Players decide from this alone, so none of them can peek."""

from typing import NamedTuple

from memory_match.rules.game import Game, OneUp


class Sighting(NamedTuple):
    card: int
    pair: int
    turn: int


class Observation(NamedTuple):
    seen: tuple[Sighting, ...]
    """The unmatched cards that have been shown, each with the latest turn that showed it."""
    unseen: tuple[int, ...]
    up: Sighting | None
    """The first card of a turn in progress."""
    turn: int


def observe(game: Game) -> Observation:
    seen = {
        card: Sighting(card, game.board[card], turn)
        for card, turn in enumerate(game.seen_on)
        if turn and game.owners[card] is None
    }
    unseen = tuple(card for card, turn in enumerate(game.seen_on) if not turn)
    up = seen[game.phase.card] if isinstance(game.phase, OneUp) else None
    return Observation(tuple(seen.values()), unseen, up, game.turns + 1)
