"""A site that opens on its own game, and leaves some of the rest out."""

import pytest

from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from memory_match.rules.dealer import deal


def deck_of(title, count):
    return make_deck(
        title, [Row(str(n), Face(f"{title} {n}"), Face(f"No. {n}")) for n in range(count)]
    )


SHIPS, KNOTS, STRANGER = deck_of("Ships", 9), deck_of("Knots", 6), deck_of("Rude", 3)
STRANGERS_LINK = f"cards={serialize.to_link(STRANGER)}"


def configure(device, **offering):
    decks = {"ships": serialize.to_text(SHIPS), "knots": serialize.to_text(KNOTS)}
    device.site = {"decks": decks, "home": "ships", "offering": offering}


def game(tab):
    view = tab.view
    return view["deck"]["title"], view["pairs"], view["mode"]["name"], view["level"]


def test_a_fresh_device_gets_the_opening_game_and_then_its_own_choice(device):
    configure(device, pairs=5, mode="computer", level="easy")
    assert game(device.open()) == ("Ships", 5, "computer", "easy")
    assert game(device.open("deal=1")) == ("Ships", 5, "solo", "")
    assert game(device.open("deck=knots")) == ("Knots", 6, "solo", "")
    assert device.open("pairs=9&mode=two").launch == "pairs=9&mode=two&deck=ships"
    assert game(device.open()) == ("Ships", 9, "two", "")


def test_without_solo_a_link_with_no_mode_means_the_opening_one(device):
    configure(device, modes=["gentle", "teams"], mode="teams", teams=4, daily_deck="")
    assert device.open("deal=1").view["teams"] == 4
    tab = device.open("deal=1&teams=3")
    assert tab.view["teams"] == 3
    tab.ask("open_daily")
    assert tab.refusal == "daily_not_offered"


@pytest.mark.parametrize(
    ("link", "refusal"),
    [
        ("mode=two", "mode_not_offered"),
        ("mode=chess", "mode_not_offered"),
        ("deck=shapes", "deck_not_offered"),
        ("deck=farm-twins", "deck_not_offered"),
        (STRANGERS_LINK, "deck_not_offered"),
    ],
)
def test_a_link_to_what_is_left_out_is_refused_and_there_is_still_a_game(device, link, refusal):
    configure(device, modes=["solo"], editor=False, withheld=["shapes", "farm-twins"])
    tab = device.open(link)
    assert (tab.refusal, game(tab)) == (refusal, ("Ships", 9, "solo", ""))
    assert not device.keys("deck")


def test_what_is_left_out_stays_stored_and_comes_back(device):
    configure(device)
    for link in ("mode=two", "deck=shapes", STRANGERS_LINK):
        device.open(link).tap(0)
    kept = {key: device.storage[key] for kind in ("game", "cards") for key in device.keys(kind)}

    configure(device, modes=["solo"], editor=False, withheld=["shapes"], featured=["knots"])
    tab = device.open()
    assert (game(tab), tab.warnings) == (("Ships", 9, "solo", ""), [])
    assert tab.ask("unfinished_games") == []
    assert [deck["title"] for deck in tab.ask("list_decks")["decks"]] == ["Knots", "Ships"]
    tab.ask("new_game", deck=SHIPS.id, pairs=4, mode="two", level="easy")
    assert tab.refusal == "mode_not_offered"
    assert kept.items() <= device.storage.items()

    configure(device)
    assert len(device.open("deal=1").ask("unfinished_games")) == 3


def test_the_daily_is_dealt_from_the_sites_deck(device):
    configure(device, daily_deck="knots", daily_pairs=4)
    for device.date in (20270115, 20270116):
        tab = device.open()
        tab.pool = 6
        tab.ask("open_daily")
        assert game(tab) == ("Knots", 4, "solo", "")
        tab.finish()
    assert tab.standing() == {"score": 4, "finished": True, "streak": 2}
    assert [day["state"] for day in tab.ask("daily_week")["days"][-3:]] == ["open", "done", "done"]


def test_a_streak_and_its_results_outlast_a_change_of_the_daily_deck_or_size(device):
    results = []
    for device.date, deck, pairs in ((20270113, "knots", 4), (20270114, "knots", 5)):
        configure(device, daily_deck=deck, daily_pairs=pairs)
        tab = device.open()
        tab.pool = 6
        tab.ask("open_daily")
        results.append(tab.finish().view["id"])
    device.date = 20270115
    configure(device)
    tab = device.open()
    tab.ask("open_daily")
    tab.tap(0)
    configure(device, daily_deck="knots", daily_pairs=6)
    tab = device.open()
    assert (tab.view["pairs"], tab.view["daily"]["today"]) == (18, True)
    assert tab.finish().ask("achievements")["streak"] == 3
    assert [day["score"] for day in tab.ask("daily_week")["days"][-3:]] == [4, 5, 18]
    tab.ask("open_daily", date=20270113)
    assert tab.view["id"] == results[0]


def test_once_a_site_has_no_daily_an_old_one_goes_on_as_an_ordinary_game(device):
    configure(device)
    tab = device.open()
    tab.ask("open_daily")
    tab.miss()
    tab.tap(None)
    configure(device, daily_deck="")
    tab = device.open()
    assert (tab.view["pairs"], tab.view["score"], tab.view["daily"]) == (18, 1, None)
    assert tab.finish().ask("achievements")["streak"] == 0
    assert (tab.ask("daily_week"), tab.refusal, tab.warnings) == (None, None, [])


def test_a_deck_of_six_pairs_gives_a_new_board_each_day_of_a_year():
    dates = [20270000 + 100 * month + day for month in range(1, 13) for day in range(1, 32)]
    assert len({deal(date, 6, 6) for date in dates}) == len(dates)
