"""The computer player. It is given an `Observation`, never the board.

Every level plays the perfect-recall strategy on the cards that it still remembers, and treats the
others as unseen. The perfect level also knows when to keep a new card from its rival.

It has no state. Each random draw comes from a generator seeded with the game's id and what the
draw is about, so a reload or a second tab gets the same memory and the same move.
"""

from memory_match.analysis.par import Position
from memory_match.analysis.perfect_recall import best_move
from memory_match.analysis.two_player import prefers_known_card
from memory_match.rules.modes import Level
from memory_match.rules.observation import Observation, Sighting
from memory_match.rules.rng import SplitMix64

FORGETTING: dict[Level, float] = {"easy": 0.4, "normal": 0.115, "strong": 0.055, "perfect": 0.0}
"""For each level, the chance of losing each remembered card after every turn."""
_SEED_BITS = 53
_CARD_BITS = 6


def choose(observation: Observation, level: Level, seed: int) -> int:
    """The card to flip."""
    flip_number = 2 * observation.turn + (1 if observation.up else 0)
    rng = SplitMix64(seed ^ (flip_number << _SEED_BITS))
    card, reason = best_move(as_remembered(observation, FORGETTING[level], seed, rng))
    if level == "perfect" and reason == "another_new_card" and _should_hold_back(observation):
        seen = [sighting.card for sighting in observation.seen if sighting != observation.up]
        return seen[rng.below(len(seen))]
    return card


def as_remembered(
    observation: Observation, forgetting: float, seed: int, rng: SplitMix64
) -> Observation:
    remembered, unknown = [], list(observation.unseen)
    for sighting in observation.seen:
        if _remembers(sighting, observation.turn, forgetting, seed):
            remembered.append(sighting)
        else:
            unknown.append(sighting.card)
    if unknown:
        # The strategy tries the first unknown card, so put a random one there.
        unknown.insert(0, unknown.pop(rng.below(len(unknown))))
    return observation._replace(seen=tuple(remembered), unseen=tuple(unknown))


def _remembers(sighting: Sighting, turn: int, forgetting: float, seed: int) -> bool:
    """Each sighting has one fixed random number, and the chance of recall only falls, so a
    forgotten card stays forgotten.
    """
    rng = SplitMix64(seed ^ (sighting.turn << _CARD_BITS | sighting.card))
    return rng.happens((1 - forgetting) ** (turn - sighting.turn))


def _should_hold_back(observation: Observation) -> bool:
    """Having turned a new face, whether to end the turn on a card already seen, so that the rival
    learns nothing more.
    """
    hidden, singles, known, _ = Position.of(observation)
    singles_before_this_turn = singles - 1
    return not known and prefers_known_card(hidden + singles, singles_before_this_turn)
