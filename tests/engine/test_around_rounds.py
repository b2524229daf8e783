"""What the menu, Cards, New game and Records are told about Learn."""

from memory_match_site.vocabulary import catalogue
from tests.engine.learning import deck_text, learning, words


def begun(device):
    learner = learning(device, words(12))
    learner.answer(learner.right_card)
    return learner, learner.tab, learner.view["deck"]["id"]


def studied(tab, deck):
    listed = [each["id"] for each in tab.ask("list_decks")["studied"]]
    return listed, tab.ask("choose_deck", deck=deck)["studied"]


def test_a_deck_is_studied_from_its_first_answer_until_it_is_started_afresh(device):
    learner = learning(device, words(12))
    tab, deck = learner.tab, learner.view["deck"]["id"]
    assert studied(tab, deck) == ([], False)
    learner.answer(learner.wrong_card)
    assert studied(tab, deck) == ([deck], True)
    assert tab.ask("statistics")["studied"] == 1
    tab.ask("start_afresh", deck=deck)
    assert studied(tab, deck) == ([], False)


def test_a_round_that_was_left_is_listed_without_a_read_until_it_ends(device):
    learner, tab, deck = begun(device)
    assert tab.ask("unfinished_round") is None
    tab.go("deck=shapes")
    fresh = device.open()
    read = set(fresh.read)
    assert fresh.ask("unfinished_round") == {"deck": deck, "title": "Words"}
    assert set(fresh.read) == read

    tab.ask("new_game", deck=deck, pairs=None, mode="learn")
    assert learner.view["answers"] == [True]
    learner.finish()
    tab.go("deck=shapes")
    assert tab.ask("unfinished_round") is None


def test_a_round_is_listed_until_its_deck_is_started_afresh(device):
    _, tab, deck = begun(device)
    tab.go("deck=shapes")
    device.site |= {"decks": {"words": deck_text(words(12)[::-1])}}
    assert device.open().ask("unfinished_round")
    tab.ask("start_afresh", deck=deck)
    assert tab.ask("unfinished_round") is None


def test_a_site_without_learn_shows_none_of_it(device):
    *_, deck = begun(device)
    device.site["offering"] = {"modes": ["solo"]}
    tab = device.open()
    assert studied(tab, deck) == ([], False)
    assert (tab.ask("unfinished_round"), tab.ask("studied_decks")) == (None, [])


def test_a_theme_names_its_twins_and_its_words(device):
    device.site["catalogue"] = catalogue(["shapes", "farm"], [])
    device.site["decks"] = {"words": deck_text(words(4))}
    tab = device.open()
    for twins, with_words in (("shapes", "shapes-words"), ("farm-twins", "farm-words")):
        chosen = [tab.ask("choose_deck", deck=name) for name in (twins, with_words)]
        kinds = {"twins": chosen[0]["id"], "words": chosen[1]["id"]}
        assert [each["kinds"] for each in chosen] == [kinds, kinds]
    assert tab.ask("choose_deck", deck="words")["kinds"] is None
