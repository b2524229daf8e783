import datetime
import subprocess
import sys

import openpyxl
import pytest

from memory_match.errors import Refusal
from memory_match_site.decks import example_decks, read_deck
from memory_match_site.errors import BuildError
from memory_match_site.messages import explain

FRENCH = [("coffee", "café"), ("boy", "garçon"), ("heart", "cœur"), ("school", "l’école")]
RUSSIAN = [("dog", "собака"), ("cat", "кошка"), ("house", "дом"), ("water", "вода")]
POLISH = [("turtle", "żółw"), ("book", "książka"), ("snake", "wąż"), ("apple", "jabłko")]
JAPANESE = [("dog", "いぬ"), ("cat", "ねこ"), ("school", "学校"), ("water", "みず")]


def texts(path, **options):
    return [(first.text, second.text) for first, second in read_deck(path, **options).deck.pairs]


def refusal(path):
    with pytest.raises(Refusal) as refused:
        read_deck(path)
    return explain(refused.value)


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.fixture
def save(tmp_path):
    def saved(book):
        book.save(tmp_path / "facts.xlsx")
        return tmp_path / "facts.xlsx"

    return saved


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


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *((name, FRENCH) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        ("cp1251", RUSSIAN),
        ("cp1250", POLISH),
        ("cp932", JAPANESE),
    ],
)
def test_encodings(tmp_path, capsys, encoding, words):
    path = tmp_path / "words.CSV"
    path.write_bytes("".join(f"{first};{second}\r\n" for first, second in words).encode(encoding))
    assert texts(path) == words
    assert ("save it as UTF-8" in capsys.readouterr().out) == encoding.startswith("cp")


def test_accents_that_could_be_read_two_ways_are_refused(tmp_path):
    path = tmp_path / "words.csv"
    path.write_bytes("dog,chien\r\ncat,chat\r\nwindow,fenêtre\r\n".encode("cp1252"))
    with pytest.raises(Refusal) as refusal:
        read_deck(path)
    assert refusal.value.facts == {"name": "words.csv", "one": "fenêtre", "other": "fenętre"}


def test_a_guessed_encoding_shows_a_word_for_each_accent(tmp_path, capsys):
    path = tmp_path / "words.csv"
    path.write_bytes("coffee,café\nschool,école\nboy,garçon\n".encode("cp1252"))
    read_deck(path)
    assert "If “café, garçon” looks wrong" in capsys.readouterr().out


def test_the_build_says_what_it_read(tmp_path, capsys):
    path = tmp_path / "unit 1.csv"
    path.write_text("Term,Definition\ndog,perro\ncat,gato\nowl,búho\n", "utf-8")
    read_deck(path)
    assert capsys.readouterr().out.splitlines() == [
        "Took the row with “Term” and “Definition” as column labels. "
        "If it is a pair, add --no-header.",
        "Read “unit 1”: 3 pairs",
        "  First pair: “dog” and “perro”",
        "  Last pair: “owl” and “búho”",
    ]


def test_a_heading_over_one_column_is_pointed_out(tmp_path, capsys):
    path = tmp_path / "pets.txt"
    path.write_text("My pets\n\ndog\ncat\n")
    assert texts(path) == [("My pets",) * 2, ("dog",) * 2, ("cat",) * 2]
    assert "Took “My pets” as a card" in capsys.readouterr().out


def test_the_options_overrule_the_table(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("Opposites\nfront,back\nup,down\nin,out\n")
    assert read_deck(path).deck.title == "Opposites"
    assert read_deck(path, title="Week 2").deck.title == "Week 2"
    assert [len(texts(path, header=header)) for header in (None, False)] == [2, 3]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"dog,perro\n\ncat,\nhen,gallina", "Row 3 has only one"),
        ("a.csv", b"dog,perro\ncat,gato\nhound,perro", "Rows 1 and 3 both have"),
        ("a.csv", b"", "A deck needs at least 2"),
        ("a.csv", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "“a.csv” can’t be read as text"),
        ("a.xlsx", b"dog,perro", "“a.xlsx” can’t be read as a workbook"),
        ("a.ods", b"", "“a.ods” is not a kind of deck"),
    ],
    ids=range(6),
)
def test_faults_are_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    assert refusal(tmp_path / name).startswith(message)


def test_a_missing_or_huge_file(tmp_path):
    path = tmp_path / "words.csv"
    with pytest.raises(BuildError, match="no file or folder"):
        read_deck(path)
    path.write_bytes(b"x" * 10_000_001)
    assert refusal(path) == "“words.csv” is larger than 10 MB."


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (42.0, "General", "42"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (0, "General", "0"),
        (0.5, "0%", "50%"),
        (0.75, "# ?/?", "3/4"),
        (7, "000", "007"),
        (1234.5, '#,##0.00 "€"', "1,234.50 €"),
        (datetime.date(1969, 7, 20), "d mmmm yyyy", "20 July 1969"),
        (datetime.date(1969, 7, 20), "DD.MM.YYYY", "20.07.1969"),
        (datetime.date(1969, 7, 20), "[$-809]dddd", "Sunday"),
        (datetime.date(1969, 7, 20), "mm-dd-yy", "1969-07-20"),
        (datetime.time(15, 30), "h:mm AM/PM", "3:30 PM"),
        (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
        ("two_x000D_\nlines", "General", "two lines"),
    ],
)
def test_cells_read_as_the_sheet_shows_them(save, value, pattern, shown):
    book = workbook(("it is", value), ("dog", "perro"))
    book.active["B1"].number_format = pattern
    assert texts(save(book))[0] == ("it is", shown)


@pytest.mark.parametrize(
    ("value", "pattern", "message"),
    [
        ("=6*7", "General", "Row 3 has a formula with no saved result in cell B3"),
        ("#DIV/0!", "General", "Row 3 shows the error #DIV/0! in cell B3"),
        (datetime.date(1969, 7, 20), "[$-40C]d mmmm", "Row 3 has a number or date in cell B3"),
        (datetime.date(1789, 7, 14), "dd/mm/yyyy", "Row 3 has a number or date in cell B3"),
    ],
)
def test_a_cell_that_cannot_be_shown_is_named(save, value, pattern, message):
    book = workbook(("dog", "perro"), (), ("it is", value))
    book.active["B3"].number_format = pattern
    assert refusal(save(book)).startswith(message)


def test_the_sheet_that_the_workbook_opens_on_is_read(save, capsys):
    book = workbook(*RUSSIAN)
    book.active = book.create_sheet("French")
    for row in FRENCH:
        book.active.append(row)
    assert texts(save(book)) == FRENCH
    assert "Read only the sheet “French”." in capsys.readouterr().out


def test_a_cover_sheet_is_not_taken_for_the_deck(save):
    book = workbook(["Notes for the class"], ["See the next sheet"])
    words = book.create_sheet("Words")
    for row in FRENCH:
        words.append(row)
    assert refusal(save(book)).startswith("The sheet “Sheet” has one column, but “Words” has more")
    book.active.sheet_state = "hidden"
    assert texts(save(book)) == FRENCH


def test_an_oversized_workbook_is_refused_unread(save):
    book = workbook(*([f"{row}" + "x" * 30_000] for row in range(340)))
    assert "more than 10 MB of cells" in refusal(save(book))
