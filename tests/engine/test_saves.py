import json
from pathlib import Path

import pytest

from tests.engine.test_migration import assert_sample_opens

SAMPLES = Path(__file__).with_name("samples")


def test_what_this_release_stores_opens_whole(device):
    """The samples are what a release stored. Never rewrite them; add new ones beside them."""
    device.storage = json.loads((SAMPLES / "storage-2.json").read_text("utf-8"))
    assert_sample_opens(device)
    (draft,) = device.open().ask("list_decks")["drafts"]
    assert (draft["title"], draft["count"]) == ("Half done", 1)


def test_a_stored_gentle_game_and_challenge_open_whole(device):
    sample = SAMPLES / "storage-2-gentle-and-challenge.json"
    device.storage = json.loads(sample.read_text("utf-8"))
    tab = device.open()
    assert tab.view["gentle"] == {"cards": "open", "peeking": False, "controls_locked": True}
    assert (tab.view["settings"]["muted"], tab.states[0], tab.ask("player_name")) == (
        True,
        "up",
        "Zoë",
    )
    tab.go("pairs=4&deal=7")
    assert tab.ask("challenge") == {
        "by": "Sam",
        "replay": False,
        "score": 7,
        "hints": 1,
        "comparison": None,
    }
    assert (tab.states[0], tab.warnings) == ("up", [])


def test_a_missing_setting_takes_its_default(device):
    device.storage["settings"] = '{"format":1,"pause":"long"}'
    tab = device.open()
    assert (tab.view["settings"]["pause"], tab.view["mode"]["name"], tab.warnings) == (
        "long",
        "solo",
        [],
    )


def test_settings_that_cannot_be_read_are_set_aside_not_overwritten(device):
    newer = device.storage["settings"] = '{"format":9,"pause":"dreamy"}'
    assert device.open().warnings == ["stored_newer"]
    assert [device.storage[key] for key in device.keys("unreadable")] == [newer]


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
        (changed(pairs=99), "stored_damaged"),
        (changed(pool=23), "stored_damaged"),
        (changed(finished=True), "stored_damaged"),
        (changed(first_seat=1), "stored_damaged"),
        (changed(format=3), "stored_newer"),
    ],
)
def test_an_unreadable_game_is_left_intact_with_one_message(device, spoil, warning):
    device.open("deal=1").tap(0)
    (key,) = device.keys("game")
    spoiled = device.storage[key] = spoil(device.storage[key])
    tab = device.open("deal=1")
    assert (tab.warnings, tab.view["moves"]) == ([warning], 0)
    tab.tap(5)
    again = tab.reloaded()
    assert (again.states[5], again.warnings) == ("up", [])
    assert device.open().states[5] == "up"
    tab.ask("new_deal")
    assert (tab.warnings, device.storage[key]) == ([warning], spoiled)


def test_everything_damaged_at_once_still_plays(device):
    stored = json.loads((SAMPLES / "storage-2.json").read_text("utf-8"))
    spoiled = dict.fromkeys(stored, "\ud83d{")
    device.storage = dict(spoiled)
    tab = device.open("pairs=18").finish()
    tab.ask("list_decks")
    assert tab.ask("statistics")["boards"][0]["games"] == 1
    assert set(tab.warnings) == {"stored_damaged"}
    assert [key for key in spoiled if device.storage[key] != spoiled[key]] == ["settings"]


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
    assert one.view["moves"] == 3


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
