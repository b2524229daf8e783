"""Save everything, restoring it on another device, and Send decks."""

import json

from tests.engine.drafts import PETS, PICTURE, SOUND, draft, edit, own_titles, save
from tests.engine.learning import Learner, deck_text, learning, words
from tests.engine.school import Teacher, code, do_check, sign_in
from tests.engine.test_migration import sample

WORDS = words(6)
MISSPELT = [("word 0", "mott 0"), *WORDS[1:]]
PHOTOS = [({"text": "Rex", "picture": PICTURE}, {"text": "perro", "sound": SOUND}), *PETS[1:]]


def backup(tab):
    return tab.ask("save_everything")["text"]


def restore(tab, text):
    """What was added. Restoring the same file again must change nothing."""
    arrivals = tab.ask("restore_backup", text=text, spare_name="Restored")
    assert (tab.refusal, tab.warnings) == (None, [])
    stored = dict(tab.device.storage)
    again = tab.ask("restore_backup", text=text, spare_name="Restored")
    assert tab.device.storage == stored
    assert not any([*again["added"].values(), again["updated"], again["beside"]])
    tab.arrivals = arrivals
    return {kind: count for kind, count in arrivals["added"].items() if count}


def with_results(device, **missing):
    """A teacher who has set a check, and has taken it in from each of these pupils."""
    teacher = Teacher(device, WORDS)
    teacher.task_link, teacher.tablet = teacher.set(), device.another(9)
    teacher.codes = {name: hand_in(teacher, name, missed) for name, missed in missing.items()}
    assert teacher.take(*teacher.codes.values()) == []
    return teacher


def hand_in(teacher, name, missing=()):
    teacher.tablet.time += 1_000_000
    return do_check(teacher.tablet, teacher.task_link, name, WORDS, missing)


def not_known(teacher):
    [deck] = teacher.change("class_words")
    unknown = [word for word in deck["words"] if word["not_known_by"]]
    return {word["faces"][1]["text"]: word["not_known_by"] for word in unknown}


def classes(teacher):
    listed = teacher.grid()["classes"]
    return sorted((each["name"], [row[0] for row in teacher.known(each["id"])]) for each in listed)


def keep_draft(device, given):
    device.storage[given["key"]] = json.dumps(given)


def busy_teacher(device):
    """A device with some of everything."""
    teacher = with_results(device, Zoë=["word 2"], Ben=[])
    teacher.change("rename_class", name="3B")
    save(teacher.tab, draft(PHOTOS, title="Photos"))
    keep_draft(device, draft([("half", "")], title="Unfinished", updated=5))
    do_check(device, teacher.task_link, "Mia", WORDS, ["word 1"])
    device.open("pairs=2&deal=1").finish()
    Learner(device.open(f"deck={teacher.deck}&mode=learn"), WORDS).finish()
    return teacher


def test_everything_arrives_once(device):
    old, new = busy_teacher(device), Teacher(device.another())
    saved = old.tab.ask("save_everything")
    assert saved["media"] == [PICTURE, SOUND]
    expected = {"decks": 2, "drafts": 1, "games": 1, "pairs": 12, "tasks": 1, "classes": 1}
    expected |= {"pupils": 2, "players": 1, "results": 3}
    assert restore(new.tab, saved["text"]) == saved["contents"] == expected
    assert new.grid()["school_class"] == old.grid()["school_class"]
    assert (new.known(), not_known(new)) == (old.known(), {"mot 2": ["Zoë"]})
    assert new.link(old.task) == old.task_link
    for action in ("statistics", "studied_decks", "opened_tasks"):
        assert new.tab.ask(action) == old.tab.ask(action)
    assert [PICTURE, SOUND] in new.device.media.values()
    mias = [code(sign_in(each.device, old.task_link, "Mia")) for each in (old, new)]
    assert mias[0] == mias[1]
    assert restore(old.tab, backup(new.tab)) == {}


def test_the_samples_restore(device):
    teacher = Teacher(device)
    assert len(restore(teacher.tab, sample("backup-1.json"))) == 9
    assert (classes(teacher), not_known(teacher)) == ([("3B", ["Ben", "Zoë"])], {"mot 2": ["Zoë"]})
    colleague = device.another().open()
    assert restore(colleague, sample("decks-1.json")) == {"decks": 2}
    assert own_titles(colleague) == ["Pets", "Photos"]


def test_pairs_are_matched_where_each_device_gave_them_other_ids(device):
    old = Teacher(device, MISSPELT)
    old.set()
    edit(old.tab, old.deck, WORDS)
    task, link = old.task, old.link(old.task)
    old.take(do_check(device.another(9), link, "Zoë", WORDS, ["word 0"]))
    new = Teacher(device.another())
    file = old.tab.ask("export_deck", deck=old.deck)["text"]
    new.tab.ask("import_deck", text=file, media=[], resolution="replace")
    new.set(old.deck)
    ids = [json.loads(each.device.storage[f"edition:{old.deck}"])["ids"] for each in (old, new)]
    assert ids[0] != ids[1]
    restore(new.tab, backup(old.tab))
    assert new.link(task) == link
    [restored] = [each for each in new.grid()["classes"] if each["name"] == "Restored"]
    [deck] = new.tab.ask("class_words", school_class=restored["id"])
    assert (deck["words"][0]["id"], deck["words"][0]["not_known_by"]) == (ids[1][0], ["Zoë"])


def test_a_site_s_deck_is_found_under_another_id(device):
    learning(device, MISSPELT).finish()
    learner = learning(device, WORDS)
    old = Teacher(device)
    link = old.set(learner.view["deck"]["id"])
    result = do_check(device, link, "Zoë", WORDS, ["word 0"])
    old.take(result)
    game = device.open("mode=solo&pairs=2&deal=1")
    game.pool = len(WORDS)
    game.finish()
    other = device.another()
    other.site = {"decks": {"words": deck_text(WORDS)}, "home": "words"}
    new = Teacher(other)
    deck = new.tab.view["deck"]["id"]
    assert deck != learner.view["deck"]["id"]
    restore(new.tab, backup(old.tab))
    assert (new.link(old.task), not_known(new)) == (link, {"mot 0": ["Zoë"]})
    assert new.change("class_words")[0]["deck"] == deck
    assert tuple(new.tab.ask("deck_standing", deck=deck).values()) == learner.standing()
    assert [board["deck"] for board in new.tab.ask("statistics")["boards"]] == [deck]
    assert code(sign_in(other, link, "Zoë")) == result


def test_a_later_deck_updates_and_an_earlier_one_becomes_the_previous_version(device):
    old, new = Teacher(device, MISSPELT), Teacher(device.another())
    first = backup(old.tab)
    restore(new.tab, first)
    edit(old.tab, old.deck, WORDS)
    second = backup(old.tab)
    assert (restore(new.tab, second), new.tab.arrivals["updated"]) == ({}, ["Pets"])
    new.tab.ask("restore_previous_deck", deck=old.deck)
    stored = dict(new.device.storage)
    for text in (first, second):
        restore(new.tab, text)
    assert new.device.storage == stored

    new.device.time = device.time + 10**6
    edit(new.tab, old.deck, PETS)
    assert (restore(new.tab, second), new.tab.arrivals["beside"]) == ({}, [])
    assert "perro" in new.tab.ask("export_deck", deck=old.deck)["text"]
    assert own_titles(new.tab) == ["Pets"]
    new.tab.ask("restore_previous_deck", deck=old.deck)
    assert "mot 0" in new.tab.ask("export_deck", deck=old.deck)["text"]


def test_restoring_after_an_edit_and_a_deletion_brings_back_only_the_deleted_deck(device):
    teacher = Teacher(device, WORDS)
    teacher.set()
    tab, other = teacher.tab, save(teacher.tab, draft(title="Other"))
    text = backup(tab)
    edit(tab, teacher.deck, WORDS[:3])
    edit(tab, other, [*PETS, ("cow", "vaca")])
    tab.ask("remove_deck", deck=other)
    assert restore(tab, text) == {"decks": 1}
    assert (own_titles(tab), tab.ask("list_decks")["deleted"]) == (["Other", "Pets"], [])
    assert [tab.ask("choose_deck", deck=each)["count"] for each in (teacher.deck, other)] == [3, 4]


def test_a_task_keeps_words_that_only_the_earlier_version_has(device):
    old, new = Teacher(device, WORDS[:3]), Teacher(device.another())
    restore(new.tab, backup(old.tab))
    edit(old.tab, old.deck, WORDS)
    old.set()
    new.device.time = device.time + 10**6
    edit(new.tab, old.deck, WORDS[:4])
    assert restore(new.tab, backup(old.tab))["decks"] == 1
    new.take(do_check(device.another(9), new.link(old.task), "Zoë", WORDS, ["word 5"]))
    assert (new.known(), not_known(new)) == ([("Zoë", 5)], {"mot 5": ["Zoë"]})


def test_a_pair_that_was_corrected_beyond_recognition_keeps_its_results(device):
    old, new = with_results(device, Zoë=["word 0"]), Teacher(device.another())
    restore(new.tab, backup(old.tab))
    for pair in (("word 0", "chien"), ("hound", "chien")):
        edit(old.tab, old.deck, [pair, *WORDS[1:]])
        old.link(old.task)
    edit(old.tab, old.deck, [("hound", "cabot"), *WORDS[1:]])
    restore(new.tab, backup(old.tab))
    assert (not_known(new), new.link(old.task)) == ({"cabot": ["Zoë"]}, old.link(old.task))


def test_decks_that_were_played_together_keep_their_progress(device):
    old, new = device.open(), device.another().open()
    mix = old.ask("mix_decks", decks=[save(old, draft()), save(old, draft(WORDS, title="Words"))])
    Learner(device.open(f"deck={mix}&mode=learn"), PETS + WORDS).finish()
    assert restore(new, backup(old))["decks"] == 2
    assert new.ask("deck_standing", deck=mix) == old.ask("deck_standing", deck=mix)
    assert own_titles(new) == ["Pets", "Words"]


def test_a_draft_that_was_continued_or_saved_does_not_come_back(device):
    given, new = draft(updated=5), device.another().open()
    keep_draft(device, given)
    text = backup(device.open())
    assert restore(new, text) == {"drafts": 1}
    copy = new.ask("read_draft", key=given["key"], copy=True)
    new.ask("move_draft", key=given["key"], copy=copy)
    assert restore(new, text) == {}
    save(new, copy)
    assert (restore(new, text), new.device.keys("draft")) == ({}, [])


def test_pupils_stay_renamed_merged_and_split(device):
    old, new = with_results(device, Zoë=[], Zoe=[], Ben=[], Sam=[]), Teacher(device.another())
    old.take(hand_in(old, "Sam", ["word 1"]))
    old.change("add_pupils", names="Benjamin")
    restore(new.tab, backup(old.tab))
    [zoe], [other_zoe], [ben], [benjamin], [sam] = map(
        new.pupils, ("Zoë", "Zoe", "Ben", "Benjamin", "Sam")
    )
    new.change("merge_pupils", pupil=other_zoe, into=zoe)
    new.change("merge_pupils", pupil=benjamin, into=ben)
    new.change("rename_pupil", pupil=zoe, name="Zoë A")
    latest = new.change("pupil_page", pupil=sam)["tries"][0]["id"]
    new.change("split_pupil", hand_ins=[latest], name="Sam B")
    assert restore(new.tab, backup(old.tab)) == {}

    old.take(hand_in(old, "Zoe", ["word 1"]), hand_in(old, "Sam", ["word 1", "word 2"]))
    assert restore(new.tab, backup(old.tab)) == {"results": 2}
    new.take(hand_in(old, "Ben", ["word 1", "word 2", "word 3"]))
    assert new.known() == [("Ben", 3), ("Sam B", 4), ("Sam", 6), ("Zoë A", 5)]


def test_two_first_classes_stay_apart(device):
    old, new = with_results(device, Zoë=[], Ben=[]), Teacher(device.another())
    new.change("add_pupils", names="Ada\nBen\nCy")
    restore(new.tab, backup(old.tab))
    assert classes(new) == [("", ["Ada", "Ben", "Cy"]), ("Restored", ["Ben", "Zoë"])]
    handed_in = new.tab.ask("hand_in", school_class="1", code=hand_in(old, "Ben"))
    assert (handed_in["school_class"]["name"], [handed_in["pupil"]]) == (
        "Restored",
        old.pupils("Ben"),
    )
    assert restore(old.tab, backup(new.tab)) == {"classes": 1, "pupils": 3, "results": 1}
    assert classes(old) == [("", ["Ben", "Zoë"]), ("Restored", ["Ada", "Ben", "Cy"])]


def test_results_that_were_scanned_before_the_restore_join_their_task_and_pupils(device):
    old, new = with_results(device, Zoë=["word 2"], Ben=[]), Teacher(device.another())
    new.take(old.codes["Zoë"], hand_in(old, "Ben", ["word 3"]))
    assert restore(new.tab, backup(old.tab)) == {"decks": 1, "tasks": 1, "results": 1}
    assert new.known() == [("Ben", 5), ("Zoë", 5)]
    assert not_known(new) == {"mot 2": ["Zoë"], "mot 3": ["Ben"]}


def test_results_that_were_scanned_on_a_device_without_their_task_come_home(device):
    home, school = with_results(device, Zoë=[]), Teacher(device.another())
    school.take(hand_in(home, "Zoë", ["word 3"]))
    assert restore(home.tab, backup(school.tab)) == {"results": 1}
    assert (home.known(), not_known(home)) == ([("Zoë", 5)], {"mot 3": ["Zoë"]})


def test_a_register_that_was_typed_on_both_devices_is_one_class(device):
    old, new = with_results(device, Zoë=[], Ben=[]), Teacher(device.another())
    old.change("add_pupils", names="Cy")
    new.change("add_pupils", names="Zoë\nBen\nCy")
    text = backup(old.tab)
    restore(new.tab, text)
    new.change("rename_pupil", pupil=new.pupils("Cy")[0], name="Cyril")
    assert restore(new.tab, text) == {}
    assert new.known() == [("Ben", 6), ("Cyril", None), ("Zoë", 6)]


def test_sent_decks_hold_nothing_else(device):
    teacher = busy_teacher(device)
    sent = teacher.tab.ask("send_decks", decks=[teacher.deck])
    keys = [f"deck:{teacher.deck}", f"cards:{teacher.deck}"]
    entries = {key: device.storage[key] for key in keys}
    assert json.loads(sent["text"]) == {
        "format": 1,
        "kind": "memory-match-decks",
        "entries": entries,
    }
    assert sent["media"] == []
    assert not any(name in sent["text"] for name in ("Zoë", "Ben", "Mia", "3B", "MMR", "Photos"))
    colleague = device.another().open()
    colleague.ask("read_backup", text=backup(teacher.tab), decks_only=True)
    assert colleague.refusal == "deck_file_is_backup"
    media = colleague.ask("read_backup", text=sample("decks-1.json"), decks_only=True)
    assert media == {PICTURE: "Rex", SOUND: "perro"}
    assert restore(colleague, sent["text"]) == {"decks": 1}
    assert own_titles(colleague) == ["Pets"]


def test_a_site_without_the_editor_takes_all_but_the_decks(device):
    device.site["offering"] = {"editor": False}
    tab = device.open()
    assert "decks" not in restore(tab, sample("backup-1.json"))
    assert (tab.arrivals["left_out"], device.keys("deck"), device.keys("draft")) == (2, [], [])
    tab.ask("restore_backup", text=sample("decks-1.json"))
    assert tab.refusal == "deck_not_offered"


def test_a_damaged_file_changes_nothing(device):
    tab, whole = device.open(), json.loads(sample("backup-1.json"))
    entries, stored = whole["entries"], dict(device.storage)
    cases = [
        (sample("backup-1.json")[:-9], "backup_damaged"),
        (json.dumps(whole | {"format": 2}), "file_newer"),
        (json.dumps(whole | {"kind": "other"}), "not_a_backup"),
        (json.dumps(whole | {"kind": "memory-match-decks"}), "backup_damaged"),
        (json.dumps(whole | {"entries": entries | {"settings": "{}"}}), "backup_damaged"),
        (json.dumps(whole | {"entries": entries | {"task:x": '{"format":2}'}}), "file_newer"),
    ]
    cases += [
        (json.dumps(whole | {"entries": entries | {key: "{"}}), "backup_damaged")
        for key in entries
        if not key.startswith(("title", "studied"))
    ]
    for text, refusal in cases:
        tab.ask("restore_backup", text=text)
        assert (tab.refusal, device.storage) == (refusal, stored), text


def test_an_unreadable_entry_does_not_spoil_the_file(device):
    old = with_results(device, Zoë=[])
    device.storage["task:broken"] = "{"
    assert restore(device.another().open(), backup(old.tab))["tasks"] == 1
    assert old.tab.warnings == ["stored_damaged"]


def test_other_files_are_told_apart(device):
    tab = device.open()
    deck = tab.ask("export_deck", deck=save(tab, draft()))["text"]
    for start, size, refusal in [
        ("PK\3\4", 500 * 10**6, None),
        ("PK\3\4", 500 * 10**6 + 1, "file_too_large"),
        (deck, 1, "backup_is_deck_file"),
        (tab.ask("export_records"), 1, "backup_is_records_file"),
        ("%PDF", 1, "not_a_backup"),
    ]:
        tab.ask("check_backup_file", name="file", size=size, start=start[:300])
        assert tab.refusal == refusal
    tab.ask("check_backup_size", size=10**8, text_size=10**8)
    assert tab.refusal == "backup_too_large"
