from collections import Counter
from string import ascii_uppercase

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_match.decks.shapes import SHAPE_NAMES
from memory_match.rules.boards import STANDARD_PAIRS, grid
from memory_match.rules.dealer import DEAL_COUNT, deal, sides
from memory_match.rules.rng import SplitMix64

# A deal is for good. If one of these fails, fix the dealer, never the sample.
ORDER = (
    "star heart moon lightning cloud tree tulip cherries fish duck cat butterfly "
    "rabbit turtle house key anchor umbrella boat rocket crown bell note cup"
)
PINNED = [
    (0, 8, "UGDMAQGBADMQBJJU"),
    (1, 8, "IMRLVETRMTIVDDLE"),
    (4294967295, 8, "JFDRERIEVIOFJVOD"),
    (7, 10, "GDMWFFBBDQRMARQGWKKA"),
    (20270131, 15, "CUVCXIVEWNFKULAMKAIFLHHEJMXNWJ"),
    (12345, 18, "XSOAMGUWMGLSWNFTOKNRHHCXVLATCRUFJVJK"),
    (3, 2, "EDDE"),
    (99, 7, "WBOLOKRLKJWRJB"),
    (2147483648, 24, "NCJEAABOXOSMIIDPMLFBHQGXEWVDQCRSGKRWUUNJTVKPTFHL"),
]


def test_the_order_of_the_shapes_is_pinned():
    assert " ".join(SHAPE_NAMES) == ORDER


@pytest.mark.parametrize(("number", "pairs", "letters"), PINNED)
def test_pinned_boards(device, number, pairs, letters):
    tab = device.open(f"pairs={pairs}&deal={number}").finish()
    shown = [card["face"]["text"] for card in tab.view["cards"]]
    assert shown == [SHAPE_NAMES[ascii_uppercase.index(letter)] for letter in letters]


def test_pinned_boards_of_other_decks():
    board = deal(5, 4, 1000)
    assert (board, sides(5, board), deal(5, 3, 3)) == (
        (90, 90, 228, 988, 529, 228, 529, 988),
        (0, 1, 1, 0, 0, 0, 1, 1),
        (2, 0, 1, 2, 1, 0),
    )


def test_the_generator_is_splitmix64():
    assert SplitMix64(0).below(2**64) == 0xE220A8397B1DCDAF


def test_standard_grids():
    assert [grid(pairs) for pairs in STANDARD_PAIRS] == [(4, 4), (4, 5), (5, 6), (6, 6)]
    assert [grid(pairs) for pairs in (2, 3, 7, 24)] == [(2, 2), (2, 3), (3, 5), (6, 8)]


@given(st.integers(0, DEAL_COUNT - 1), st.integers(2, 24), st.integers(0, 976))
def test_each_pair_is_dealt_once_with_both_its_faces(number, pairs, spare):
    board = deal(number, pairs, pairs + spare)
    assert list(Counter(board).values()) == [2] * pairs
    assert max(board) < pairs + spare
    assert len(set(zip(board, sides(number, board), strict=True))) == 2 * pairs


def assert_even(counts, chance, trials):
    """No count strays five standard deviations, which a fair dealer does once in 1.7 million."""
    spread = np.sqrt(trials * chance * (1 - chance))
    assert np.abs(np.asarray(counts) - trials * chance).max() < 5 * spread


@pytest.mark.parametrize("pairs", STANDARD_PAIRS)
def test_no_board_repeats_and_none_is_favoured(pairs):
    deals = 200_000
    dealt = [bytes(deal(number, pairs, 24)) for number in range(deals)]
    assert len(set(dealt)) == deals

    boards = np.frombuffer(b"".join(dealt), np.uint8).reshape(deals, -1)
    cards = range(2 * pairs)
    assert_even([np.bincount(boards[:, card], minlength=24) for card in cards], 1 / 24, deals)
    partners = [(boards[:, a] == boards[:, b]).sum() for a in cards for b in range(a)]
    assert_even(partners, 1 / (2 * pairs - 1), deals)
    assert_even((boards[1:] == boards[:-1]).sum(axis=0), 1 / 24, deals - 1)


def test_either_face_of_a_pair_comes_first_equally_often():
    deals = 5000
    shown = np.array([sides(number, deal(number, 4, 4)) for number in range(deals)])
    assert_even(shown.sum(axis=0), 1 / 2, deals)
