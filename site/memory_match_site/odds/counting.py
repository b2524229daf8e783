"""The chances of each number of misses as exact fractions, by counting orders of the cards."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import factorial, perm

from memory_match_site.odds import chain

MAX_PAIRS = 100
_MISSES = ("second_known", "two_new")


def miss_chances(pairs: int) -> list[Fraction]:
    """The chance of 0, 1, … pairs − 1 misses. Whole numbers add far faster than fractions."""
    # For each state and each number of misses so far, count the card orders that lead there.
    orders: defaultdict[chain.State, Counter[int]] = defaultdict(Counter)
    orders[chain.start(pairs)][0] = 1
    for state in chain.states(pairs)[:-1]:
        so_far = orders.pop(state)
        for way, to, chance in chain.steps(state):
            ways = int(chance * perm(state.unseen, state.unseen - to.unseen))
            after, missed = orders[to], way in _MISSES
            for misses, count in so_far.items():
                after[misses + missed] += ways * count
    return [Fraction(orders[chain.END][misses], factorial(2 * pairs)) for misses in range(pairs)]


def mean(chances: list[Fraction]) -> Fraction:
    return sum((misses * chance for misses, chance in enumerate(chances)), Fraction(0))
