"""The sizes a board comes in."""

from math import isqrt

STANDARD_PAIRS = (8, 10, 15, 18)
PLAYABLE_PAIRS = range(2, 25)


def grid(pairs: int) -> tuple[int, int]:
    """Columns and rows. The last row may be short."""
    cards = 2 * pairs
    columns = isqrt(cards)
    return columns, -(-cards // columns)
