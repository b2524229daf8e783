import json

import pytest

from memory_match.decks.importing.reading import Reading
from tests.engine.drafts import PETS, draft

CHOICES = Reading()._asdict()


def test_the_same_card_twice_only_hides_the_second_cards(device):
    tab = device.open()
    twins = draft(twins=True, paste="owl,búho")
    assert tab.ask("losses", draft=twins) == {"cards": 3, "games": 0}
    added = tab.ask("add_list", draft=twins)["draft"]
    assert added["rows"] == draft([*PETS, ("owl", "búho")])["rows"]


@pytest.mark.parametrize(
    "text",
    [
        "English\tSpanish\r\ndog\tperro\r\ncat\tgato\r\n",
        '\ufeff"dog"; "perro";;\n\n"cat";"gato";;',
        "\x1b[1;31mdog\x1b[0m\tperro\ncat\t\x1b[32mgato\x1b[m",
        "Pets\ndog - perro\ncat - gato",
        "#separator:tab\n#html:false\ndog\tperro\ncat\tgato",
    ],
)
def test_pasted_lists(device, text):
    pasted = device.open().ask("add_list", draft=draft([("", "")], paste=text))
    assert pasted["draft"]["rows"] == draft(PETS[:2])["rows"]


def test_a_preview_shows_the_pairs_the_choices_and_all_that_is_left_out(device):
    text = "Pets\nNo,English,Spanish\n1,dog,perro\n2,cat,\n3,dog,perro\n4,x<sup>2</sup>,pez"
    preview = device.open().ask("preview_list", text=text, choices=CHOICES | {"html": True})
    assert (preview["separator"], preview["chosen"], preview["title"]) == ("comma", [2, 3], "Pets")
    assert [column["sample"] for column in preview["columns"]] == ["No", "English", "Spanish"]
    assert preview["first_pairs"] == [["dog", "perro"], ["x²", "pez"]]
    assert [(row["row"], row["why"]) for row in preview["left_out"]] == [
        (4, "alone"),
        (5, "repeat"),
    ]


def test_a_pasted_picture_is_refused_and_never_becomes_its_files_name(device):
    tab = device.open()
    text = '#separator:tab\n#html:true\n"<img src=""leaf.jpg"">"\toak\nash\tfrêne'
    problem = tab.ask("preview_list", text=text, choices=CHOICES)["problem"]
    tab.ask("add_list", draft=draft(paste=text))
    assert (problem["code"], problem["facts"]) == (tab.refusal, {"row": 3})


def test_one_column_is_told_from_a_list_of_pairs(device):
    tab, text = device.open(), "sí, claro\r\n\r\nno, gracias\r\n"
    cards = tab.ask("read_column", text=text, row=1, beside_cards=True)
    assert cards == ["sí, claro", "", "no, gracias"]
    assert tab.ask("read_column", text=text, row=0, beside_cards=False) is None
    assert tab.ask("read_column", text="a\nb", row=0, beside_cards=False) == ["a", "b"]


@pytest.mark.parametrize(("updated", "kept"), [(1, ["Pets"]), (2, ["Later", "Pets"])])
def test_a_continued_draft_moves_to_a_new_key_and_spares_later_typing(device, updated, kept):
    device.storage["draft:old"] = json.dumps(draft(key="draft:old", updated=1))
    copy = device.open().ask("read_draft", key="draft:old", copy=True)
    device.storage["draft:old"] = json.dumps(draft(key="draft:old", updated=updated, title="Later"))
    device.open().ask("move_draft", key="draft:old", copy=copy)
    assert sorted(each["title"] for each in device.open().ask("list_decks")["drafts"]) == kept


def test_twins_added_to_unlike_pairs_get_two_cells(device):
    pasted = device.open().ask("add_list", draft=draft(paste="owl\nhen"))
    assert pasted["draft"]["rows"] == draft([*PETS, ("owl", "owl"), ("hen", "hen")])["rows"]
