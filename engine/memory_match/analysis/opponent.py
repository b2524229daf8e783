"""The computer player. It is given a `Sight`, never the board."""

from memory_match.analysis.par import Position
from memory_match.analysis.perfect_recall import perfect_move
from memory_match.analysis.two_player import shows_a_known_card
from memory_match.rules.observation import Sight, Sighting
from memory_match.rules.rng import Chance

FORGETTING = {"easy": 0.4, "normal": 0.115, "strong": 0.055, "perfect": 0.0}
"""For each level, the chance of losing each remembered card after every turn."""


def choose(sight: Sight, level: str, seed: int) -> int:
    """The card to flip. The same arguments give the same card, so a reload changes nothing."""
    chance = Chance(seed ^ (2 * sight.turn + bool(sight.up)) << 53)
    remembered = tuple(
        sighting
        for sighting in sight.seen
        if _remembers(sighting, sight.turn, FORGETTING[level], seed)
    )
    unknown = [*sight.unseen, *(seen.card for seen in sight.seen if seen not in remembered)]
    if unknown:
        unknown.insert(0, unknown.pop(chance.below(len(unknown))))
    card, reason = perfect_move(sight._replace(seen=remembered, unseen=tuple(unknown)))
    if level == "perfect" and reason == "another_new_card":
        hidden, singles, known, _ = Position.of(sight)
        if not known and shows_a_known_card(hidden + singles, singles - 1):
            others = [sighting.card for sighting in sight.seen if sighting != sight.up]
            return others[chance.below(len(others))]
    return card


def _remembers(sighting: Sighting, turn: int, forgetting: float, seed: int) -> bool:
    # One draw per sighting, against a falling chance: once lost, a card stays lost.
    draw = Chance(seed ^ (sighting.turn << 6 | sighting.card))
    return draw.happens((1 - forgetting) ** (turn - sighting.turn))
