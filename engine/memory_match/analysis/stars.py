"""Stars and a mark out of 100 for a finished solo game. Both measure memory and ignore luck."""

from fractions import Fraction

MAX_STARS = 3
_LOSS_A_PAIR = {3: Fraction(15, 100), 2: Fraction(65, 100)}
"""The most turns that may be lost for each pair on the board, to earn so many stars."""
_LOSS_A_HINT = 2
"""A hint costs more turns than the miss that it saves, so that it never pays to ask for one."""


def stars(mistakes: Fraction, hints: int, pairs: int) -> int:
    """`mistakes` is the cost of the game's mistakes in turns, from the review."""
    loss = _loss(mistakes, hints)
    earned = max((count for count, most in _LOSS_A_PAIR.items() if loss <= most * pairs), default=1)
    return min(earned, MAX_STARS - 1) if hints else earned


def memory_score(mistakes: Fraction, hints: int, pairs: int) -> int:
    """The mark is 100 only if no turns were lost, and 50 if one turn was lost for each pair."""
    return int(100 * pairs / (pairs + _loss(mistakes, hints)))


def _loss(mistakes: Fraction, hints: int) -> Fraction:
    return mistakes + _LOSS_A_HINT * hints
