from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_match.analysis.review import Mistake, in_tenths, review
from memory_match.api.review import review_view
from memory_match.rules.dealer import deal
from memory_match.rules.game import CONTINUE, HINT, Paused, hint_events, play, play_all, start
from tests.engine.layouts import every_layout
from tests.reference import REFERENCE


def played(board, events):
    game = start(tuple(map(ord, board)) if isinstance(board, str) else board)
    for event in events:
        game = play(game, event)
        if isinstance(game.phase, Paused):
            game = play(game, CONTINUE)
    return game


@pytest.mark.parametrize("example", REFERENCE["reviews"], ids=lambda example: example["name"])
def test_worked_examples(example):
    game = played(example["board"], [HINT if e == ["partner"] else e for e in example["events"]])
    parts, steps = review(game)
    totals = [example["par"], *(example["totals"][name] for name in ("luck", "mistake", "hint"))]
    assert (game.score, parts) == (example["turns"], tuple(map(Fraction, totals)))
    score = 0
    for step, flip in zip(steps, example["flips"], strict=True):
        score += flip["charged"]
        assert (list(step.before), list(step.after)) == (flip["before"], flip["after"])
        assert step.cost == Fraction(flip["mistake"]) + Fraction(flip["hint"])
        assert step.luck == Fraction(flip["luck"])
        assert step.projected == score + Fraction(flip["value_after"])


@given(st.integers(2, 12), st.randoms(use_true_random=True))
def test_the_parts_sum_to_the_score_exactly_and_when_rounded(pairs, random):
    game = start(deal(random.getrandbits(32), pairs, 24))
    while not game.over:
        if isinstance(game.phase, Paused):
            game = play(game, CONTINUE)
        elif random.random() < 0.1:
            game = play_all(game, hint_events(game))
        else:
            game = play(game, random.choice(list(filter(game.can_flip, range(2 * pairs)))))
    parts, steps = review(game)
    assert sum(parts) == game.score
    assert all(step.cost >= 0 for step in steps)
    tenths = in_tenths(parts)
    assert sum(tenths) == 10 * game.score
    assert tenths[0] == round(10 * parts.par)
    for shown, exact in zip(tenths, parts, strict=True):
        assert abs(shown - 10 * exact) < 1
        assert exact or not shown
    turns = review_view(game, review(game))["turns"]
    assert sum(turn["cost_tenths"] for turn in turns) == tenths[2]
    for turn in turns:
        exact = sum(step.cost for step in steps if step.mistake and step.turn == turn["number"])
        assert abs(turn["cost_tenths"] - 10 * exact) < 1
        for mistake in turn["mistakes"]:
            if mistake["kind"] in ("forgot_partner", "seen_first", "seen_second"):
                assert mistake["card"] in turns[mistake["seen_on"] - 1]["cards"]


def test_luck_averages_zero_even_for_a_poor_player():
    # The identity holds whatever is called luck. This holds only if the expectations are right.
    total = 0
    for board in every_layout(4):
        game = played(board, range(6))
        for first in range(8):
            for second in range(7, first, -1):
                if game.can_flip(first) and game.can_flip(second):
                    game = played(
                        board, [*(e for e in game.events if e != CONTINUE), first, second]
                    )
        assert game.over
        total += review(game).parts.luck
    assert total == 0


@pytest.mark.parametrize(
    ("board", "events"),
    [
        pytest.param("ABCABC", [0, 1, 2, 3, 4, 1, 0, 3, 5, 2], id="a known pair left for later"),
        pytest.param("ABAB", [0, 1, 2, 0, 1, 3], id="the one single, with one card unseen"),
    ],
)
def test_a_tie_with_best_play_is_no_mistake(board, events):
    parts, steps = review(played(board, events))
    assert parts.mistakes == 0
    assert not any(step.mistake for step in steps)


@pytest.mark.parametrize(
    ("events", "mistake"),
    [
        ([0, 1, 3, 2], Mistake("forgot_partner", 0, 1)),
        ([0, 1, 1], Mistake("seen_first", 1, 1)),
        ([0, 1, 2, 0], Mistake("seen_second", 0, 1)),
        ([0, HINT, 1], Mistake("ignored_hint", 3, 1)),
    ],
)
def test_a_mistake_says_what_was_forgotten(events, mistake):
    assert [step.mistake for step in review(played("ABCABC", events)).steps if step.mistake] == [
        mistake
    ]


@pytest.mark.parametrize(
    ("events", "mistake"),
    [
        ([1, 6, 2, HINT, 0, 2, 5], Mistake("forgot_partner", 6, 1)),
        ([4, HINT, 6, 3, 0], Mistake("marked_second", 0, 1)),
    ],
)
def test_a_card_that_a_hint_marked_was_not_seen_on_that_turn(events, mistake):
    assert review(played("ABCDABCD", events)).steps[-1].mistake == mistake


def test_the_page_gets_turns_mistakes_and_a_place_in_the_distribution(device):
    shown = device.open("pairs=8&deal=1").finish(misses=5).view["ending"]["review"]
    assert sum(shown["parts"].values()) == pytest.approx(13)
    assert [turn["matched"] for turn in shown["turns"]] == [False] * 5 + [True] * 8
    assert shown["turns"][-1]["projected"] == 13
    costs = [shown["turns"][number - 1]["cost_tenths"] for number in shown["costliest"]]
    assert costs == sorted((turn["cost_tenths"] for turn in shown["turns"]), reverse=True)[:3]
    assert shown["as_good_as"] == pytest.approx(1 - 0.5502, abs=1e-4)
