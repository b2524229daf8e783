"""What a finished try comes to. A memory game says nothing of which words a pupil knows."""

from functools import lru_cache
from typing import NamedTuple

from memory_match.analysis.review import review
from memory_match.analysis.stars import stars
from memory_match.rules.game import Game
from memory_match.rules.round import Round


class Score(NamedTuple):
    check: bool
    pairs: int
    known: int = 0
    stars: int = 0
    turns: int = 0
    hints: int = 0


@lru_cache(maxsize=64)
def score_of(played: Game | Round) -> Score:
    if isinstance(played, Round):
        return Score(True, len(played.plan.pairs), sum(known_pairs(played)))
    pairs = len(played.board) // 2
    earned = stars(review(played).parts.mistakes, played.hints, pairs)
    return Score(False, pairs, 0, earned, played.turns, played.hints)


def known_pairs(check: Round) -> list[bool]:
    """For each pair that was asked, in the deck's order, whether it was right both ways."""
    results = check.results
    return [results[pair] == "known" for pair in check.plan.pairs]
