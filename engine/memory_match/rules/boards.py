"""The sizes a board comes in."""

from math import ceil, isqrt

STANDARD_PAIRS = (8, 10, 15, 18)
MIN_PAIRS = 2
MAX_BOARD_PAIRS = 24
PLAYABLE_PAIRS = range(MIN_PAIRS, MAX_BOARD_PAIRS + 1)


def grid(pairs: int) -> tuple[int, int]:
    """Columns and rows. The last row may be short."""
    cards = 2 * pairs
    columns = isqrt(cards)
    return columns, ceil(cards / columns)
