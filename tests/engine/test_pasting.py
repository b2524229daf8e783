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
    assert preview["leaves_out_columns"]
    assert [(row["row"], row["why"]) for row in preview["left_out"]] == [
        (4, "alone"),
        (5, "repeat"),
    ]


def test_a_pasted_picture_is_left_out_and_never_becomes_its_files_name(device):
    tab = device.open()
    text = '#separator:tab\n#html:true\n"<img src=""leaf.jpg"">"\toak'
    problem = tab.ask("preview_list", text=text, choices=CHOICES)["problem"]
    tab.ask("add_list", draft=draft(paste=text))
    assert (problem["code"], problem["facts"]) == (tab.refusal, {"row": 3})
    preview = tab.ask("preview_list", text=text + "\nash\tfrêne", choices=CHOICES)
    assert preview["first_pairs"] == [["ash", "frêne"]]
    assert preview["left_out"] == [{"row": 3, "why": "picture", "text": "leaf.jpg"}]


def test_the_page_asks_for_the_columns_with_the_first_rows(device):
    tab, text = device.open(), "山,shān,mountain\n河,hé,river"
    preview = tab.ask("preview_list", text=text, choices=CHOICES)
    assert (preview["ask_columns"], preview["count"]) == (True, 0)
    assert preview["first_rows"] == [["山", "shān", "mountain"], ["河", "hé", "river"]]
    preview = tab.ask("preview_list", text=text, choices=CHOICES | {"columns": ["1", "3"]})
    assert preview["first_pairs"] == [["山", "mountain"], ["河", "river"]]


def test_the_page_knows_the_labels_of_other_languages(device):
    tab = device.open()
    added = tab.ask(
        "add_list", draft=draft([], languages=["", ""], paste="Türkçe;독일어\nsu;Wasser")
    )
    assert (added["count"], added["draft"]["languages"]) == (1, ["tr", "de"])
    preview = tab.ask(
        "preview_list", text="单词 释义\npear 梨\nplum 李子\nfig 无花果", choices=CHOICES
    )
    assert preview["first_pairs"][0] == ["pear", "梨"]


@pytest.mark.parametrize(
    ("name", "code"),
    [("a.DOCX", "list_is_document"), ("a.xlsx", "list_is_workbook"), ("a.json", "list_is_json")],
)
def test_a_file_that_is_not_a_text_table_gets_its_own_advice(device, name, code):
    tab = device.open()
    tab.ask("check_list_file", name=name, size=1)
    assert tab.refusal == code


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
