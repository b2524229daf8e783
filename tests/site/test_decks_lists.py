"""A small deck of each kind that published lists showed to be hard."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

LISTS = Path(__file__).with_name("lists")
EXPECTED = json.loads((LISTS / "expected.json").read_text("utf-8"))
MORE_LISTS = LISTS.with_name("more-lists")
MORE = json.loads((MORE_LISTS / "expected.json").read_text("utf-8"))
# Those that are asked about: part of the question, and the options that answer it.
ASKED = {
    "04-anki-extra-fields.txt": ["3: “Kissa nukkuu.”", "--columns", "1,2"],
    "comma-inside-meaning.txt": ["--separator scripts", "--separator", "scripts"],
    "reading-not-meaning.csv": ["3: “mountain”, “river”, “tree”", "--columns", "1,3"],
    "sparse-column.csv": ["--columns 1,2", "--columns", "1,2"],
}
# Those that cannot be told from the file alone, and the option that reads each.
OPTIONS = {
    "07-alternate-lines.txt": ["--separator", "lines"],
    "09-unusual-labels.csv": ["--header"],
    "14-undeclared-html.txt": ["--html"],
    "15-quizlet-multiline.txt": ["--continued"],
    "alternate-lines.txt": ["--separator", "lines"],
    "continued-lines.txt": ["--continued"],
}
CAUSES = {
    "docx.docx": "is a document, not plain text. Open it, copy its list",
    "json-as-text.txt": "That is JSON",
    "legacy-encoding.csv": "save it again as UTF-8",
    "markdown-paste.txt": "with other columns, starts at row 18",
    "ods.ods": "is a spreadsheet, not plain text. Open it and save it as CSV UTF-8",
    "13-anki-cloze.txt": "Row 3 is a cloze note",
    "18-mixed-encoding.csv": "Line 2 of “18-mixed-encoding.csv” is not in the encoding utf-8",
    "19-anki-picture-pasted.txt": "Row 3 names “leaf-01.jpg”, which is not in",
    "23-slow-svg": "“a.svg” takes too much time or memory",
    "24-huge-pattern-svg": "“a.svg” takes too much time or memory",
}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_list(check, monkeypatch, name):
    monkeypatch.setattr("memory_match_site.decks.svg.MAX_SECONDS", 1)
    must = EXPECTED[name]["must"]
    checked = check(LISTS / name, *(OPTIONS[name] if must == "preview" else ()))
    if name in ASKED:
        assert ASKED[name][0] in checked.refusal
        checked = check(LISTS / name, *ASKED[name][1:])
    if must == "message":
        assert checked.refusal.startswith(CAUSES[name])
    else:
        assert checked.pairs == EXPECTED[name]["pairs"]


@pytest.mark.parametrize("name", [name for name in MORE if MORE[name]["must"] != "look"])
def test_each_further_list(check, name):
    checked = check(MORE_LISTS / name, *OPTIONS.get(name, ()))
    if name in ASKED:
        assert ASKED[name][0] in check(MORE_LISTS / name).refusal
        checked = check(MORE_LISTS / name, *ASKED[name][1:])
    if name in CAUSES:
        assert "message" in MORE[name]["must"]
        assert CAUSES[name] in checked.refusal
    else:
        assert checked.pairs == MORE[name]["pairs"]


@pytest.mark.parametrize("name", [name for name in MORE if MORE[name]["must"] == "look"])
def test_a_list_that_is_judged_on_the_board_keeps_every_row(check, name):
    lines = (MORE_LISTS / name).read_text("utf-8").splitlines()
    assert len(check(MORE_LISTS / name).pairs) == sum("\t" in line for line in lines)


def test_an_anki_export_finds_the_pictures_beside_it(check, tmp_path):
    path = shutil.copy(LISTS / "19-anki-picture-pasted.txt", tmp_path)
    for name, colour in (("leaf-01.jpg", "green"), ("leaf-02.jpg", "brown")):
        Image.new("RGB", (9, 9), colour).save(tmp_path / name)
    checked = check(path)
    assert checked.pairs == [["leaf-01", "oak"], ["leaf-02", "ash"]]
    assert "picture “leaf-01”" in checked.notes
