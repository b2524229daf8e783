"""Many solo games, played with the computer opponent's memory."""

from numbers import Real

from memory_match.analysis.opponent import as_remembered
from memory_match.analysis.perfect_recall import best_move, turns_to_clear
from memory_match.rules.boards import MAX_BOARD_PAIRS, MIN_PAIRS
from memory_match.rules.dealer import DEAL_COUNT, Board, deal
from memory_match.rules.game import CONTINUE, Paused, play, start
from memory_match.rules.observation import observe
from memory_match.rules.rng import SplitMix64
from memory_match.scripting.game import whole

_MAX_GAMES = 1_000_000
_SEEDS = 2**64


def simulate(
    pairs: int = 8, games: int = 1000, *, forgetting: float = 0, seed: int = 0
) -> list[int]:
    """The turns taken in each of many solo games.

    The player makes the best move for what it remembers, and after every turn loses each remembered
    card with the chance `forgetting`: 0 is perfect recall, and 1 is no memory at all.
    The same arguments give the same list, and a seed deals the same boards to every player.
    """
    pairs = whole("pairs", pairs, MIN_PAIRS, MAX_BOARD_PAIRS)
    games = whole("games", games, 1, _MAX_GAMES)
    rng = SplitMix64(whole("seed", seed, 0, _SEEDS - 1))
    chance = _chance(forgetting)
    turns = []
    for _ in range(games):
        board, own_seed = deal(rng.below(DEAL_COUNT), pairs, pairs), rng.below(_SEEDS)
        turns.append(_turns(board, chance, own_seed) if chance else turns_to_clear(board))
    return turns


def _chance(forgetting: object) -> float:
    if isinstance(forgetting, Real) and 0 <= float(forgetting) <= 1:
        return float(forgetting)
    raise ValueError(f"forgetting must be a chance from 0 to 1, not {forgetting!r}")


def _turns(board: Board, forgetting: float, seed: int) -> int:
    game, rng = start(board), SplitMix64(seed)
    while not game.over:
        card, _ = best_move(as_remembered(observe(game), forgetting, seed, rng))
        game = play(game, card)
        if isinstance(game.phase, Paused):
            game = play(game, CONTINUE)
    return game.turns
