"""The chance of a given number of misses, and how to show it without a false 0% or 100%."""

from collections.abc import Sequence
from math import floor, fsum
from typing import Literal, NamedTuple

Rarity = Literal["rare_win", "rare_loss", "remote_win", "remote_loss"]

_SMALLEST_SHOWN = 0.0001
_RARE = 0.01
_LONGEST_ODDS = 10**12
_ROUNDING_ERROR = 1e-9


class Chance(NamedTuple):
    """The chance of something that can happen, even if its `share` has underflowed to zero."""

    share: float
    rest: float
    """1 − share, summed on its own so that it keeps its digits when it is tiny."""
    certain: bool

    @classmethod
    def between(cls, min_misses: int, max_misses: int, chances: Sequence[float]) -> "Chance":
        """The chance of a range of misses, given the chance of each number of them."""
        inside = fsum(chances[min_misses : max_misses + 1])
        others = [*chances[:min_misses], *chances[max_misses + 1 :]]
        outside = fsum(others)
        return cls(inside if inside < outside else 1 - outside, outside, certain=not others)

    @classmethod
    def at_most(cls, misses: int, chances: Sequence[float]) -> "Chance":
        return cls.between(0, misses, chances)

    @property
    def whole_percent(self) -> int:
        """The highest whole percentage that this chance reaches."""
        return 100 if self.certain else min(99, floor(100 * self.share + _ROUNDING_ERROR))

    def percent(self) -> str:
        if self.certain:
            return "100%"
        if self.share < _SMALLEST_SHOWN:
            return f"<{_SMALLEST_SHOWN:.2%}"
        if self.rest < _SMALLEST_SHOWN:
            return f">{1 - _SMALLEST_SHOWN:.2%}"
        return f"{self.share:.2%}"

    def rarity(self) -> tuple[Rarity, int] | None:
        """For a chance near 0 or 1, return which kind of rarity it is, and the N of "1 in N"."""
        rarer = min(self.share, self.rest)
        if self.certain or rarer >= _RARE:
            return None
        wins = self.share < self.rest
        if rarer * _LONGEST_ODDS < 1:
            return "remote_win" if wins else "remote_loss", _LONGEST_ODDS
        return "rare_win" if wins else "rare_loss", round(1 / rarer)
