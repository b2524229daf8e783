"""Independent routes to the odds must all arrive at the same numbers."""

from collections import Counter
from fractions import Fraction
from math import prod, sqrt

import numpy as np
import pytest

from memory_match.analysis import par as engine
from memory_match.analysis.perfect_recall import turns_to_clear
from memory_match.rules.boards import STANDARD_PAIRS
from memory_match_site.odds import chain, matrices, sweep
from memory_match_site.odds.chances import Chance
from memory_match_site.pages import odds_data
from memory_match_site.pages.figures import measured_turns
from tests.reference import REFERENCE


def closely(expected):
    """With no absolute tolerance, so that tiny chances are checked too."""
    return pytest.approx(expected, rel=1e-11, abs=0)


def every_deal(cards):
    """Each way of pairing up the cards, as a map from card to pair. All are equally likely."""
    if not cards:
        yield {}
        return
    first, *others = cards
    for partner in others:
        for rest in every_deal([card for card in others if card != partner]):
            yield {first: first, partner: first} | rest


@pytest.mark.parametrize("pairs", REFERENCE["chains"])
def test_the_states_and_transition_matrix_match_the_reference(pairs):
    expected = REFERENCE["chains"][pairs]
    assert [list(state) for state in chain.states(int(pairs))] == expected["states"]
    assert matrices.transition_matrix(int(pairs), object).tolist() == [
        list(map(Fraction, row)) for row in expected["matrix"]
    ]


@pytest.mark.parametrize("pairs", [1, 2, 5, 12])
def test_the_chain_is_stochastic_sparse_and_triangular(pairs):
    transition = matrices.transition_matrix(pairs, object)
    transient = matrices.transient_matrix(pairs)
    assert len(transition) == pairs**2 + 1
    assert set(transition.sum(axis=1)) == {1}
    assert not np.tril(transient).any()
    assert np.count_nonzero(transient, axis=1).max() <= 4


def test_a_state_first_occurs_in_its_smallest_game():
    first_seen = {}
    for pairs in range(1, 25):
        first_seen = dict.fromkeys(chain.states(pairs), pairs) | first_seen
    assert {state: state.smallest_game for state in first_seen} == first_seen


def test_the_fundamental_matrix_is_the_inverse():
    transient = matrices.transient_matrix(12)
    inverse = np.linalg.inv(np.identity(len(transient)) - transient)
    np.testing.assert_allclose(matrices.fundamental_matrix(12), inverse, atol=1e-14)


def test_each_row_of_the_fundamental_matrix_sums_to_the_engines_turns_left():
    positions = [
        engine.Position(state.hidden, state.singles, state.knows_pair)
        for state in chain.states(11)[:-1]
    ]
    row_sums = matrices.fundamental_matrix(11, object).sum(axis=1)
    assert row_sums.tolist() == list(map(engine.turns_left, positions))


@pytest.mark.parametrize("pairs", REFERENCE["mean_turns"])
def test_expected_turns_match_the_reference(pairs):
    assert sweep.expected_turns(int(pairs)) == closely(REFERENCE["mean_turns"][pairs]["float"])


@pytest.mark.parametrize("pairs", REFERENCE["miss_distributions"])
def test_miss_chances_match_the_reference(pairs):
    expected = [chance["float"] for chance in REFERENCE["miss_distributions"][pairs].values()]
    assert sweep.miss_chances(int(pairs)).tolist() == closely(expected)


def test_the_sweep_agrees_with_the_engines_recurrence():
    for pairs in range(1, 61):
        assert sweep.expected_turns(pairs) == closely(float(engine.par(pairs)))
        assert sweep.miss_chances(pairs).tolist() == closely(list(engine.miss_chances(pairs)))


@pytest.mark.parametrize("pairs", range(1, 6))
def test_every_deal_played_out_gives_the_same_odds(pairs):
    cards = list(range(2 * pairs))
    turns = Counter(turns_to_clear(tuple(map(deal.get, cards))) for deal in every_deal(cards))
    deals = turns.total()
    shares = [turns[pairs + misses] / deals for misses in range(pairs)]
    assert deals == prod(range(1, 2 * pairs, 2))
    assert sweep.miss_chances(pairs).tolist() == closely(shares)
    mean = Fraction(sum(turns.elements()), deals)
    assert matrices.fundamental_matrix(pairs, object)[0].sum() == mean


def test_the_measured_table_is_within_sampling_error():
    for pairs, turns in zip(STANDARD_PAIRS, measured_turns(), strict=True):
        assert abs(turns.mean() - sweep.expected_turns(pairs)) < 4 * turns.std() / sqrt(len(turns))
        shares = np.bincount(turns - pairs, minlength=pairs) / len(turns)
        np.testing.assert_allclose(shares, sweep.miss_chances(pairs), atol=2 / sqrt(len(turns)))


def test_the_largest_game_is_consistent_and_near_the_asymptote():
    pairs = sweep.MAX_PAIRS
    chances, turns = sweep.miss_chances(pairs), sweep.expected_turns(pairs)
    assert chances.min() >= 0
    assert chances.sum() == closely(1)
    assert pairs + chances @ np.arange(pairs) == closely(turns)
    assert 0.03 < pairs * (odds_data.asymptotic_turns(pairs) - turns) < 0.05


@pytest.mark.parametrize(
    ("pairs", "allowed", "percent", "whole", "rarity"),
    [
        (1, 0, "100%", 100, None),
        (3, 1, "60.00%", 60, None),
        (8, 0, "<0.01%", 0, ("rare_win", 2_027_025)),
        (8, 4, "55.02%", 55, None),
        (8, 7, "100%", 100, None),
        (8, 70, "100%", 100, None),
        (40, 38, ">99.99%", 99, ("remote_loss", 10**12)),
        (200, 0, "<0.01%", 0, ("remote_win", 10**12)),
    ],
)
def test_only_a_certainty_shows_as_one(pairs, allowed, percent, whole, rarity):
    chance = Chance.at_most(allowed, sweep.miss_chances(pairs).tolist())
    assert (chance.percent(), chance.whole_percent, chance.rarity()) == (percent, whole, rarity)
