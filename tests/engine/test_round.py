"""The rules of one round of Learn."""

import random

import pytest

from tests.engine.learning import learning, words


def first_cards(prompts):
    return {prompt for prompt in prompts if prompt.startswith("word")}


def test_a_round_asks_the_first_eight_pairs_both_ways(device):
    pairs = words(30)
    learner = learning(device, pairs)
    assert len(learner.faces) == 6
    assert sorted(learner.finish()) == sorted(face for pair in pairs[:8] for face in pair)
    ending = learner.view["ending"]
    assert [(a["text"], b["text"]) for a, b in ending["learnt"]] == pairs[:8]
    assert ending["standing"] == {"known": 8, "learning": 0, "new": 22, "due": 0}
    assert (learner.view["prompt"], learner.view["cards"], ending["again"]) == (None, [], [])


def test_a_few_pairs_are_not_left_for_a_round_of_their_own(device):
    assert len(learning(device, words(12)).finish()) == 24


def test_a_pair_is_known_only_once_it_is_right_both_ways(device):
    learner = learning(device, words(8))
    for _ in range(8):
        learner.answer(learner.right_card)
    assert learner.standing()[:3] == (0, 8, 0)
    learner.answer(learner.right_card)
    assert learner.standing()[:3] == (1, 7, 0)


@pytest.mark.parametrize("how", ["miss", "show me"])
def test_the_right_card_is_marked_must_be_tapped_and_comes_back(device, how):
    learner = learning(device, words(20))
    tab, prompt, right, wrong = learner.tab, learner.prompt, learner.right_card, learner.wrong_card
    assert tab.view["marked"] is None
    if how == "miss":
        tab.tap(wrong)
        assert tab.outcomes == [("missed", wrong), ("marked", right)]
    else:
        tab.ask("hint")
        assert tab.outcomes == [("marked", right)]
    before = tab.view
    tab.tap(wrong, None, 99)
    tab.ask("hint")
    tab.ask("tick", ticket=tab.view["ticket"])
    assert (tab.view, tab.view["marked"], tab.view["wait"]) == (before, right, None)
    learner.answer(right)
    assert prompt in learner.finish()
    assert [a["text"] for a, _ in tab.view["ending"]["again"]] == [prompt]
    assert learner.standing() == (7, 1, 12, 1)


def test_a_tap_while_the_answer_shows_only_goes_on(device):
    learner = learning(device, words(20))
    tab = learner.tab
    tab.tap(learner.right_card)
    ticket = tab.view["ticket"]
    assert tab.view["locked"]
    tab.tap(0)
    assert (tab.outcomes, tab.view["answers"], tab.view["number"]) == ([("asked",)], [True], 1)
    tab.tap(learner.right_card)
    tab.ask("tick", ticket=ticket)
    assert tab.view["locked"]


def test_a_player_who_is_never_right_still_finishes(device):
    learner = learning(device, words(20))
    while not learner.view["ending"]:
        learner.answer(learner.wrong_card)
    assert 32 <= learner.view["questions"] <= 40
    assert learner.standing() == (0, 8, 12, 8)


def test_wrong_cards_are_from_the_same_column_and_not_yet_known(device):
    learner = learning(device, words(30))
    known = {face for prompt in learner.finish() for face in learner.partners[prompt]}
    learner.tab.ask("new_deal")
    while not learner.view["ending"]:
        assert known.isdisjoint(learner.faces)
        assert len(first_cards(learner.faces)) == (0 if first_cards([learner.prompt]) else 6)
        if not first_cards([learner.prompt]):
            known |= {learner.prompt, *learner.partners[learner.prompt]}
        learner.answer(learner.right_card)


def test_the_right_card_has_no_favourite_place(device):
    learner, places = learning(device, words(40)), []
    for _ in range(5):
        while not learner.view["ending"]:
            places.append(learner.right_card)
            learner.answer(places[-1])
        learner.tab.ask("new_deal")
    assert all(5 <= places.count(place) <= 25 for place in range(6))


GENDERS = [(f"noun {number}", ("der", "die", "das")[number // 20]) for number in range(60)]
TABLES = [(f"{a} × {b}", str(a * b)) for a in range(1, 7) for b in range(1, 7)]
SYNONYMS = [("happy", "feliz"), ("glad", "contento"), ("happy", "contento"), *words(3)]


@pytest.mark.parametrize("pairs", [GENDERS, TABLES, SYNONYMS], ids=["genders", "sums", "synonyms"])
def test_exactly_one_card_is_ever_right(device, pairs):
    learner, dice = learning(device, pairs), random.Random(1)
    for _ in range(3):
        while not learner.view["ending"]:
            assert len(set(learner.faces)) == len(learner.faces) >= 3
            # `right_card` fails unless exactly one card is a partner of the prompt.
            learner.answer(dice.choice([learner.right_card] * 4 + [learner.wrong_card]))
        learner.tab.ask("new_deal")


def test_an_equal_number_is_never_a_wrong_card(device):
    learner = learning(device, [("half", "0.5"), ("one in two", "1/2"), *words(2)])
    while not learner.view["ending"]:
        assert not {"0.5", "1/2"} <= set(learner.faces)
        assert not (learner.prompt == "half" and "1/2" in learner.faces)
        learner.answer(learner.right_card)


def test_twins_ask_for_the_same_one(device):
    tab = device.open("mode=learn")
    assert tab.view["twins"]
    while not tab.view["ending"]:
        tab.tap([card["face"] for card in tab.view["cards"]].index(tab.view["prompt"]), None)
    assert tab.view["ending"]["standing"]["known"] == 8


def test_the_pairs_of_a_round_play_face_down(device):
    learner = learning(device, words(30))
    learner.finish()
    asked = set(learner.another_round())
    tab = learner.tab
    tab.ask("play_face_down")
    for each in (tab, tab.reloaded()):
        dealt = {face["text"] for pair in each.ask("dealt_pairs") for face in pair}
        assert (dealt, each.view["mode"]["name"], each.view["from_round"]) == (asked, "solo", True)
    assert "only=9-10-11-12-13-14-15-16" in tab.view["link"]
    tab.pool = 30
    shared = tab.finish().ask("shared_result", name="")["link"]
    friend = device.another()
    friend.site = device.site
    assert friend.open(shared).ask("dealt_pairs") == tab.ask("dealt_pairs")
    tab.ask("new_deal")
    assert {face["text"] for pair in tab.ask("dealt_pairs") for face in pair} == asked


def test_a_face_down_game_leaves_out_pairs_that_conflict(device):
    learner = learning(device, SYNONYMS)
    learner.finish()
    learner.tab.ask("play_face_down")
    assert learner.view["pairs"] == 4


@pytest.mark.parametrize("only", ["", "3", "0-1", "1-1", "a-b", "1,2"])
def test_a_bad_choice_of_pairs_is_refused(device, only):
    assert device.open(f"only={only}").refusal == "link_only"


def test_a_choice_of_pairs_that_the_deck_has_lost_is_dealt_as_usual(device):
    view = device.open("only=1-2-99&deal=5").view
    assert view["link"] == "pairs=3&deal=5&mode=solo&deck=shapes"


def test_a_site_with_only_learn_has_no_face_down_game(device):
    device.site["offering"] = {"modes": ["learn"], "mode": "learn"}
    tab = device.open()
    while not tab.view["ending"]:
        tab.tap(tab.view["marked"] or 0)
    assert not tab.view["ending"]["face_down"]


def test_a_request_about_a_game_is_refused_during_a_round(device):
    tab = device.open("mode=learn")
    before = tab.view
    for action in ("replay", "prepare", "challenge", "best_move"):
        tab.ask(action)
        assert (tab.refusal, tab.view) == ("bad_request", before)


def test_a_card_that_lists_the_answer_among_others_is_never_a_wrong_card(device):
    alike = [("pretty", "bonito, lindo"), ("beautiful", "Bonito"), ("car", "coche / carro")]
    pairs = [*alike, ("automobile", "coche"), ("half", "1/2"), ("third", "1/3")]
    learner = learning(device, pairs)
    while not learner.view["ending"]:
        assert len(learner.faces) == (6 if learner.prompt in (*pairs[4], *pairs[5]) else 5)
        learner.answer(learner.right_card)
    learner.tab.ask("play_face_down")
    assert learner.view["pairs"] == 4


def test_an_ending_tells_what_was_learnt_from_what_was_remembered(device):
    learner = learning(device, words(8))
    learner.finish(missing={"word 3"})
    learner.another_round()
    assert [len(learner.view["ending"][kind]) for kind in ("learnt", "remembered")] == [1, 7]
