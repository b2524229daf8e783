"""A review as plain data for the page, turn by turn."""

from fractions import Fraction
from itertools import groupby
from typing import Any

from memory_match.analysis.par import miss_chances
from memory_match.analysis.review import Parts, Review, Step, in_tenths
from memory_match.app.statistics import histogram
from memory_match.rules.game import HINT, Game

_COSTLIEST_MISTAKES = 3
_GRADES = (("close", 1.05), ("strong", 1.4))
"""The highest multiple of par for each grade: on 6 × 6, under 30 turns and under 40."""


def review_view(game: Game, review: Review) -> dict[str, Any]:
    pairs = len(game.board) // 2
    turns = [_turn(game, list(steps)) for _, steps in groupby(review.steps, lambda step: step.turn)]
    with_mistakes = sorted(
        (turn for turn in turns if turn["slips"]), key=lambda turn: -turn["mistakes"]
    )
    return {
        "parts": dict(zip(Parts._fields, map(float, review.parts), strict=True)),
        "tenths": dict(zip(Parts._fields, in_tenths(review.parts), strict=True)),
        "grade": _grade(game, review.parts),
        "turns": turns,
        "costliest": [turn["number"] for turn in with_mistakes[:_COSTLIEST_MISTAKES]],
        "histogram": histogram(pairs, [game.score]),
        "as_good_as": sum(miss_chances(pairs)[game.score - pairs :]),
    }


def grade_limits(par: Fraction) -> dict[str, int]:
    """The highest score that earns each grade."""
    return {grade: int(multiple * par) for grade, multiple in _GRADES}


def _grade(game: Game, parts: Parts) -> str:
    if game.hints:
        return "done"
    if not parts.mistakes:
        return "flawless"
    limits = grade_limits(parts.par)
    return next((grade for grade, most in limits.items() if game.score <= most), "done")


def _turn(game: Game, steps: list[Step]) -> dict[str, Any]:
    first, second = (step.event for step in steps if isinstance(step.event, int))
    return {
        "number": steps[0].turn,
        "cards": (first, second),
        "matched": game.partner(first) == second,
        "hinted": any(step.event == HINT for step in steps),
        "luck": sum(float(step.luck) for step in steps),
        "mistakes": sum(float(step.cost) for step in steps if step.mistake),
        "projected": float(steps[-1].projected),
        "slips": [step.mistake._asdict() for step in steps if step.mistake],
    }
