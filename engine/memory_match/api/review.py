"""The review of a finished solo game, turn by turn."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil
from typing import Literal, TypedDict

from memory_match.analysis import MistakeKind
from memory_match.analysis.par import miss_chances
from memory_match.analysis.review import Parts, Review, Step, in_tenths, share_tenths
from memory_match.analysis.stars import MAX_STARS, stars
from memory_match.rules.game import HINT, Game

Grade = Literal["flawless", "close", "strong", "done"]
Verdict = Literal["hinted", "mistaken", "lucky", "unlucky", "best"]
Standing = Literal["luckiest", "usual", "beyond", "never"]
_COSTLIEST_TURNS = 3
_NOTICEABLE_LUCK = 0.25
_RARE = 0.005
_MAX_BARS = 24


class PartsView(TypedDict):
    par: float
    luck: float
    mistakes: float
    hints: float


class MistakeView(TypedDict):
    kind: MistakeKind
    card: int
    seen_on: int


class TurnView(TypedDict):
    """`cost_tenths` is this turn's share of the cost that is shown for all mistakes, in tenths of a
    turn.
    """

    number: int
    cards: tuple[int, int]
    matched: bool
    verdict: Verdict
    cost_tenths: int
    projected: float
    mistakes: list[MistakeView]


class Bar(TypedDict):
    """The share of games that scored from `min` to `max`, for the player and for perfect recall."""

    min: int
    max: int
    yours: float
    perfect: float


class ReviewView(TypedDict):
    """`as_good_as` is the share of deals in which perfect recall scores this or worse."""

    parts: PartsView
    tenths: PartsView
    grade: Grade
    turns: list[TurnView]
    costliest: list[int]
    histogram: list[Bar]
    as_good_as: float
    standing: Standing


def review_view(game: Game, review: Review) -> ReviewView:
    pairs = len(game.board) // 2
    played = [list(steps) for _, steps in groupby(review.steps, lambda step: step.turn)]
    costs = [sum((step.cost for step in steps if step.mistake), Fraction(0)) for steps in played]
    tenths = parts_view(in_tenths(review.parts))
    shares = share_tenths(int(tenths["mistakes"]), costs)
    turns = [_turn(game, steps, share) for steps, share in zip(played, shares, strict=True)]
    mistaken = [turn for turn in turns if turn["mistakes"]]
    mistaken.sort(key=lambda turn: -costs[turn["number"] - 1])
    as_good_as = sum(miss_chances(pairs)[game.score - pairs :])
    return {
        "parts": parts_view(map(float, review.parts)),
        "tenths": tenths,
        "grade": _grade(game, review.parts),
        "turns": turns,
        "costliest": [turn["number"] for turn in mistaken[:_COSTLIEST_TURNS]],
        "histogram": histogram(pairs, [game.score]),
        "as_good_as": as_good_as,
        "standing": _standing(as_good_as),
    }


def stars_for(game: Game, parts: Parts) -> int | None:
    return stars(parts.mistakes, game.hints, len(game.board) // 2) if game.mode.ranked else None


def histogram(pairs: int, scores: Sequence[int]) -> list[Bar]:
    """Bars of equal width, starting at the lowest possible score."""
    chances = miss_chances(pairs)
    span = max(len(chances), max(scores, default=0) - pairs + 1)
    width = ceil(span / _MAX_BARS)
    counts = [0] * ceil(span / width)
    for score in scores:
        counts[(score - pairs) // width] += 1
    return [
        {
            "min": pairs + bar * width,
            "max": pairs + (bar + 1) * width - 1,
            "yours": count / max(len(scores), 1),
            "perfect": sum(chances[bar * width : (bar + 1) * width]),
        }
        for bar, count in enumerate(counts)
    ]


def parts_view(values: Iterable[float]) -> PartsView:
    par, luck, mistakes, hints = values
    return {"par": par, "luck": luck, "mistakes": mistakes, "hints": hints}


def _grade(game: Game, parts: Parts) -> Grade:
    earned = stars_for(game, parts)
    if earned == MAX_STARS:
        return "close" if parts.mistakes else "flawless"
    return "strong" if earned == MAX_STARS - 1 else "done"


def _standing(as_good_as: float) -> Standing:
    if as_good_as < _RARE:
        return "beyond" if as_good_as else "never"
    return "luckiest" if as_good_as > 1 - _RARE else "usual"


def _turn(game: Game, steps: list[Step], cost_tenths: int) -> TurnView:
    first, second = (step.event for step in steps if isinstance(step.event, int))
    mistakes = [step.mistake for step in steps if step.mistake]
    return {
        "number": steps[0].turn,
        "cards": (first, second),
        "matched": game.partner(first) == second,
        "verdict": _verdict(steps),
        "cost_tenths": cost_tenths,
        "projected": float(steps[-1].projected),
        "mistakes": [{"kind": m.kind, "card": m.card, "seen_on": m.seen_on} for m in mistakes],
    }


def _verdict(steps: list[Step]) -> Verdict:
    if any(step.event == HINT for step in steps):
        return "hinted"
    if any(step.mistake for step in steps):
        return "mistaken"
    luck = sum(float(step.luck) for step in steps)
    if abs(luck) <= _NOTICEABLE_LUCK:
        return "best"
    return "lucky" if luck < 0 else "unlucky"
