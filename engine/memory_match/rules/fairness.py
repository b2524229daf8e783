"""Fair boards, on which no card is a right answer to a card of another pair.

Think of meanings as points, and of a deck's pairs as lines between them. Two pairs conflict if they
share a point, or if a third line joins them: happy/feliz and glad/contento conflict in a deck that
also lists happy/contento. A fair board is then what graph theory calls an induced matching.

Nothing here may change, because a deal number must always give the same board.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from memory_match.rules.clashes import in_deal_order, with_stand_ins
from memory_match.rules.dealer import Board

Meanings = Sequence[tuple[int, int]]
"""For each pair of a deck, a number for each face.

Faces that mean the same have the same number.
"""

_SEARCH_STEPS = 100_000
"""Finding the largest fair board is NP-hard, so a very tangled deck gets the best one found."""


class Conflicts:
    """Which of a deck's pairs cannot share a board."""

    def __init__(
        self, meanings: Meanings, alternatives: Callable[[int], set[str]] = lambda _: set()
    ) -> None:
        """`alternatives` gives the answers that a pair's cards list. The dealer does not use it."""
        self._meanings = meanings
        self._alternatives = alternatives
        self._near: dict[int, set[int]] = defaultdict(set)
        """For each meaning, itself and every meaning that it is listed with."""
        for pair in meanings:
            for meaning in pair:
                self._near[meaning].update(pair)

    def largest_board(self, at_most: int) -> list[int]:
        """Pairs with few conflicts are tried first, because they rule out the fewest others."""
        order = sorted(range(len(self._meanings)), key=self._count_near)
        return self._choose(order, at_most)

    def is_fair(self, board: Board) -> bool:
        pairs = set(board)
        return len(self._take_in_order(pairs, len(pairs))) == len(pairs)

    def made_fair(self, board: Board, number: int) -> Board:
        """The same layout, with other pairs standing in for those that conflict."""
        if self.is_fair(board):
            return board
        wanted = len(board) // 2
        chosen = self._choose(in_deal_order(board, number, len(self._meanings)), wanted)
        if len(chosen) < wanted:
            chosen = self.largest_board(wanted)
        return with_stand_ins(board, set(chosen))

    def fair_part(self, pairs: Sequence[int]) -> list[int]:
        """These pairs, without any that could be taken for an earlier one."""
        taken: list[int] = []
        for pair in pairs:
            if all(next(self.wrong_answers(each, 0, [pair]), None) is not None for each in taken):
                taken.append(pair)
        return taken

    def wrong_answers(self, pair: int, side: int, candidates: Iterable[int]) -> Iterator[int]:
        """The candidates that could not be taken for `pair`, and that differ on this side."""
        ruled_out = self._ruled_out_by(pair) if self._meanings else {pair}
        listed, shown = self._alternatives(pair), set()
        for other in candidates:
            meanings = self._meanings[other] if self._meanings else (other, other)
            apart = ruled_out.isdisjoint(meanings) and meanings[side] not in shown
            if apart and listed.isdisjoint(self._alternatives(other)):
                shown.add(meanings[side])
                yield other

    def sides_in_conflict(self, pair: int, other: int) -> tuple[int, int]:
        """A side of each pair, such that the two cards would be a right answer."""
        return next(
            (side, other_side)
            for side, meaning in enumerate(self._meanings[pair])
            for other_side, other_meaning in enumerate(self._meanings[other])
            if other_meaning in self._near[meaning]
        )

    def _choose(self, order: Sequence[int], wanted: int) -> list[int]:
        """Choose up to `wanted` pairs that can share a board, preferring those that come early in
        `order`.
        """
        taken = self._take_in_order(order, wanted)
        return taken if len(taken) == wanted else self._search(tuple(order), wanted)

    def _take_in_order(self, order: Iterable[int], wanted: int) -> list[int]:
        taken: list[int] = []
        ruled_out: set[int] = set()
        for pair in order:
            if len(taken) == wanted:
                break
            if ruled_out.isdisjoint(self._meanings[pair]):
                taken.append(pair)
                ruled_out |= self._ruled_out_by(pair)
        return taken

    def _search(self, order: tuple[int, ...], wanted: int) -> list[int]:
        """Some largest board holds either the first pair or a pair that conflicts with it, so try
        each of those in turn.
        """
        known: dict[tuple[tuple[int, ...], int], list[int]] = {}
        steps = 0

        def best_of(pairs: tuple[int, ...], places: int) -> list[int]:
            nonlocal steps
            if not (pairs and places):
                return []
            if (pairs, places) in known:
                return known[pairs, places]
            best: list[int] = []
            apart = set(self._compatible(pairs, pairs[0]))
            for choice in (pair for pair in pairs if pair not in apart):
                steps += len(pairs)
                found = [choice, *best_of(self._compatible(pairs, choice), places - 1)]
                best = max(best, found, key=len)
                if len(best) == places or steps > _SEARCH_STEPS:
                    break
            known[pairs, places] = best
            return best

        return best_of(order, wanted)

    def _compatible(self, pairs: Iterable[int], chosen: int) -> tuple[int, ...]:
        ruled_out = self._ruled_out_by(chosen)
        return tuple(pair for pair in pairs if ruled_out.isdisjoint(self._meanings[pair]))

    def _ruled_out_by(self, pair: int) -> set[int]:
        first, second = self._meanings[pair]
        return self._near[first] | self._near[second]

    def _count_near(self, pair: int) -> int:
        first, second = self._meanings[pair]
        return len(self._near[first]) + len(self._near[second])
