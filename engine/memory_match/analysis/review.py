"""Why a solo game scored what it did: score = par + luck + mistakes + hints, exactly.

The *projected score* is the score so far plus the turns that best play would still need. It starts
at par and ends at the final score, so its changes add up to the difference. Each flip or hint
changes it in two parts:

- its **cost**: the change to be expected, knowing only what had been shown. Best play costs 0.
- its **luck**: the rest, which depends on what the card turned out to be.

A flip with a cost is a mistake. A hint's cost is the turn it adds, less what it tells.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from memory_match.analysis import MistakeKind
from memory_match.analysis.par import Position, par, turns_left
from memory_match.rules.game import CONTINUE, HINT, Event, Game, OneUp, play, start
from memory_match.rules.observation import observe

_ZERO = Fraction(0)


class Mistake(NamedTuple):
    """A card that the player had been shown, and did not make use of."""

    kind: MistakeKind
    card: int
    seen_on: int
    """The latest turn that flipped the card or, for the kinds about hints, that marked it."""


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
    flipped_on: dict[Event, int] = {}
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
            # When no partner is known, an unseen card is best play, so the whole change is luck.
            expected = projected_before
        cost, luck = expected - projected_before, projected - expected
        mistake = _mistake(previous, event, flipped_on) if cost and event != HINT else None
        steps.append(Step(event, previous.turns + 1, before, after, cost, luck, projected, mistake))
        flipped_on[event] = previous.turns + 1
        before, projected_before = after, projected
    luck = sum((step.luck for step in steps), _ZERO)
    mistakes = sum((step.cost for step in steps if step.mistake), _ZERO)
    hints = sum((step.cost for step in steps if step.event == HINT), _ZERO)
    return Review(Parts(average, luck, mistakes, hints), tuple(steps))


def in_tenths(parts: Parts) -> tuple[int, ...]:
    """Round the parts so that they still sum to the score. Par must read the same everywhere."""
    shown_par = round(10 * parts.par)
    return shown_par, *share_tenths(round(10 * sum(parts)) - shown_par, parts[1:])


def share_tenths(total: int, values: Sequence[Fraction]) -> list[int]:
    """Round `values` to tenths that sum to `total`, which is their own sum rounded either way.

    All are rounded down, and those that lost most by that get the missing tenths.
    """
    tenths = [floor(10 * value) for value in values]
    by_loss = sorted(range(len(values)), key=lambda index: tenths[index] - 10 * values[index])
    for index in by_loss[: total - sum(tenths)]:
        tenths[index] += 1
    return tenths


def _turns_left_after_ignoring_partner(position: Position) -> Fraction:
    """The mean turns left after the player turns an unseen card instead of a known partner."""
    hidden, singles, known, _ = position
    branches = (
        (singles, Position(hidden, singles - 1, known + 1)),  # it completes another pair
        (2 * hidden, Position(hidden - 1, singles + 1, known)),  # it is a new face
    )
    total = sum((cards * turns_left(after) for cards, after in branches if cards), _ZERO)
    return total / position.unseen


def _mistake(game: Game, card: int, flipped_on: dict[Event, int]) -> Mistake:
    """What was overlooked in flipping `card`, given that doing so had a cost."""
    if not isinstance(game.phase, OneUp):
        # A card that a hint marked has a seen partner, so starting a turn with it is never a
        # mistake.
        return Mistake("seen_first", card, flipped_on[card])
    partner = game.partner(game.phase.card)
    if partner in flipped_on and not game.phase.hinted:
        return Mistake("forgot_partner", partner, flipped_on[partner])
    if game.seen_on[partner]:
        return Mistake("ignored_hint", partner, game.seen_on[partner])
    if card in flipped_on:
        return Mistake("seen_second", card, flipped_on[card])
    return Mistake("marked_second", card, game.seen_on[card])
