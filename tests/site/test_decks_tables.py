import subprocess
import sys

import pytest

from memory_match_site.cli import main
from memory_match_site.decks import example_decks

FRENCH = [["coffee", "café"], ["boy", "garçon"], ["heart", "cœur"], ["school", "l’école"]]
RUSSIAN = [["dog", "собака"], ["cat", "кошка"], ["house", "дом"], ["water", "вода"]]
JAPANESE = [["dog", "いぬ"], ["cat", "ねこ"], ["school", "学校"], ["water", "みず"]]


@pytest.fixture
def write(tmp_path):
    def written(content, name="words.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return written


def encoded(words, encoding):
    return "".join(f"{first};{second}\r\n" for first, second in words).encode(encoding)


def test_the_examples(capsys):
    animals, times = (built.deck for built in example_decks())
    assert (animals.title, len(animals.pairs)) == ("Animals in Spanish", 8)
    assert animals.languages == ("en", "es")
    assert (times.title, len(times.pairs)) == ("Times tables", 10)
    for question, answer in times.pairs:
        left, right = map(int, question.text.split(" × "))
        assert left * right == int(answer.text)
    assert capsys.readouterr().out == ""


def test_text_decks_load_no_picture_or_workbook_library():
    script = "import sys, memory_match_site.decks as d; d.example_decks(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"PIL", "pillow_heif", "openpyxl", "resvg_py"}.intersection(loaded)


def test_a_text_deck_needs_no_node(check, write, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert check(write(encoded(FRENCH, "utf-8"))).pairs == FRENCH


@pytest.mark.parametrize(
    ("encoding", "words", "options"),
    [
        *((name, FRENCH, "") for name in ("utf-8", "utf-8-sig", "utf-16")),
        ("utf-8-sig", FRENCH, "--encoding windows-1252"),
        ("cp1252", FRENCH, "--encoding windows-1252"),
        ("utf-16-le", FRENCH, "--encoding utf-16le"),
        ("cp1251", RUSSIAN, "--encoding cp1251"),
        ("cp932", JAPANESE, "--encoding Shift_JIS"),
    ],
)
def test_encodings(check, write, encoding, words, options):
    assert check(write(encoded(words, encoding), "a.CSV"), *options.split()).pairs == words


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (encoded([["a", "b"], *FRENCH], "cp1252"), "Line 2 of “words.csv” is not in the encoding"),
        (encoded(FRENCH, "utf-16-le"), "UTF-16 with no byte-order mark"),
        (encoded(RUSSIAN, "utf-16-be"), "UTF-16 with no byte-order mark"),
        (encoded(FRENCH, "utf-32"), "is not plain text"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "is not plain text"),
    ],
    ids=range(5),
)
def test_an_encoding_is_never_guessed(check, write, content, message):
    refusal = check(write(content)).refusal
    assert message in refusal
    assert "UTF-8" in refusal
    assert "windows-1252" not in refusal


def test_all_that_is_guessed_or_left_out_is_said(check, write):
    rows = "No,Term,Definition,Notes\n1,go,ir,\n2,walk,ir,\n3,go,ir,\n4,run,,\n5,owl,búho,m\n"
    checked = check(write(rows))
    assert checked.pairs == [["go", "ir"], ["walk", "ir"], ["owl", "búho"]]
    assert checked.notes.splitlines() == [
        "Took the row with “Term” and “Definition” as column labels. "
        "If it is a pair, add --no-header.",
        "Took columns 2 and 3, and left out columns 1 and 4. To choose others, add --columns.",
        "Left out:",
        "  Row 4 repeats an earlier row: “go”.",
        "  Row 5 has only “run”.",
        "Read “words”: 3 pairs",
        "  First pair: “go” and “ir”",
        "  Last pair: “owl” and “búho”",
        "  Largest board: 2 pairs, since no card may have two right answers on one board",
    ]


def test_check_prints_a_line_for_each_pair(write, capsys):
    assert main(["check", str(write('dog,perro\n"go\nwent",ir')), "--title", "Mine"]) == 0
    assert capsys.readouterr().out == "Mine\ndog\tperro\ngo\\nwent\tir\n"


def test_a_heading_over_one_column_is_pointed_out(check, write):
    checked = check(write("My pets\n\ndog\ncat\n", "pets.txt"))
    assert checked.pairs == [["My pets"] * 2, ["dog"] * 2, ["cat"] * 2]
    assert "Took “My pets” as a card" in checked.notes


def test_undeclared_html_is_pointed_out(check, write):
    path = write("a<b,x\nslow,<b>lent</b>")
    assert "Row 2 seems to hold HTML" in check(path).notes


def test_the_options_overrule_the_table(check, write):
    path = write("Opposites\nfront,back\nup,down\nin,out\n")
    assert check(path).title == "Opposites"
    assert check(path, "--title", "Week 2").title == "Week 2"
    assert [len(check(path, *given).pairs) for given in ((), ["--no-header"])] == [2, 3]


@pytest.mark.parametrize(
    ("columns", "first"),
    [
        ("2,3", ["chat", "gatto"]),
        ("C,b", ["gatto", "chat"]),
        ("English, Italian", ["cat", "gatto"]),
        ("3", ["gatto", "gatto"]),
    ],
)
def test_choosing_columns(check, write, columns, first):
    path = write("English,French,Italian\ncat,chat,gatto\ndog,chien,cane")
    assert check(path, "--columns", columns).pairs[0] == first


@pytest.mark.parametrize(
    ("separator", "first"),
    [
        (r"\t", ["a/b,c", "d"]),
        ("tab", ["a/b,c", "d"]),
        (",", ["a/b", "c d"]),
        ("/", ["a", "b,c d"]),
        ("none", ["a/b,c d"] * 2),
        ("lines", ["a/b,c d", "e/f,g h"]),
    ],
)
def test_choosing_the_separator(check, write, separator, first):
    path = write("a/b,c\td\ne/f,g\th\ni/j,k\tl\nm/n,o\tp")
    assert check(path, "--separator", separator).pairs[0] == first


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "", "", "A deck needs at least 2"),
        ("a.csv", "a,b\nc,d", "--columns 1,3", "The table has no filled column “3”"),
        ("a.csv", "a,b\nc,d", "--separator comas", "No row is split by “comas”"),
        ("a.csv", "a,b\nc,d", "--sheet 1", "--sheet does not apply to a text file"),
        ("a.txt", '#html:true\n<img src="a">\tb\nc\td', "", "Row 2 names “a”. Pictures can be"),
        ("a.xlsx", "dog,perro", "", "“a.xlsx” can’t be read as a workbook"),
        ("a.ods", "", "", "“a.ods” is a spreadsheet"),
        ("a.exe", "", "", "“a.exe” is not a kind of deck"),
    ],
)
def test_faults_are_named(check, write, name, content, options, message):
    assert check(write(content, name), *options.split()).refusal.startswith(message)


def test_the_games_own_zip_is_named_with_the_way_out(check, pytestconfig):
    saved = pytestconfig.rootpath / "tests/engine/samples/backup-1.zip"
    assert "Save as file" in check(saved).refusal


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("check a.csv --columns 1,2,3", "one column or two"),
        ("check a.csv --encoding ansi", "“ansi” is not known"),
        ("build --no-header", "--no-header goes with --deck"),
    ],
)
def test_a_bad_option_is_named(capsys, command, message):
    with pytest.raises(SystemExit):
        main(command.split())
    assert message in capsys.readouterr().err


def test_a_missing_or_huge_file(check, write, tmp_path):
    assert "no file or folder" in check(tmp_path / "words.csv").refusal
    assert check(write("x" * 10_000_001)).refusal == "“words.csv” is larger than 10 MB."
