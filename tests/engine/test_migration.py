"""What release 1.0 stored opens whole."""

import json
from pathlib import Path

from tests.engine.device import Tab

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def legacy():
    return {
        key: text for key, text in json.loads(sample("storage-1.json")).items() if key != "launch"
    }


def assert_sample_opens(device):
    tab = device.open("pairs=8&deal=1")
    assert (tab.view["score"], tab.view["hints"], tab.view["phase"]) == (3, 1, "paused")
    assert (tab.states.count("matched"), tab.view["settings"]["pause"]) == (2, "long")
    games = tab.ask("unfinished_games")
    assert {(game["mode"], game["title"]) for game in games} == {
        ("computer", ""),
        ("computer", "Pets"),
    }
    assert tab.standing() == {"score": 20, "finished": True, "streak": 1}
    assert [board["best"] for board in tab.ask("statistics")["boards"]] == [20]
    assert device.open("pairs=18&deal=20270115&mode=two").view["replay"]
    assert device.open("deck=6ffa5eff3c6d0664").view["deck"]["title"] == "Pets"
    assert tab.warnings == []


def test_format_1_opens_whole(device):
    assert Tab(device).ask("adopt_entries", entries=legacy()) == list(legacy())
    assert_sample_opens(device)


def test_moving_it_all_again_neither_doubles_nor_undoes_anything(device):
    Tab(device).ask("adopt_entries", entries=legacy())
    tab = device.open("pairs=8&deal=1")
    tab.tap(None)
    tab.ask("change_settings", changes={"pause": "short"})
    before = dict(device.storage)
    assert Tab(device).ask("adopt_entries", entries=legacy()) == list(legacy())
    assert device.storage == before


def test_moving_a_draft_again_does_not_double_it(device):
    for _ in range(2):
        Tab(device).ask("adopt_entries", entries={"draft": sample("draft-1.json")})
    assert len(device.open().ask("list_decks")["drafts"]) == 1


def test_two_old_decks_with_the_same_cards_both_arrive(device):
    ((key, text),) = [entry for entry in legacy().items() if entry[0].startswith("deck:")]
    entries = {key: text, key + "0": text.replace("Pets", "Class 4")}
    for _ in range(2):
        Tab(device).ask("adopt_entries", entries=entries)
    own = [deck["title"] for deck in device.open().ask("list_decks")["decks"] if deck["own"]]
    assert sorted(own) == ["Class 4", "Pets"]


def test_an_unreadable_old_entry_stays_where_it_is_and_is_reported_once(device):
    entries = {
        "game:shapes:8:1:solo": "{",
        "game:shapes:8:1:solo~2": legacy()["game:shapes:8:1:solo"],
    }
    for warnings in (["stored_damaged"], []):
        tab = Tab(device)
        assert tab.ask("adopt_entries", entries=entries) == ["game:shapes:8:1:solo~2"]
        assert tab.warnings == warnings


def test_an_old_draft_is_still_an_edit_of_its_deck(device):
    Tab(device).ask("adopt_entries", entries=legacy() | {"draft": sample("draft-1.json")})
    tab = device.open()
    (listed,) = tab.ask("list_decks")["drafts"]
    draft = tab.ask("read_draft", key=listed["key"], copy=False)
    saved = tab.ask("save_deck", draft=draft, media={})
    assert saved == {"id": "6ffa5eff3c6d0664", "title": "Our pets", "beside": False}


def test_format_1_files_and_links_open_whole(device):
    tab = device.open()
    assert tab.ask("import_records", text=sample("records-1.json")) == {
        "added": 1,
        "repeated": 0,
        "pairs": 0,
    }
    fields = json.loads(sample("deck-1.json"))
    pictures = list(fields.pop("pictures"))
    deck = tab.ask("import_deck", text=json.dumps(fields), media=pictures, resolution="replace")
    assert deck["id"] == "86cba7308f4109a2"
    rows = tab.ask("new_draft", deck=deck["id"])["rows"]
    assert [cell["text"] for cell in rows[0]] == ["a dot", "punto"]
    tab.go(sample("link-1.txt").strip())
    tab.pool = 2
    faces = [card["face"]["text"] for card in tab.finish().view["cards"]]
    assert faces == ["dog", "cat", "gato", "perro"]
