"""Perfect recall as a Markov chain, with exact probabilities. One step is one turn."""

from fractions import Fraction
from typing import Literal, NamedTuple, get_args

Way = Literal["first_known", "lucky", "second_known", "two_new", "known_pair"]
WAYS: tuple[Way, ...] = get_args(Way)


class State(NamedTuple):
    """What perfect recall knows between turns."""

    remembered: int
    """α: the shapes in memory."""
    unseen: int
    """β: the cards never turned over."""

    @property
    def knows_pair(self) -> bool:
        """Whether both cards of some pair have been seen.

        The unseen cards are whole pairs plus one for each shape seen once, so parity decides it.
        """
        return (self.remembered + self.unseen) % 2 == 1

    @property
    def singles(self) -> int:
        """Pairs with exactly one card seen."""
        return self.remembered - self.knows_pair

    @property
    def hidden(self) -> int:
        """Pairs with neither card seen."""
        return (self.unseen - self.singles) // 2

    @property
    def pairs_left(self) -> int:
        return self.remembered + self.hidden

    @property
    def smallest_game(self) -> int:
        """The fewest pairs that a game can have and still pass through this state."""
        # Until a pair leaves the table, unseen cards are turned two at a time.
        return max(1, self.pairs_left + self.unseen % 2)


class Step(NamedTuple):
    way: Way
    to: State
    chance: Fraction


END = State(0, 0)


def start(pairs: int) -> State:
    return State(0, 2 * pairs)


def steps(state: State) -> list[Step]:
    """List the outcomes of the next turn that have a chance. A finished game has none."""
    remembered, unseen = state
    if state == END:
        return []
    if state.knows_pair:
        return [Step("known_pair", State(remembered - 1, unseen), Fraction(1))]
    first_known = Step(
        "first_known", State(remembered - 1, unseen - 1), Fraction(remembered, unseen)
    )
    if remembered == unseen:
        return [first_known]
    # This is the chance that the first card is new and the second is one given unseen card.
    one_card = Fraction(unseen - remembered, unseen * (unseen - 1))
    ways = (
        first_known,
        Step("lucky", State(remembered, unseen - 2), one_card),
        Step("second_known", State(remembered + 1, unseen - 2), one_card * remembered),
        Step("two_new", State(remembered + 2, unseen - 2), one_card * (unseen - remembered - 2)),
    )
    return [step for step in ways if step.chance]


def states(pairs: int) -> list[State]:
    """Every state that a game can reach, ordered so that each step leads to a later one.

    A smaller game's states are the tail of this list.
    """
    reached = {start(pairs)}
    waiting = [start(pairs)]
    while waiting:
        fresh = {step.to for step in steps(waiting.pop())} - reached
        reached |= fresh
        waiting += fresh
    return sorted(
        reached,
        key=lambda state: (state.smallest_game, state.unseen, state.remembered),
        reverse=True,
    )
