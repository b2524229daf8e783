"""The computer player. It is given an `Observation`, never the board."""

from memory_match.analysis.par import Position
from memory_match.analysis.perfect_recall import perfect_move
from memory_match.analysis.two_player import shows_a_known_card
from memory_match.rules.observation import Observation, Sighting
from memory_match.rules.rng import SplitMix64

FORGETTING = {"easy": 0.4, "normal": 0.115, "strong": 0.055, "perfect": 0.0}
"""For each level, the chance of losing each remembered card after every turn."""


def choose(observation: Observation, level: str, seed: int) -> int:
    """The card to flip. The same arguments give the same card, so a reload changes nothing."""
    rng = SplitMix64(seed ^ (2 * observation.turn + bool(observation.up)) << 53)
    remembered = tuple(
        sighting
        for sighting in observation.seen
        if _remembers(sighting, observation.turn, FORGETTING[level], seed)
    )
    unknown = [
        *observation.unseen,
        *(seen.card for seen in observation.seen if seen not in remembered),
    ]
    if unknown:
        unknown.insert(0, unknown.pop(rng.below(len(unknown))))
    card, reason = perfect_move(observation._replace(seen=remembered, unseen=tuple(unknown)))
    if level == "perfect" and reason == "another_new_card":
        hidden, singles, known, _ = Position.of(observation)
        if not known and shows_a_known_card(hidden + singles, singles - 1):
            others = [sighting.card for sighting in observation.seen if sighting != observation.up]
            return others[rng.below(len(others))]
    return card


def _remembers(sighting: Sighting, turn: int, forgetting: float, seed: int) -> bool:
    # One draw per sighting, against a falling chance: once lost, a card stays lost.
    draw = SplitMix64(seed ^ (sighting.turn << 6 | sighting.card))
    return draw.happens((1 - forgetting) ** (turn - sighting.turn))
