"""Why a solo game scored what it did: score = par + luck + mistakes + hints, exactly."""

from fractions import Fraction
from math import floor
from typing import Literal, NamedTuple

from memory_match.analysis.par import Position, par, turns_left
from memory_match.rules.game import CONTINUE, HINT, Event, Game, OneUp, play, start
from memory_match.rules.observation import observe

MistakeKind = Literal["forgot_partner", "ignored_hint", "seen_first", "seen_second"]
_NOTHING = Fraction(0)


class Mistake(NamedTuple):
    """What the player had been shown, and did not use."""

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
    """What the choice was expected to lose against best play."""
    luck: Fraction
    """What it lost beyond that. Negative luck is good luck."""
    projected: Fraction
    """The score to expect if best play took over from here."""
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
    game = start(played.board)
    before = Position.of(observe(game))
    average = projected = par(before.hidden)
    flipped: set[Event] = set()
    steps = []
    for event in played.events:
        previous, game = game, play(game, event)
        if event == CONTINUE:
            continue
        after = Position.of(observe(game))
        earlier, projected = projected, game.score + turns_left(after)
        gamble = event != HINT and not previous.seen_on[event]
        if not gamble:
            expected = projected
        elif before.up == "paired":
            expected = game.score + _after_passing_over_the_partner(before)
        else:
            # With no partner to take, an unseen card is best play, which is what `earlier` assumes.
            expected = earlier
        cost = expected - earlier
        mistake = _mistake(previous, event, flipped) if cost and event != HINT else None
        turn = previous.turns + 1
        steps.append(
            Step(event, turn, before, after, cost, projected - expected, projected, mistake)
        )
        flipped.add(event)
        before = after
    luck = sum((step.luck for step in steps), _NOTHING)
    mistakes = sum((step.cost for step in steps if step.mistake), _NOTHING)
    hints = sum((step.cost for step in steps if step.event == HINT), _NOTHING)
    return Review(Parts(average, luck, mistakes, hints), tuple(steps))


def in_tenths(parts: Parts) -> tuple[int, ...]:
    """Round the parts so that they still sum to the score.

    Par reads the same everywhere, so the others share out the remainder, largest first.
    """
    exact = [10 * part for part in parts]
    tenths = [round(exact[0]), *map(floor, exact[1:])]
    missing = round(sum(exact)) - sum(tenths)
    for index in sorted((1, 2, 3), key=lambda index: tenths[index] - exact[index])[:missing]:
        tenths[index] += 1
    return tuple(tenths)


def _after_passing_over_the_partner(position: Position) -> Fraction:
    """The expected turns left once an unseen card is flipped instead of a known partner."""
    hidden, singles, known, _ = position
    outcomes = (
        (singles, Position(hidden, singles - 1, known + 1)),
        (2 * hidden, Position(hidden - 1, singles + 1, known)),
    )
    total = sum((ways * turns_left(after) for ways, after in outcomes if ways), _NOTHING)
    return total / position.unseen


def _mistake(game: Game, card: int, flipped: set[Event]) -> Mistake:
    if not isinstance(game.phase, OneUp):
        return Mistake("seen_first", card, game.seen_on[card])
    partner = game.partner(game.phase.card)
    if not game.seen_on[partner]:
        return Mistake("seen_second", card, game.seen_on[card])
    by_hint = game.phase.hinted or partner not in flipped
    return Mistake("ignored_hint" if by_hint else "forgot_partner", partner, game.seen_on[partner])
