from fractions import Fraction

import pytest

from memory_match.analysis.par import miss_chances, par
from memory_match.analysis.perfect_recall import best_move, turns_to_clear
from memory_match.analysis.review import review
from memory_match.rules.dealer import deal
from memory_match.rules.game import CONTINUE, Paused, play, start
from memory_match.rules.observation import observe
from tests.engine.layouts import every_layout
from tests.reference import REFERENCE


@pytest.mark.parametrize(("pairs", "expected"), REFERENCE["mean_turns"].items())
def test_par_is_exact(pairs, expected):
    assert par(int(pairs)) == Fraction(expected["exact"])


@pytest.mark.parametrize(("pairs", "expected"), REFERENCE["miss_distributions"].items())
def test_the_chances_of_each_number_of_misses(pairs, expected):
    chances = [chance["float"] for chance in expected.values()]
    assert miss_chances(int(pairs)) == pytest.approx(chances, rel=1e-12, abs=0)


@pytest.mark.parametrize("pairs", range(2, 6))
def test_perfect_recall_averages_par_over_every_layout(pairs):
    turns = [turns_to_clear(board) for board in every_layout(pairs)]
    assert Fraction(sum(turns), len(turns)) == par(pairs)


@pytest.mark.parametrize("pairs", [2, 8, 18, 24])
def test_the_quick_player_scores_as_in_a_real_game_with_no_mistake(pairs):
    for number in range(25):
        game = start(deal(number, pairs, 24))
        while not game.over:
            paused = isinstance(game.phase, Paused)
            game = play(game, CONTINUE if paused else best_move(observe(game))[0])
        assert game.turns == turns_to_clear(game.board)
        assert review(game).parts.mistakes == 0


def test_perfect_memory_mode_shows_what_was_seen_and_explains_its_moves(device):
    tab = device.open("pairs=8&deal=1&mode=recall")
    tab.ask("prepare")
    assert tab.view["recall"] == {"alpha": 0, "beta": 16, "left": pytest.approx(12.392985)}
    assert [tab.ask("best_move") for _ in range(3)] == ["new_card", "another_new_card", None]
    assert [bool(card["face"]) for card in tab.view["cards"]] == [True] * 2 + [False] * 14
    assert set(tab.states) == {"down"}
    assert (tab.view["recall"]["alpha"], tab.view["recall"]["beta"]) == (2, 14)
    reasons = set()
    while tab.view["phase"] != "over":
        reasons.add(tab.ask("best_move"))
    assert reasons == {"new_card", "another_new_card", "partner", "known_pair", None}
    assert tab.view["score"] == turns_to_clear(deal(1, 8, 24))


def test_two_known_pairs_leave_the_chain_but_keep_a_true_value(device):
    tab = device.open("pairs=2&deal=3&mode=recall")
    (a, b), (c, d) = tab.pairs
    tab.tap(a, c, None, b, d, None)
    assert tab.view["recall"] == {"alpha": 2, "beta": 0, "left": 2}


@pytest.mark.parametrize(("mode", "action"), [("solo", "best_move"), ("recall", "hint")])
def test_each_kind_of_help_keeps_to_its_mode(device, mode, action):
    tab = device.open(f"mode={mode}")
    tab.ask(action)
    assert tab.view["moves"] == 0
