"""Best play for two players who never forget, and never pass by showing two known cards."""

from fractions import Fraction
from functools import cache


@cache
def margin(pairs: int, singles: int) -> Fraction:
    """The mover's expected lead over the `pairs` left, with `singles` of their cards known."""
    if not pairs:
        return Fraction(0)
    hidden = pairs - singles
    total = singles * (1 + margin(pairs - 1, singles - 1)) if singles else Fraction(0)
    if hidden:
        total += 2 * hidden * max(_after_a_new_card(pairs, singles))
    return total / (pairs + hidden)


def shows_a_known_card(pairs: int, singles: int) -> bool:
    """Having flipped a new card, is it best to give nothing more away?"""
    gamble, *safe = _after_a_new_card(pairs, singles)
    return any(value > gamble for value in safe)


def _after_a_new_card(pairs: int, singles: int) -> list[Fraction]:
    """The margin from a second unseen card; then, if there is one, from a known card."""
    hidden = pairs - singles - 1
    # One card is a lucky match, and each partner of a single hands the other player a pair.
    gamble = (1 - singles) * (1 + margin(pairs - 1, singles))
    if hidden:
        gamble -= 2 * hidden * margin(pairs, singles + 2)
    gamble /= 2 * hidden + singles + 1
    return [gamble, -margin(pairs, singles + 1)] if singles else [gamble]
