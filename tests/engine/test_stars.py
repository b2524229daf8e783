from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_match.analysis.perfect_recall import best_move
from memory_match.analysis.review import review
from memory_match.analysis.stars import memory_score
from memory_match.api.review import stars_for
from memory_match.rules.dealer import DEAL_COUNT, deal
from memory_match.rules.game import CONTINUE, Paused, hint_events, play, play_all, start
from memory_match.rules.observation import observe


def stars_of_best_play(number, pairs, hints=0):
    game = start(deal(number, pairs, 24))
    while not game.over:
        if isinstance(game.phase, Paused):
            game = play(game, CONTINUE)
        elif game.hints < hints:
            game = play_all(game, hint_events(game))
            game = play(game, game.marked)
        else:
            game = play(game, best_move(observe(game))[0])
    return stars_for(game, review(game).parts)


@given(st.integers(0, DEAL_COUNT - 1), st.integers(2, 12))
def test_perfect_recall_earns_three_whatever_its_luck_and_hints_never_do(number, pairs):
    assert stars_of_best_play(number, pairs) == 3
    assert stars_of_best_play(number, pairs, hints=1) < 3
    assert stars_of_best_play(number, pairs, hints=pairs) == 1


@pytest.mark.parametrize(
    ("misses", "stars", "grade"),
    [(0, 3, "flawless"), (1, 3, "close"), (4, 2, "strong"), (8, 1, "done")],
)
def test_repeating_a_miss_loses_stars(device, misses, stars, grade):
    ending = device.open("pairs=8&deal=1").finish(misses).view["ending"]
    assert (ending["stars"], ending["review"]["grade"]) == (stars, grade)


@pytest.mark.parametrize("mode", ["recall", "two", "gentle"])
def test_only_solo_has_stars(device, mode):
    assert device.open(f"pairs=2&mode={mode}").finish().view["ending"]["stars"] is None


@pytest.mark.parametrize(
    ("mistakes", "hints", "score"),
    [(0, 0, 100), (Fraction(1, 100), 0, 99), (8, 0, 50), (0, 4, 50), (2, 0, 80), (10_000, 0, 0)],
)
def test_the_memory_score_falls_from_100_with_each_loss(mistakes, hints, score):
    assert memory_score(Fraction(mistakes), hints, 8) == score
