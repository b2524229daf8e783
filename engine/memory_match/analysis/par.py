"""What perfect recall scores, exactly."""

from fractions import Fraction
from functools import cache
from itertools import zip_longest
from typing import Literal, NamedTuple

from memory_match.analysis.perfect_recall import Memory
from memory_match.rules.observation import Observation


class Position(NamedTuple):
    """All that matters to best play: how many pairs have none, one or both cards seen."""

    hidden: int
    singles: int
    known: int = 0
    up: Literal["single", "paired"] | None = None
    """If a card is face up, whether its partner is still unseen ("single") or has been seen
    ("paired").
    """

    @classmethod
    def of(cls, observation: Observation) -> "Position":
        memory = Memory.of(observation)
        singles = len(memory.singles)
        counts = (len(memory.unknown) - singles) // 2, singles, len(memory.pairs)
        if observation.up is None:
            return cls(*counts)
        return cls(*counts, "paired" if observation.up.pair in memory.pairs else "single")

    @property
    def unseen(self) -> int:
        return 2 * self.hidden + self.singles


def par(pairs: int) -> Fraction:
    """The turns that perfect recall takes on average."""
    return pairs + expected_misses(pairs, 0)


def turns_left(position: Position) -> Fraction:
    """The expected turns to come under best play, a turn in progress included."""
    hidden, singles, known, up = position
    if up == "single":
        misses = _mean_misses(_second_flips(hidden, singles))
    else:
        misses = expected_misses(hidden, singles)
    return hidden + singles + known + misses


@cache
def expected_misses(hidden: int, singles: int) -> Fraction:
    return _mean_misses(_turns(hidden, singles)) if hidden else Fraction(0)


@cache
def miss_chances(hidden: int, singles: int = 0) -> tuple[float, ...]:
    """The chance that perfect recall makes 0, 1, 2… more misses."""
    if not hidden:
        return (1.0,)
    branches = _turns(hidden, singles)
    total = sum(ways for ways, *_ in branches)
    shifted = (
        [0.0] * missed + [ways / total * chance for chance in miss_chances(*after)]
        for ways, missed, after in branches
    )
    return tuple(map(sum, zip_longest(*shifted, fillvalue=0.0)))


_Branch = tuple[int, int, tuple[int, int]]
"""One outcome of a turn: how many equally likely ways lead to it, the misses made, and the hidden
and single pairs that remain.
"""


def _turns(hidden: int, singles: int) -> list[_Branch]:
    """The possible outcomes of a turn that begins on an unseen card."""
    branches = [
        (2 * hidden * ways, missed, after)
        for ways, missed, after in _second_flips(hidden - 1, singles + 1)
    ]
    if singles:
        branches.append((singles * (2 * hidden + singles - 1), 0, (hidden, singles - 1)))
    return branches


def _second_flips(hidden: int, singles: int) -> list[_Branch]:
    """The possible outcomes of turning an unseen second card, when the first card is a single."""
    branches = (
        (1, 0, (hidden, singles - 1)),
        (singles - 1, 1, (hidden, singles - 1)),
        (2 * hidden, 1, (hidden - 1, singles + 1)),
    )
    return [branch for branch in branches if branch[0]]


def _mean_misses(branches: list[_Branch]) -> Fraction:
    # Reducing the fraction once per state, rather than once per term, keeps the last flip of a game
    # quick.
    numerator, denominator, total = 0, 1, 0
    for ways, missed, after in branches:
        top, bottom = expected_misses(*after).as_integer_ratio()
        numerator = numerator * bottom + ways * (top + missed * bottom) * denominator
        denominator *= bottom
        total += ways
    return Fraction(numerator, denominator * total)
