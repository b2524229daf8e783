from memory_match.decks.deck import Aids, Face, Row, make_deck
from memory_match.decks.serialize import to_link

WORDS = [(f"word {number}", f"palabra {number}") for number in range(9)]


def link(rest="", **aids):
    rows = [Row(1, Face(first), Face(second)) for first, second in WORDS]
    deck = make_deck("Words", rows, ("en", "es"), Aids(**aids))
    return f"cards={to_link(deck)}&pairs=4&deal=7{rest}"


def faces_on_board(tab):
    tab.ask("change_settings", changes={"gentle_cards": "open"})
    return [card["face"] for card in tab.view["cards"]]


def test_a_deck_without_aids_gives_away_no_sides(device):
    aids = device.open(link()).ask("learning_aids")
    assert aids == {"backs": [], "study_before": False, "study_after": False}


def test_backs_follow_the_sides(device):
    tab = device.open(link("&mode=gentle", backs=True))
    sides = [int(face["language"] == "es") for face in faces_on_board(tab)]
    assert tab.ask("learning_aids")["backs"] == sides


def test_the_pairs_are_the_boards_in_the_decks_order(device):
    tab = device.open(link("&mode=gentle"))
    dealt = {face["text"] for face in faces_on_board(tab)}
    listed = [(first["text"], second["text"]) for first, second in tab.ask("dealt_pairs")]
    assert listed == [pair for pair in WORDS if pair[0] in dealt]
    assert len(listed) == 4


def test_study_comes_only_before_the_first_flip(device):
    tab = device.open(link(study=True))
    assert tab.ask("learning_aids")["study_before"]
    tab.ask("tap", card=0)
    resumed = device.open(link(study=True)).ask("learning_aids")
    assert (resumed["study_before"], resumed["study_after"]) == (False, True)


def test_the_lock_keeps_study_out_of_gentle_mode_alone(device):
    tab = device.open(link("&mode=gentle", study=True))
    tab.ask("change_settings", changes={"controls_locked": True})
    assert not tab.ask("learning_aids")["study_before"]
    tab.go(link(study=True))
    assert tab.ask("learning_aids")["study_before"]
