import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")
KEY = "game:shapes:8:1:solo"


def test_format_1_opens_whole(device):
    """The samples are what a release stored. Never rewrite them; add new ones beside them."""
    device.storage = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    tab = device.open("pairs=8&deal=1")
    assert (tab.view["score"], tab.view["hints"], tab.view["phase"]) == (3, 1, "paused")
    assert (tab.states.count("matched"), tab.view["pause"]) == (2, "long")
    games = tab.ask("unfinished_games")
    assert {(game["mode"], game["title"]) for game in games} == {
        ("computer", ""),
        ("computer", "Pets"),
    }
    assert tab.ask("daily_standing") == {"score": 20, "finished": True, "streak": 1}
    assert [board["best"] for board in tab.ask("statistics")["boards"]] == [20]
    assert device.open("pairs=18&deal=20270115&mode=two").view["replay"]
    assert tab.warnings == []


def test_format_1_files_and_links_open_whole(device):
    tab = device.open()
    added = tab.ask("import_records", text=(SAMPLES / "records-1.json").read_text("utf-8"))
    assert added == {"added": 1, "repeated": 0}
    read = tab.ask("read_deck_file", text=(SAMPLES / "deck-1.json").read_text("utf-8"))
    assert [cell["text"] for cell in read["draft"]["rows"][0]] == ["a dot", "punto"]
    assert (
        tab.ask("check_deck", draft=read["draft"], pictures=list(read["pictures"]))
        == "86cba7308f4109a2"
    )
    tab.go((SAMPLES / "link-1.txt").read_text("utf-8").strip())
    tab.pool = 2
    assert [card["face"]["text"] for card in tab.finish().view["cards"]] == [
        "dog",
        "cat",
        "gato",
        "perro",
    ]


def changed(**fields):
    return lambda text: json.dumps(json.loads(text) | fields)


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (lambda text: text[:-9], "stored_damaged"),
        (lambda _: "", "stored_damaged"),
        (lambda _: "[]", "stored_damaged"),
        (lambda _: "[" * 100_000, "stored_damaged"),
        (lambda _: '{"format":' + "9" * 5000 + "}", "stored_damaged"),
        (changed(events=[0, 0]), "stored_damaged"),
        (changed(events=[True]), "stored_damaged"),
        (changed(events=[{}]), "stored_damaged"),
        (changed(deal=2), "stored_damaged"),
        (changed(pool=23), "stored_damaged"),
        (changed(finished=True), "stored_damaged"),
        (changed(first_player=1), "stored_damaged"),
        (changed(format=2), "stored_newer"),
    ],
)
def test_an_unreadable_game_is_left_intact_with_a_message(device, spoil, warning):
    device.open("deal=1").tap(0)
    spoiled = device.storage[KEY] = spoil(device.storage[KEY])
    tab = device.open("deal=1")
    assert (tab.warnings, tab.view["moves"]) == ([warning], 0)
    tab.tap(5)
    assert tab.reloaded().states[5] == "up"
    assert device.open().states[5] == "up"
    tab.ask("new_deal")
    assert (tab.warnings, device.storage[KEY]) == ([warning], spoiled)


def test_everything_damaged_at_once_still_plays(device):
    stored = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    spoiled = {key: "\ud83d{" for key in stored if key != "launch"}
    device.storage = dict(spoiled)
    tab = device.open("pairs=18").finish()
    tab.ask("list_decks")
    assert tab.ask("statistics")["boards"][0]["games"] == 1
    assert set(tab.warnings) == {"stored_damaged"}
    assert all(device.storage[key].startswith(text) for key, text in spoiled.items())


def test_two_tabs_on_one_game_stay_one_game(device):
    one, two = device.open("deal=1"), device.open("deal=1")
    (a, b), (c, _), *_ = one.pairs
    one.tap(a)
    two.tap(b)
    one.tap(c)
    two.ask("refresh")
    assert two.view == one.view
    assert (one.view["score"], one.states[c]) == (1, "up")
    two.ask("replay")
    one.ask("refresh")
    assert one.view["moves"] == 0


def test_a_tab_that_is_behind_cannot_undo_moves(device):
    one, two = device.open("deal=1"), device.open("deal=1")
    one.miss()
    two.ask("refresh")
    one.tap(None, 7)
    two.ask("tick", ticket=two.view["ticket"], synced=False)
    one.ask("refresh")
    two.ask("refresh")
    assert one.states[7] == two.states[7] == "up"


def test_different_moves_at_one_instant_settle_and_are_repainted(device):
    one, two = device.open("deal=1"), device.open("deal=1")
    one.tap(0)
    overtaken = one.view["ticket"]
    two.ask("tap", card=1, synced=False)
    one.ask("refresh")
    assert one.view == two.view
    assert one.view["ticket"] != overtaken


def test_two_tabs_on_different_games_keep_both(device):
    one, two = device.open("deal=1"), device.open("deal=2")
    one.tap(0)
    two.tap(1)
    assert [device.open(f"deal={n}").states.index("up") for n in (1, 2)] == [0, 1]
