"""Best play for two players who never forget, and never pass by showing two known cards.

A *single* is a pair with one card seen. The mover opens an unseen card. If it completes a single,
the mover scores and plays again. If it is a new face, the mover has a choice of second card.
"""

from fractions import Fraction
from functools import cache


@cache
def margin(pairs: int, singles: int) -> Fraction:
    """The mover's expected lead over the `pairs` left."""
    if not pairs:
        return Fraction(0)
    hidden = pairs - singles
    total = singles * (1 + margin(pairs - 1, singles - 1)) if singles else Fraction(0)
    if hidden:
        choice = _after_known_card if prefers_known_card(pairs, singles) else _after_unseen_card
        total += 2 * hidden * choice(pairs, singles)
    return total / (2 * hidden + singles)


def prefers_known_card(pairs: int, singles: int) -> bool:
    """Having flipped a new face, is it best to give nothing more away?"""
    return singles > 0 and _after_known_card(pairs, singles) > _after_unseen_card(pairs, singles)


def _after_known_card(pairs: int, singles: int) -> Fraction:
    """The mover's expected lead after missing on purpose.

    The rival then moves, with one more single known.
    """
    return -margin(pairs, singles + 1)


def _after_unseen_card(pairs: int, singles: int) -> Fraction:
    hidden = pairs - singles - 1
    # One unseen card is a lucky match for the mover. The partner of each single gives the rival a
    # match that is worth as much.
    total = (1 - singles) * (1 + margin(pairs - 1, singles))
    if hidden:
        total -= 2 * hidden * margin(pairs, singles + 2)
    return total / (2 * hidden + singles + 1)
