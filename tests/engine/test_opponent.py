import random
from fractions import Fraction
from itertools import pairwise
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_match.analysis.opponent import choose
from memory_match.analysis.two_player import margin, prefers_known_card
from memory_match.rules.dealer import deal
from memory_match.rules.game import CONTINUE, Paused, play, play_all, start
from memory_match.rules.modes import LEVELS, MODES
from memory_match.rules.observation import observe
from tests.engine.layouts import every_layout
from tests.reference import REFERENCE


def step(game, levels, seed):
    if isinstance(game.phase, Paused):
        return play(game, CONTINUE)
    return play(game, choose(observe(game), levels[game.seat], seed + game.seat * 2**40))


def played_out(board, levels, seed, first=0):
    game = start(board, MODES["two" if len(levels) == 2 else "solo"], first)
    while not game.over:
        game = step(game, levels, seed)
    return game


def seeds(count):
    source = random.Random(5)
    return [source.getrandbits(52) for _ in range(count)]


def test_values_and_best_moves_match_the_reference():
    for pairs, states in REFERENCE["two_player"].items():
        for state in states:
            assert margin(int(pairs), state["k"]) == Fraction(state["exact"])
            if state["k"] < int(pairs):
                assert (1 if prefers_known_card(int(pairs), state["k"]) else 2) in state["best"]


@pytest.mark.parametrize("pairs", [3, 4, 5])
def test_perfect_against_itself_earns_the_computed_margin(pairs):
    games = [played_out(board, ["perfect"] * 2, 1) for board in every_layout(pairs)]
    leads = [game.points[0] - game.points[1] for game in games]
    assert Fraction(sum(leads), len(leads)) == margin(pairs, 0)


@pytest.mark.parametrize(
    ("level", "pairs", "expected"),
    [
        ("easy", 8, 22.1),
        ("normal", 8, 14.4),
        ("strong", 8, 13.4),
        ("easy", 18, 85.3),
        ("normal", 18, 40.2),
        ("strong", 18, 34.0),
    ],
)
def test_solo_means(level, pairs, expected):
    sample = seeds(1000 if pairs == 8 else 200)
    turns = [played_out(deal(n, pairs, 24), [level], seed).turns for n, seed in enumerate(sample)]
    assert mean(turns) == pytest.approx(expected, abs=0.05 + 3 * stdev(turns) / len(turns) ** 0.5)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    games = [
        played_out(deal(number, 18, 24), [stronger, weaker], seed, first=number % 2)
        for number, seed in enumerate(seeds(200))
    ]
    leads = [game.points[0] - game.points[1] for game in games]
    assert mean(leads) > 3 * stdev(leads) / len(leads) ** 0.5


@given(st.sampled_from(LEVELS), st.integers(0, 30), st.randoms(use_true_random=True))
def test_rearranging_the_unseen_cards_cannot_change_its_choice(level, moves, shuffler):
    seed = shuffler.getrandbits(52)
    game = start(deal(seed % 2**32, 18, 24), MODES["two"])
    for _ in range(moves):
        game = step(game, [level] * 2, seed)
    unseen = [card for card in range(36) if card not in game.events]
    moved = dict(zip(unseen, shuffler.sample(unseen, len(unseen)), strict=True))
    board = tuple(game.board[moved.get(card, card)] for card in range(36))
    other = play_all(start(board, MODES["two"]), game.events)
    assert step(other, [level] * 2, seed).events == step(game, [level] * 2, seed).events


@pytest.mark.parametrize("level", LEVELS)
def test_a_tap_hurries_the_computer_but_never_chooses_for_it(device, level):
    def events(tapped):
        tab = device.another().open(f"pairs=8&deal=4&mode=computer&level={level}")
        tab.ask("prepare")
        tab.miss()
        flips = []
        while tab.view["locked"]:
            assert tab.view["wait"] >= 900
            tapped(tab)
            flips.append(tab.view["turn_cards"])
            tab = tab.reloaded()
        assert (tab.view["seat"], tab.view["phase"]) == (0, "ready")
        return flips

    by_timer = events(lambda tab: tab.ask("tick", ticket=tab.view["ticket"]))
    assert len(by_timer) >= 4
    assert events(lambda tab: tab.tap(15)) == by_timer


def test_starts_alternate_and_only_a_game_that_was_played_counts(device):
    tab = device.open("mode=computer")
    starters = []
    for _ in range(4):
        tab = tab.reloaded()
        starters.append(tab.view["seat"])
        while tab.view["locked"]:
            tab.tap(None)
        tab.tap(tab.states.index("down"))
        tab.ask("new_deal")
        tab.ask("new_deal")
    assert (tab.view["level"], starters) == ("normal", [0, 1, 0, 1])
