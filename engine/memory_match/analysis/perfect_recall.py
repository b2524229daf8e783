"""The perfect-recall strategy, which no other way of playing solo beats."""

from collections.abc import Iterable
from typing import Literal

from memory_match.rules.dealer import Board
from memory_match.rules.observation import Observation

Reason = Literal["known_pair", "new_card", "partner", "another_new_card"]


class Memory:
    """Where a player knows the unmatched cards to be. New cards are tried in `unknown` order."""

    __slots__ = ("pairs", "singles", "unknown")

    def __init__(self, unknown: Iterable[int]) -> None:
        self.unknown = list(unknown)
        self.singles: dict[int, int] = {}
        self.pairs: dict[int, tuple[int, int]] = {}

    @classmethod
    def of(cls, observation: Observation) -> "Memory":
        memory = cls(observation.unseen)
        for sighting in observation.seen:
            memory.learn(sighting.card, sighting.pair)
        return memory

    def learn(self, card: int, pair: int) -> None:
        if pair in self.singles:
            self.pairs[pair] = (self.singles.pop(pair), card)
        else:
            self.singles[pair] = card

    def first_card(self) -> tuple[int, Reason]:
        if self.pairs:
            return next(iter(self.pairs.values()))[0], "known_pair"
        return self.unknown[0], "new_card"

    def second_card(self, first: int, pair: int) -> tuple[int, Reason]:
        if pair in self.pairs:
            one, other = self.pairs[pair]
            return other if one == first else one, "partner"
        return self.unknown[0], "another_new_card"


def best_move(observation: Observation) -> tuple[int, Reason]:
    """The card to flip next, and why."""
    memory = Memory.of(observation)
    up = observation.up
    return memory.second_card(up.card, up.pair) if up else memory.first_card()


def turns_to_clear(board: Board) -> int:
    """Play a whole board with one running memory, which is far faster than observing each flip."""
    memory = Memory(range(len(board)))

    def flip(card: int, reason: Reason) -> int:
        if reason in {"new_card", "another_new_card"}:
            memory.learn(memory.unknown.pop(0), board[card])
        return card

    turns = 0
    while memory.unknown or memory.pairs:
        first = flip(*memory.first_card())
        second = flip(*memory.second_card(first, board[first]))
        if board[first] == board[second]:
            del memory.pairs[board[first]]
        turns += 1
    return turns
