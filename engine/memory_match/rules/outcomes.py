"""What happened as a result of each event, so that the page need not compare one game state with
the next.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from memory_match.rules.game import CONTINUE, HINT, Event, Game, Paused, play

OutcomeKind = Literal[
    "opened", "revealed", "marked", "matched", "missed", "turned_back", "asked", "ended"
]
"""`opened` comes from no event. It means that a game or a round has just come on screen.

`asked` means that a round has gone on to its next question.
"""


class Outcome(NamedTuple):
    kind: OutcomeKind
    cards: tuple[int, ...]
    seat: int
    """Whose turn it was."""


def outcomes(game: Game, events: Iterable[Event]) -> Iterator[Outcome]:
    for event in events:
        before, game = game, play(game, event)
        if event == CONTINUE:
            yield Outcome("turned_back", before.face_up, before.seat)
        elif event == HINT:
            yield Outcome("marked", (game.partner(game.face_up[0]),), before.seat)
        else:
            yield Outcome("revealed", (event,), before.seat)
            if before.face_up:
                kind: OutcomeKind = "missed" if isinstance(game.phase, Paused) else "matched"
                yield Outcome(kind, (*before.face_up, event), before.seat)
        if game.over:
            yield Outcome("ended", (), before.seat)
