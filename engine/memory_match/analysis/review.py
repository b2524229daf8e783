"""Why a solo game scored what it did: score = par + luck + mistakes + hints, exactly.

The *projected score* is the score so far plus the turns that best play would still need. It starts
at par and ends at the final score, so its changes add up to the difference. Each flip or hint
changes it in two parts:

- its **cost**: the change to be expected, knowing only what had been shown. Best play costs 0.
- its **luck**: the rest, which depends on what the card turned out to be.

A flip with a cost is a mistake. A hint's cost is the turn it adds, less what it tells.
"""

from fractions import Fraction
from math import floor
from typing import Literal, NamedTuple

from memory_match.analysis.par import Position, par, turns_left
from memory_match.rules.game import CONTINUE, HINT, Event, Game, OneUp, play, start
from memory_match.rules.observation import observe

MistakeKind = Literal["forgot_partner", "ignored_hint", "seen_first", "seen_second"]
_ZERO = Fraction(0)


class Mistake(NamedTuple):
    """A card that the player had been shown, and did not make use of."""

    kind: MistakeKind
    card: int
    seen_on: int


class Step(NamedTuple):
    """One flip or hint, judged."""

    event: Event
    turn: int
    before: Position
    after: Position
    cost: Fraction
    luck: Fraction
    """Negative luck is good luck."""
    projected: Fraction
    """The projected score after this step."""
    mistake: Mistake | None


class Parts(NamedTuple):
    par: Fraction
    luck: Fraction
    mistakes: Fraction
    hints: Fraction


class Review(NamedTuple):
    parts: Parts
    steps: tuple[Step, ...]


def review(played: Game) -> Review:
    game = start(played.board, played.mode)
    before = Position.of(observe(game))
    average = projected_before = par(before.hidden)
    flipped: set[Event] = set()
    steps = []
    for event in played.events:
        previous, game = game, play(game, event)
        if event == CONTINUE:
            continue
        after = Position.of(observe(game))
        projected = game.score + turns_left(after)
        if event == HINT or previous.seen_on[event]:
            # A hint or a seen card holds no surprise, so the whole change is cost.
            expected = projected
        elif before.up == "paired":
            expected = game.score + _turns_left_after_ignoring_partner(before)
        else:
            # With no known partner to take, an unseen card is best play: the change is all luck.
            expected = projected_before
        cost, luck = expected - projected_before, projected - expected
        mistake = _mistake(previous, event, flipped) if cost and event != HINT else None
        steps.append(Step(event, previous.turns + 1, before, after, cost, luck, projected, mistake))
        flipped.add(event)
        before, projected_before = after, projected
    luck = sum((step.luck for step in steps), _ZERO)
    mistakes = sum((step.cost for step in steps if step.mistake), _ZERO)
    hints = sum((step.cost for step in steps if step.event == HINT), _ZERO)
    return Review(Parts(average, luck, mistakes, hints), tuple(steps))


def in_tenths(parts: Parts) -> tuple[int, ...]:
    """Round the parts so that they still sum to the score.

    Par must read the same everywhere, so it is rounded as usual. The others are rounded down, and
    those that lost most by that get the missing tenths.
    """
    exact = [10 * part for part in parts]
    tenths = [round(exact[0]), *map(floor, exact[1:])]
    missing = round(sum(exact)) - sum(tenths)
    for index in sorted((1, 2, 3), key=lambda index: tenths[index] - exact[index])[:missing]:
        tenths[index] += 1
    return tuple(tenths)


def _turns_left_after_ignoring_partner(position: Position) -> Fraction:
    """The mean over the unseen cards, when one is flipped instead of a known partner."""
    hidden, singles, known, _ = position
    branches = (
        (singles, Position(hidden, singles - 1, known + 1)),  # it completes another pair
        (2 * hidden, Position(hidden - 1, singles + 1, known)),  # it is a new face
    )
    total = sum((cards * turns_left(after) for cards, after in branches if cards), _ZERO)
    return total / position.unseen


def _mistake(game: Game, card: int, flipped: set[Event]) -> Mistake:
    """What was overlooked in flipping `card`, given that doing so had a cost."""
    if not isinstance(game.phase, OneUp):
        return Mistake("seen_first", card, game.seen_on[card])
    partner = game.partner(game.phase.card)
    if not game.seen_on[partner]:
        return Mistake("seen_second", card, game.seen_on[card])
    by_hint = game.phase.hinted or partner not in flipped
    return Mistake("ignored_hint" if by_hint else "forgot_partner", partner, game.seen_on[partner])
