"""Keeping apart pairs that have a face in common, such as 2 × 6 = 12 and 3 × 4 = 12.

Think of faces as points, and of pairs as lines between them. The board is then a matching: lines
that share no point. This is all that the first dealer did, and `fairness` continues from its board.
Nothing here may change, because a deal number must always give the same board.
"""

from collections.abc import Iterable, Sequence

from memory_match.rules.boards import MAX_BOARD_PAIRS
from memory_match.rules.dealer import Board
from memory_match.rules.rng import SplitMix64

Looks = Sequence[tuple[int, int]]
"""For each pair of a deck, a number for each face. Faces that look alike have the same number."""


def largest_board(looks: Looks) -> int:
    return len(_matching(looks, range(len(looks)), MAX_BOARD_PAIRS))


def without_clashes(board: Board, number: int, looks: Looks) -> Board:
    """The same layout, with other pairs standing in for those that clash."""
    wanted = len(board) // 2
    chosen = _matching(looks, in_deal_order(board, number, len(looks)), wanted)
    if len(chosen) < wanted:
        # Fall back on the order that `largest_board` uses, which is known to give enough pairs.
        chosen = _matching(looks, range(len(looks)), wanted)
    return with_stand_ins(board, chosen)


def in_deal_order(board: Board, number: int, pool: int) -> list[int]:
    """All of a deck's pairs: those on the board, and then the others, shuffled by the deal."""
    dealt = dict.fromkeys(board)
    others = [pair for pair in range(pool) if pair not in dealt]
    rng = SplitMix64(1 << 62 | len(dealt) << 32 | number)
    for index in range(len(others) - 1, 0, -1):
        swap = rng.below(index + 1)
        others[index], others[swap] = others[swap], others[index]
    return [*dealt, *others]


def with_stand_ins(board: Board, chosen: set[int]) -> Board:
    """The same layout with the chosen pairs.

    Pairs that were already on the board keep their places.
    """
    stand_ins = iter(sorted(chosen.difference(board)))
    shown = {pair: pair if pair in chosen else next(stand_ins) for pair in dict.fromkeys(board)}
    return tuple(shown[pair] for pair in board)


def _matching(looks: Looks, order: Iterable[int], wanted: int) -> set[int]:
    """Take pairs in order while they do not clash, and then add more by swapping pairs."""
    holder: dict[int, int] = {}
    touching: dict[int, list[int]] = {}
    chosen: set[int] = set()
    for pair in order:
        first, second = looks[pair]
        if first not in holder and second not in holder:
            holder[first] = holder[second] = pair
            chosen.add(pair)
            if len(chosen) == wanted:
                return chosen
        touching.setdefault(first, []).append(pair)
        touching.setdefault(second, []).append(pair)
    for face in touching:
        if face not in holder and (chain := _chain(looks, touching, holder, face, {face})):
            chosen.symmetric_difference_update(chain)
            holder = {each: pair for pair in chosen for each in looks[pair]}
            if len(chosen) == wanted:
                break
    return chosen


def _chain(
    looks: Looks, touching: dict[int, list[int]], holder: dict[int, int], free: int, met: set[int]
) -> list[int] | None:
    """Find an augmenting path from a free face. It lists pairs to take and to give up in turn, and
    takes one more than it gives up.

    If a path exists, the search finds it as long as no face appears in both columns of the deck. In
    a ring of synonyms it may miss one.
    """
    for pair in touching[free]:
        other = sum(looks[pair]) - free
        if other == free or (other not in met and other not in holder):
            return [pair]
        if other in met:
            continue
        freed = sum(looks[holder[other]]) - other
        met.update((other, freed))
        if freed != other and (rest := _chain(looks, touching, holder, freed, met)):
            return [pair, holder[other], *rest]
    return None
