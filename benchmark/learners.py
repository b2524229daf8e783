"""Simulated learners, who play rounds of Learn on the real engine. They never learn or forget."""

from collections.abc import Callable, Iterable
from random import Random
from statistics import mean

from benchmark.bench import Results
from memory_match.app.active_game import RequestContext
from memory_match.app.active_round import ActiveRound, today
from memory_match.decks.deck import Deck, Face, Row, make_deck
from memory_match.rules.knowledge import standing
from memory_match.rules.round import Round
from memory_match.storage.device import Device

Learner = Callable[[Round], int]
"""Picks a card for the question on the table."""

_LEARNERS = 2000
_KINDS = ("edition:", "learnt:", "round:", "settings", "studied:")


def measure() -> Results:
    return [
        ("Rounds to meet all of 300 pairs, answering rightly", str(rounds_to_meet(300))),
        ("Credited of 20: knows 15, and rules them out", f"{guesser_credit(_LEARNERS):.2f}"),
        ("Credited of 20: knows all, and mistaps 2%", f"{mistapper_credit(_LEARNERS):.2f}"),
    ]


def rounds_to_meet(pairs: int) -> int:
    return study(word_deck(pairs), lambda current: current.right_card, Random(1))[0]


def guesser_credit(learners: int) -> float:
    def guesser(dice: Random) -> Learner:
        knows = set(dice.sample(range(20), 15))

        def pick(current: Round) -> int:
            if current.question.pair in knows:
                return current.right_card
            return dice.choice([n for n, pair in enumerate(current.cards) if pair not in knows])

        return pick

    return _mean_credit(guesser, learners)


def mistapper_credit(learners: int) -> float:
    def mistapper(dice: Random) -> Learner:
        return lambda current: (current.right_card + (dice.random() < 0.02)) % len(current.cards)

    return _mean_credit(mistapper, learners)


def word_deck(pairs: int) -> Deck:
    rows = (Row(n, Face(f"word {n}"), Face(f"meaning {n}")) for n in range(pairs))
    return make_deck("Words", rows)


def empty_device(kinds: Iterable[str] = ()) -> Device:
    device = Device({}, "shapes")
    device.store.absorb({kind: {} for kind in (*_KINDS, *kinds)})
    return device


def study(deck: Deck, learner: Learner, dice: Random) -> tuple[int, int]:
    """Play rounds, on one day, until every pair has been asked both ways.

    Returns the number of rounds, and of pairs that count as known.
    """
    device, rounds = empty_device(), 0
    while True:
        rounds += 1
        context = RequestContext(1_800_000_000_000, 20270115, 0, dice.getrandbits(53))
        active = ActiveRound(deck, device, context, None)
        while not active.round.over:
            asking = active.round.phase == "asking"
            active.tap(learner(active.round) if asking else active.round.right_card, context)
        counts = standing(active.knowledge, today(context))
        if not counts.new:
            return rounds, counts.known


def _mean_credit(make: Callable[[Random], Learner], learners: int) -> float:
    deck, dice = word_deck(20), Random(1)
    return mean(study(deck, make(dice), dice)[1] for _ in range(learners))
