"""The figures shown with the rules, all of which are calculated by the build."""

import io
from dataclasses import dataclass
from math import factorial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from memory_match.analysis.par import par
from memory_match.analysis.perfect_recall import turns_to_clear
from memory_match.decks.shapes import SHAPES
from memory_match.rules.boards import STANDARD_PAIRS, grid
from memory_match.rules.dealer import deal
from memory_match_site import progress
from memory_match_site.toolchain import cache
from memory_match_site.toolchain.runtime import ENGINE

MEASURED_DEALS = 20_000
_SOURCES = ("analysis/perfect_recall.py", "rules/dealer.py", "rules/rng.py")
"""The engine's files that deal and play the games. An edit to any other does not replay them."""


@dataclass(frozen=True)
class BoardFigures:
    pairs: int
    measured: float

    @property
    def grid(self) -> tuple[int, int]:
        return grid(self.pairs)

    @property
    def blind_odds(self) -> int:
        """A blind turn matches one time in this many."""
        return 2 * self.pairs - 1

    @property
    def exact(self) -> float:
        return float(par(self.pairs))

    @property
    def arrangements(self) -> int:
        """The ways to lay out one fixed set of shapes."""
        return factorial(2 * self.pairs) >> self.pairs


def board_figures() -> list[BoardFigures]:
    means = measured_turns().mean(axis=1)
    return [BoardFigures(*row) for row in zip(STANDARD_PAIRS, means.tolist(), strict=True)]


def measured_turns() -> NDArray[np.uint8]:
    """For each standard board, the turns that perfect recall takes on deals 0, 1, 2…"""
    inputs = (Path(__file__), *(ENGINE / name for name in _SOURCES))
    played = cache.remembered("deals", inputs, _play, repr((STANDARD_PAIRS, len(SHAPES.pairs))))
    turns: NDArray[np.uint8] = np.load(io.BytesIO(played))
    return turns


def _play() -> bytes:
    turns = np.empty((len(STANDARD_PAIRS), MEASURED_DEALS), np.uint8)
    for row, number in progress.bar(np.ndindex(turns.shape), "Playing deals", turns.size):
        turns[row, number] = turns_to_clear(deal(number, STANDARD_PAIRS[row], len(SHAPES.pairs)))
    saved = io.BytesIO()
    np.save(saved, turns)
    return saved.getvalue()
