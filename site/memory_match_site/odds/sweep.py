"""The chain solved for large games, without building its matrices.

A row of Q has at most four entries, and each points at a state with one or two fewer unseen
cards. So all states with the same β form a layer that NumPy solves at once from the two layers
below it. The one step that stays within a layer, taking a known pair, is certain, and is counted
with the turn that led to it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MAX_PAIRS = 500

Floats = NDArray[np.float64]


class _Layer(NamedTuple):
    """The states with `unseen` cards, no known pair and a miss still possible."""

    unseen: int
    remembered: NDArray[np.int_]
    first_known: Floats
    lucky: Floats
    second_known: Floats
    two_new: Floats


def expected_turns(pairs: int) -> float:
    """The first row sum of the fundamental matrix, by back substitution in (I − Q)t = 1."""
    # The turns left are indexed by β, then α. Where α = β, every turn is a match.
    left = np.zeros((2 * pairs + 1, pairs + 2))
    np.fill_diagonal(left, np.arange(pairs + 2))
    for unseen, remembered, first_known, lucky, second_known, two_new in _layers(pairs):
        left[unseen, remembered] = (
            1
            + first_known * left[unseen - 1, remembered - 1]
            + lucky * left[unseen - 2, remembered]
            + second_known * (1 + left[unseen - 2, remembered])
            + two_new * left[unseen - 2, remembered + 2]
        )
    return float(left[2 * pairs, 0])


def miss_chances(pairs: int) -> Floats:
    """The chance of 0, 1, … pairs − 1 misses. All are possible, though some underflow to zero."""
    # A layer is indexed by α, then by misses to come. Each needs only the two layers below it.
    two_below, below = _no_more_misses(pairs), _no_more_misses(pairs)
    for _, remembered, first_known, lucky, second_known, two_new in _layers(pairs):
        same_memory = two_below[remembered]
        chances = first_known[:, None] * below[remembered - 1] + lucky[:, None] * same_memory
        missed = second_known[:, None] * same_memory + two_new[:, None] * two_below[remembered + 2]
        chances[:, 1:] += missed[:, :-1]
        # The layers of one parity share an array. Rows with α ≥ β are not yet written, and so
        # still say that no miss is to come.
        two_below[remembered] = chances
        two_below, below = below, two_below
    from_start: Floats = below[0].copy()
    return from_start


def _no_more_misses(pairs: int) -> Floats:
    chances = np.zeros((pairs + 2, pairs))
    chances[:, 0] = 1
    return chances


def _layers(pairs: int) -> Iterator[_Layer]:
    """Yield the layers from the end of the game back to its start.

    A step of zero chance may point at a state that does not exist, such as α = −1. The value read
    there is finite and is multiplied by zero, so it does no harm.
    """
    for unseen in range(2, 2 * pairs + 1):
        remembered = np.arange(unseen % 2, min(unseen - 2, 2 * pairs - unseen) + 1, 2)
        new = unseen - remembered
        one_card = new / (unseen * (unseen - 1))
        yield _Layer(
            unseen,
            remembered,
            first_known=remembered / unseen,
            lucky=one_card,
            second_known=one_card * remembered,
            two_new=one_card * (new - 2),
        )
