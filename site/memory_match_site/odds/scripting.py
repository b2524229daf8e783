"""The calculations that `odds` exports to scripts and notebooks, each with a limit on size."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from memory_match.rules.boards import MAX_BOARD_PAIRS
from memory_match.scripting.game import whole
from memory_match_site.odds import chain, counting, matrices, sweep

_MAX_MATRIX_PAIRS = 50
"""A matrix has about pairs⁴ entries: 50 MB at this size."""


def states(pairs: int) -> list[chain.State]:
    """The labels of the matrices' rows and columns, from a game's start to its end.

    Each is `State(remembered, unseen)`: the faces in memory, and the cards never turned over.
    """
    return chain.states(whole("pairs", pairs, 1, _MAX_MATRIX_PAIRS))


def transition_matrix(pairs: int, *, exact: bool = False) -> NDArray[Any]:
    """P: the chance that one turn leads from the row's state to the column's.

    It holds floats, for up to 50 pairs, or fractions if `exact`, for up to 24.
    """
    return _matrix(matrices.transition_matrix, pairs, exact)


def transient_matrix(pairs: int, *, exact: bool = False) -> NDArray[Any]:
    """Q: `transition_matrix` without the last state, which is the finished game."""
    return _matrix(matrices.transient_matrix, pairs, exact)


def fundamental_matrix(pairs: int, *, exact: bool = False) -> NDArray[Any]:
    """N = (I − Q)⁻¹: the expected visits to each state. A row sums to the expected turns left."""
    return _matrix(matrices.fundamental_matrix, pairs, exact)


@overload
def expected_turns(pairs: int, *, exact: Literal[False] = False) -> float: ...
@overload
def expected_turns(pairs: int, *, exact: Literal[True]) -> Fraction: ...
@overload
def expected_turns(pairs: int, *, exact: bool) -> float | Fraction: ...
def expected_turns(pairs: int, *, exact: bool = False) -> float | Fraction:
    """The mean number of turns, for up to 500 pairs, or 100 if `exact`."""
    pairs = _size(pairs, exact, sweep.MAX_PAIRS, counting.MAX_PAIRS)
    if exact:
        return pairs + counting.mean(counting.miss_chances(pairs))
    return sweep.expected_turns(pairs)


@overload
def miss_distribution(pairs: int, *, exact: Literal[False] = False) -> list[float]: ...
@overload
def miss_distribution(pairs: int, *, exact: Literal[True]) -> list[Fraction]: ...
@overload
def miss_distribution(pairs: int, *, exact: bool) -> list[float] | list[Fraction]: ...
def miss_distribution(pairs: int, *, exact: bool = False) -> list[float] | list[Fraction]:
    """The chance of 0, 1, … pairs − 1 misses, for up to 500 pairs, or 100 if `exact`."""
    pairs = _size(pairs, exact, sweep.MAX_PAIRS, counting.MAX_PAIRS)
    if exact:
        return counting.miss_chances(pairs)
    return [float(chance) for chance in sweep.miss_chances(pairs)]


def _size(pairs: int, exact: bool, most: int, most_exact: int) -> int:
    if exact:
        return whole("with exact=True, pairs", pairs, 1, most_exact)
    return whole("pairs", pairs, 1, most)


def _matrix(
    make: Callable[[int, DTypeLike], NDArray[Any]], pairs: int, exact: bool
) -> NDArray[Any]:
    pairs = _size(pairs, exact, _MAX_MATRIX_PAIRS, MAX_BOARD_PAIRS)
    if not exact:
        return make(pairs, float)
    fractions: NDArray[Any] = np.frompyfunc(Fraction, 1, 1)(make(pairs, object))
    return fractions
