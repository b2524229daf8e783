from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from memory_match.rules.clashes import largest_board, without_clashes
from memory_match.rules.dealer import deal

TIMES_TABLES = [(1000 + 12 * a + b, a * b) for a in range(1, 13) for b in range(1, 13)]


def decks(firsts, seconds):
    return st.lists(st.tuples(firsts, seconds), min_size=2, max_size=11, unique=True)


def are_apart(looks, pairs):
    faces = [face for pair in pairs for face in set(looks[pair])]
    return len(faces) == len(set(faces))


@given(decks(st.integers(0, 5), st.integers(6, 11)))
def test_two_separate_columns_fill_the_largest_board_there_is(looks):
    sizes = range(1, len(looks) + 1)
    possible = [
        n for n in sizes if any(are_apart(looks, c) for c in combinations(range(len(looks)), n))
    ]
    assert largest_board(looks) == max(possible)


@given(decks(st.integers(0, 8), st.integers(0, 8)), st.integers(0, 2**32 - 1))
def test_every_size_on_offer_deals_without_a_clash_and_moves_no_card(looks, number):
    for pairs in range(2, largest_board(looks) + 1):
        board = deal(number, pairs, len(looks))
        shown = without_clashes(board, number, looks)
        assert are_apart(looks, set(shown))
        assert list(map(shown.index, shown)) == list(map(board.index, board))
        assert shown == board or not are_apart(looks, set(board))


def test_a_deal_with_stand_ins_is_pinned():
    """A deal is for good. If this fails, fix the dealer, never the sample."""
    board = deal(7, 24, 144)
    shown = without_clashes(board, 7, TIMES_TABLES)
    assert {pair: other for pair, other in zip(board, shown, strict=True) if pair != other} == {
        111: 7,
        86: 83,
        114: 89,
        2: 91,
    }
