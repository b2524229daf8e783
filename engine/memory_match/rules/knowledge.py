"""What a player knows of each pair, and which pairs a round of Learn should therefore ask."""

from collections.abc import Sequence
from typing import NamedTuple

from memory_match.rules.fairness import Conflicts
from memory_match.rules.rng import SplitMix64
from memory_match.rules.round import Plan, Question, wrong_cards

ROUND_PAIRS = 8
_MAX_ROUND_PAIRS = 12
"""A round takes this many rather than leave a few for a round of their own."""
_OTHER_PAIRS = 16
_CANDIDATES = 200
"""How many known pairs, and how many others, are searched for wrong cards."""
SCALE = 1000
"""FSRS's stability and difficulty are kept as whole numbers of thousandths."""
MET, MISSED, KNOWN = range(3)


class PairProgress(NamedTuple):
    """A day is counted as by `date.toordinal`, in the player's own time zone."""

    updated: int = 0
    """Seconds since 1970. It rises with every change, even if the clock was set back."""
    status: int = MET
    misses: int = 0
    reviewed: int = 0
    due: int = 0
    stability: int = 0
    difficulty: int = 0


Knowledge = Sequence[PairProgress | None]
"""The progress of each pair of a deck, or None for a pair that is new."""


class Standing(NamedTuple):
    known: int
    learning: int
    new: int
    due: int
    """The pairs that are waiting to be asked again, whether known or not."""


def standing(knowledge: Knowledge, today: int) -> Standing:
    met = [each for each in knowledge if each]
    known = sum(each.status == KNOWN for each in met)
    due = sum(is_due(each, today) for each in met)
    return Standing(known, len(met) - known, len(knowledge) - len(met), due)


def is_due(progress: PairProgress, today: int) -> bool:
    """A review that lies in the future was made by a wrong clock, and must not put a pair off.

    One day ahead is allowed, since the player may have travelled west.
    """
    return progress.status != KNOWN or progress.due <= today or progress.reviewed > today + 1


def hardest_first(knowledge: Knowledge) -> list[int]:
    """Pairs that are being learnt, then those that are known, and then the new ones."""
    met = [
        (each.status == KNOWN, -each.difficulty, -each.misses, pair)
        for pair, each in enumerate(knowledge)
        if each
    ]
    return [pair for *_, pair in sorted(met)] + _new(knowledge)


def plan_round(knowledge: Knowledge, conflicts: Conflicts, today: int, seed: int) -> Plan:
    known = [bool(each and each.status == KNOWN) for each in knowledge]
    return _plan(_pairs_to_ask(knowledge, today), known, conflicts, seed)


def plan_check(pairs: tuple[int, ...], pool: int, conflicts: Conflicts, seed: int) -> Plan:
    """A check takes no account of earlier progress, so that it is the same test for everyone."""
    return _plan(pairs, [False] * pool, conflicts, seed)._replace(check=True)


def _plan(pairs: tuple[int, ...], known: list[bool], conflicts: Conflicts, seed: int) -> Plan:
    rng = SplitMix64(seed)
    candidates = [
        pair
        for wanted in (False, True)
        for pair in rng.shuffled([p for p, k in enumerate(known) if k == wanted], _CANDIDATES)
        if pair not in pairs
    ]
    others = set(candidates[:_OTHER_PAIRS])
    for question in (Question(pair, side) for pair in pairs for side in (0, 1)):
        others.update(wrong_cards(question, candidates, conflicts))
    listed = tuple(sorted(others))
    return Plan(seed, pairs, listed, tuple(pair for pair in pairs + listed if known[pair]))


def _pairs_to_ask(knowledge: Knowledge, today: int) -> tuple[int, ...]:
    """Missed pairs, then those that are due, then new ones in the deck's order.

    If those are too few, the round is filled with the pairs that were asked longest ago.
    """
    due: list[tuple[bool, int, int, int]] = []
    later: list[tuple[int, int]] = []
    for pair, each in enumerate(knowledge):
        if each and is_due(each, today):
            due.append((each.status == KNOWN, each.status != MISSED, each.due, pair))
        elif each:
            later.append((each.updated, pair))
    waiting = [each[-1] for each in sorted(due)] + _new(knowledge)
    if len(waiting) > _MAX_ROUND_PAIRS:
        return tuple(waiting[:ROUND_PAIRS])
    practice = sorted(later)[: max(ROUND_PAIRS - len(waiting), 0)]
    return (*waiting, *(pair for _, pair in practice))


def _new(knowledge: Knowledge) -> list[int]:
    return [pair for pair, each in enumerate(knowledge) if each is None]
