"""Deleting a deck and bringing it back, and telling namesakes apart in Cards."""

import json
from pathlib import Path

from tests.engine.drafts import PETS, PICTURE, SOUND, draft, edit, own_titles, playing, save

DAY = 24 * 60 * 60 * 1000
SAMPLE = Path(__file__).with_name("samples") / "storage-2-deleted-and-mixed.json"


def store_draft(device, name, rows=PETS, **changes):
    device.storage[f"draft:{name}"] = json.dumps(draft(rows, key=f"draft:{name}", **changes))


def held_media(device):
    return {name for key in device.storage for name in device.media.get(key, [])}


def with_previous_version(tab):
    """A deck whose previous version alone has a picture."""
    deck = save(tab, draft([*PETS, ({"text": "Rex", "picture": PICTURE}, "Rex")]))
    newer = json.loads(tab.ask("export_deck", deck=deck)["text"]) | {"pairs": PETS}
    tab.ask("import_deck", text=json.dumps(newer), media=[], resolution="replace")
    return deck


def test_a_deleted_deck_comes_back_whole_after_a_reload(device):
    tab = device.open()
    deck = with_previous_version(tab)
    store_draft(device, "edit", [({"text": "woof", "sound": SOUND}, "guau")], deck=deck)
    store_draft(device, "other", title="Other")
    before = tab.ask("list_decks", covers=True)
    tab.ask("remove_deck", deck=deck)
    tab = device.open()
    listed = tab.ask("list_decks")
    assert (own_titles(tab), [each["title"] for each in listed["drafts"]]) == ([], ["Other"])
    assert held_media(device) == {PICTURE, SOUND}
    (deleted,) = listed["deleted"]
    assert tab.ask("restore_deck", name=deleted["name"])["id"] == deck
    after = tab.ask("list_decks", covers=True)
    assert (after["decks"], after["deleted"]) == (before["decks"], [])
    assert sorted(after["drafts"], key=str) == sorted(before["drafts"], key=str)
    assert held_media(device) == {PICTURE, SOUND}
    tab.ask("restore_previous_deck", deck=deck)
    assert tab.ask("choose_deck", deck=deck)["count"] == 4
    tab.ask("restore_deck", name=deleted["name"])
    assert tab.refusal == "deleted_deck_missing"


def test_a_restored_deck_has_its_unfinished_game_again(device):
    tab = playing(device, draft())
    edit(tab, tab.deck, [("hound", "perro"), *PETS[1:]])
    tab.tap(0)
    game = tab.view["id"]
    name = tab.ask("remove_deck", deck=tab.deck)
    tab.ask("follow_deck", deck=tab.deck)
    tab.ask("restore_deck", name=name)
    assert device.open().view["id"] == game


def test_a_deleted_deck_and_its_media_go_after_thirty_days(device):
    tab = device.open()
    tab.ask("remove_deck", deck=with_previous_version(tab))
    device.time += 30 * DAY - 5000
    assert len(tab.ask("list_decks")["deleted"]) == 1
    device.time += 5000
    assert (tab.ask("list_decks")["deleted"], held_media(device)) == ([], set())


def test_restoring_keeps_a_version_that_arrived_meanwhile(device):
    tab = device.open()
    deck = with_previous_version(tab)
    store_draft(device, "edit", deck=deck)
    other = json.loads(tab.ask("export_deck", deck=deck)["text"]) | {"title": "Theirs"}
    name = tab.ask("remove_deck", deck=deck)
    tab.ask("import_deck", text=json.dumps(other), media=[], resolution="replace")
    restored = tab.ask("restore_deck", name=name)
    listed = tab.ask("list_decks")
    assert own_titles(tab) == ["Pets", "Theirs"]
    assert [each["deck"] for each in listed["drafts"]] == [restored["id"]]
    assert [each["id"] for each in listed["decks"] if each["has_previous"]] == [restored["id"]]


def test_the_sample_of_a_deleted_deck_and_a_mix_opens(device):
    device.storage |= json.loads(SAMPLE.read_text())
    tab = device.open()
    assert tab.view["deck"]["title"] == "Farm + Sea"
    tab.ask("restore_deck", name=tab.ask("list_decks")["deleted"][0]["name"])
    assert own_titles(tab) == ["Farm", "Pets", "Sea"]
    assert [each["title"] for each in tab.ask("list_decks")["drafts"]] == ["Pets"]


def test_namesakes_are_told_apart_by_a_pair_of_their_own_or_else_by_number(device):
    tab = device.open()
    long = "Spanish for the second term, week "
    given = {
        "a": ("Pets", PETS),
        "b": ("pets", PETS),
        "c": ("Pets", [*PETS, ("cow", "vaca")]),
        "d": ("Farm", PETS),
        "e": (long + "1", PETS),
        "f": (long + "2", PETS),
    }
    ids = []
    for updated, (name, (title, rows)) in enumerate(given.items()):
        ids.append(save(tab, draft(rows, title=title, key=f"draft:saved-{name}")))
        store_draft(device, name, rows, title=title, updated=updated)
    first, second = ({"pair": None, "number": number} for number in (1, 2))
    expected = [first, second, {"pair": ["cow", "vaca"], "number": 0}, None, first, second]
    listed = tab.ask("list_decks", covers=True)
    decks = {each["id"]: each["distinction"] for each in listed["decks"]}
    assert [decks[each] for each in ids] == expected
    assert [each["distinction"] for each in reversed(listed["drafts"])] == expected
