"""The figures that the odds page looks up.

Long lists have lists for rows, to keep the page small. scripts/odds/data.ts names their columns.
"""

from math import log
from typing import TypedDict

from memory_match.analysis.par import Position, par, turns_left
from memory_match_site.odds import chain
from memory_match_site.odds.chances import Chance, Rarity
from memory_match_site.odds.sweep import expected_turns, miss_chances

TURNS_PER_PAIR = 3 - 2 * log(2)

StepRow = tuple[int, int, str, float]
StateRow = tuple[int, int, int, int, int, float, list[StepRow]]
MissRow = tuple[float, str, float, str, int, tuple[Rarity, int] | None]


class Misses(TypedDict):
    mean: float
    turns: float
    rows: list[MissRow]


class Growth(TypedDict):
    pairs: int
    exact: float
    formula: float
    error: float


class OddsData(TypedDict):
    messages: str
    ways: tuple[str, ...]
    states: list[StateRow]
    misses: dict[int, Misses]
    growth: list[Growth]


def asymptotic_turns(pairs: int) -> float:
    """Velleman and Warrington's formula, which the expected turns approach as pairs grow."""
    return TURNS_PER_PAIR * pairs + 7 / 8 - 2 * log(2)


def states(pairs: int) -> list[StateRow]:
    """List the states of the largest game, which include those of every smaller game."""
    place = {state: index for index, state in enumerate(chain.states(pairs))}
    return [
        (
            *state,
            state.singles,
            state.hidden,
            state.smallest_game,
            round(float(turns_left(Position(state.hidden, state.singles, state.knows_pair))), 2),
            [
                (place[to], chain.WAYS.index(way), str(chance), round(float(chance), 3))
                for way, to, chance in chain.steps(state)
            ],
        )
        for state in place
    ]


def misses(pairs: int) -> Misses:
    chances = miss_chances(pairs).tolist()
    turns = expected_turns(pairs)
    rows: list[MissRow] = []
    for count in range(pairs):
        exactly, at_most = Chance.between(count, count, chances), Chance.at_most(count, chances)
        row = (
            _height(exactly),
            exactly.percent(),
            _height(at_most),
            at_most.percent(),
            at_most.whole_percent,
            at_most.rarity(),
        )
        rows.append(row)
    return {"mean": round(turns - pairs, 2), "turns": round(turns, 2), "rows": rows}


def growth(pairs: int) -> Growth:
    exact, formula = float(par(pairs)), asymptotic_turns(pairs)
    return {
        "pairs": pairs,
        "exact": round(exact, 4),
        "formula": round(formula, 4),
        "error": round(formula - exact, 4),
    }


def _height(chance: Chance) -> float:
    """Round a chance to enough digits for drawing a bar. Its text comes from `Chance.percent`."""
    return round(chance.share, 4)
