"""Recordings and learning aids on their way through the editor."""

import json

import pytest

from memory_match.decks.deck import MAX_SOUND_MEGABYTES, MAX_SOUND_SECONDS
from memory_match.storage import drafts
from memory_match.versioned import Unreadable
from tests.engine.drafts import PETS, PICTURE, SOUND, aids, cell, draft, save
from tests.engine.test_migration import sample

LISTENING = aids(spoken=[False, True], sound_only=[False, True], backs=True, study=True)
RECORDED = [("dog", cell("perro", sound=SOUND)), *PETS[1:]]
OTHER = "fedcba9876543210"


def reopened(tab, given):
    return tab.ask("new_draft", deck=save(tab, given))


def test_sounds_and_aids_outlast_a_paste_photos_and_a_save(device):
    tab = device.open()
    given = draft(RECORDED, aids=LISTENING, paste="cow\tvaca\nhen\tgallina")
    given |= tab.ask("add_list", draft=given)["draft"]
    given |= tab.ask("add_photos", draft=given, photos=[cell("Gran", PICTURE)])
    given["rows"][-1][1]["sound"] = SOUND
    again = reopened(tab, given)
    assert again["aids"] == LISTENING
    assert again["rows"][0][1] == cell("perro", sound=SOUND)
    assert again["rows"][-1] == [cell("Gran", PICTURE), cell("Gran", sound=SOUND)]


def test_twins_keep_their_sides_and_a_hidden_recording_counts_as_a_loss(device):
    tab = device.open()
    rows = [(cell("dog", sound=SOUND), ""), ("cat", cell("", sound=OTHER))]
    given = draft(rows, twins=True, aids=LISTENING)
    assert tab.ask("losses", draft=given)["cards"] == 1
    again = reopened(tab, given)
    assert (again["twins"], again["aids"]) == (True, LISTENING)
    assert again["rows"][0] == [cell("dog", sound=SOUND), cell("")]


def test_a_repeated_row_gives_up_its_recording(device):
    again = reopened(device.open(), draft([*PETS, RECORDED[0]]))
    assert again["rows"] == draft(RECORDED)["rows"]


def test_sound_files_find_their_cards_by_name_and_replace_nothing(device):
    sounds = [cell("perro", sound=SOUND), cell("GATO ", sound=OTHER), cell("perro", sound=OTHER)]
    added = device.open().ask("add_sounds", draft=draft(RECORDED), sounds=sounds)
    wanted = [RECORDED[0], ("cat", cell("gato", sound=OTHER)), PETS[2], (sounds[2], "perro")]
    assert added["rows"] == draft(wanted)["rows"]


@pytest.mark.parametrize(
    ("second", "code"),
    [
        (cell("", sound=SOUND), "row_sound_undescribed"),
        (cell("x", sound=OTHER), "row_sound_missing"),
    ],
)
def test_a_recording_needs_words_and_has_to_be_there(device, second, code):
    tab = device.open()
    assert not save(tab, draft([*PETS, ("cow", second)]))
    assert (tab.refusal, tab.facts) == (code, {"place": 4})


def test_limits_on_a_sound(device):
    tab = device.open()
    largest = {"name": "a.mp3", "size": MAX_SOUND_MEGABYTES * 10**6, "seconds": MAX_SOUND_SECONDS}
    tab.ask("check_sound", **largest)
    assert tab.refusal is None
    for name, code in (("size", "file_too_large"), ("seconds", "sound_too_long")):
        tab.ask("check_sound", **largest | {name: largest[name] + 1})
        assert tab.refusal == code


def test_sample_drafts_open(device):
    device.storage["draft:7"] = sample("draft-2.json")
    tab = device.open()
    old = reopened(tab, tab.ask("read_draft", key="draft:7", copy=False))
    assert (old["rows"], old["aids"]) == (draft(PETS[:2])["rows"], aids())
    device.storage["draft:7"] = sample("draft-3.json")
    new = device.open().ask("read_draft", key="draft:7", copy=False)
    assert (new["rows"][0][1]["sound"] != "", new["aids"]) == (True, LISTENING)


@pytest.mark.parametrize("rows", [None, [3], [["a", "b"]]])
def test_a_damaged_old_draft_is_unreadable(rows):
    with pytest.raises(Unreadable):
        drafts.decode(json.dumps(json.loads(sample("draft-2.json")) | {"rows": rows}))


def test_sample_deck_file_opens_and_keeps_its_sound_stored(device):
    tab = device.open()
    fields = json.loads(sample("deck-1-sounds-and-aids.json"))
    (sound,) = fields.pop("sounds")
    deck = tab.ask("import_deck", text=json.dumps(fields), media=[sound], resolution="replace")
    assert [sound] in device.media.values()
    assert tab.ask("export_deck", deck=deck["id"])["sounds"] == {sound: "perro"}
    assert tab.ask("new_draft", deck=deck["id"])["aids"] == LISTENING
