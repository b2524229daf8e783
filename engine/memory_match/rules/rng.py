"""Our own pseudo-random numbers, because `random` may change between Python versions."""

from collections.abc import Iterable

_BITS_64 = 2**64 - 1


class SplitMix64:
    """The SplitMix64 generator. Deals depend on its exact output."""

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _BITS_64

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        bits = self._state = (self._state + 0x9E3779B97F4A7C15) & _BITS_64
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _BITS_64
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _BITS_64
        return ((bits ^ (bits >> 31)) * limit) >> 64

    def shuffled(self, numbers: Iterable[int], at_most: int | None = None) -> list[int]:
        """A Fisher–Yates shuffle, which can stop once it has picked `at_most` of the numbers."""
        rest = list(numbers)
        count = len(rest) if at_most is None else min(at_most, len(rest))
        for place in range(count):
            other = place + self.below(len(rest) - place)
            rest[place], rest[other] = rest[other], rest[place]
        return rest[:count]

    def happens(self, probability: float) -> bool:
        return self.below(2**53) < probability * 2**53
