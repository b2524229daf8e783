import tracemalloc
from datetime import date, time, timedelta

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from memory_match.decks.deck import MAX_PAIRS
from tests.site.test_decks_tables import FRENCH, RUSSIAN

MOON = date(1969, 7, 20)
SHOWN = [
    (42.0, "General", "42"),
    (9780306406157, "General", "9780306406157"),
    (0.1 + 0.2, "General", "0.3"),
    (True, "General", "TRUE"),
    (0, "General", "0"),
    (0.5, "0%", "50%"),
    (0.75, "# ?/?", "3/4"),
    (7, "000", "007"),
    (1234.5, '#,##0.00 "€"', "1,234.50 €"),
    (1234.5, r"#,##0.00\ [$€-40C]", "1,234.50 €"),
    (5, openpyxl.styles.numbers.BUILTIN_FORMATS[44], "$5.00"),
    (MOON, "d mmmm yyyy", "20 July 1969"),
    (MOON, "DD.MM.YYYY", "20.07.1969"),
    (MOON, "[$-809]dddd", "Sunday"),
    (MOON, "[$-40C]dd/mm/yyyy;@", "20/07/1969"),
    (MOON, "[$-1010409]d/m/yyyy", "20/7/1969"),
    (MOON, 'yyyy"年"m"月"d"日"', "1969年7月20日"),
    (MOON, "mm-dd-yy", "1969-07-20"),
    (time(15, 30), "h:mm AM/PM", "3:30 PM"),
    (timedelta(hours=30), "[h]:mm", "30:00"),
    ("two_x000D_\nlines", "General", "two\nlines"),
    ("go", '"to "@', "to go"),
]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def add_sheet(book, name, rows):
    sheet = book.create_sheet(name)
    for row in rows:
        sheet.append(row)
    return sheet


@pytest.fixture
def read(tmp_path, check):
    def saved_and_checked(book, *options):
        book.save(tmp_path / "facts.xlsx")
        return check(tmp_path / "facts.xlsx", *options)

    return saved_and_checked


@pytest.mark.parametrize("from_1904", [False, True])
def test_cells_read_as_the_sheet_shows_them(read, from_1904):
    book = workbook(*((f"q{row}", value) for row, (value, _, _) in enumerate(SHOWN)))
    if from_1904:
        book.epoch = CALENDAR_MAC_1904
    for cell, (_, pattern, _) in zip(book.active["B"], SHOWN, strict=True):
        cell.number_format = pattern
    checked = read(book)
    assert [text for _, text in checked.pairs] == [text for _, _, text in SHOWN]
    assert "Wrote short dates as year-month-day" in checked.notes


@pytest.mark.parametrize(
    ("value", "pattern", "message"),
    [
        ("=6*7", "General", "has a formula with no saved result in cell B3"),
        ("#DIV/0!", "General", "shows the error #DIV/0! in cell B3"),
        (date(1789, 7, 14), "dd/mm/yyyy", "has a number or date in cell B3"),
        (MOON, "[$-419]d mmmm", "has a number or date in cell B3"),
        (MOON, '[$-411]ggge"年"m"月"d"日"', "has a number or date in cell B3"),
        (MOON, "[$-107041E]d/m/yyyy", "has a number or date in cell B3"),
        (12, "[$-2000000]0", "has a number or date in cell B3"),
        (12, "[DBNum1][$-804]General", "has a number or date in cell B3"),
    ],
)
def test_a_cell_that_cannot_be_shown_is_named(read, value, pattern, message):
    book = workbook(("dog", "perro"), (), ("it is", value))
    book.active["B3"].number_format = pattern
    assert read(book).refusal.startswith(f"Row 3 {message}")


def test_a_cell_that_cannot_be_shown_spares_the_other_rows(read):
    checked = read(workbook(("dog", "perro"), ("owl", "#N/A"), ("cat", "gato")))
    assert checked.pairs == [["dog", "perro"], ["cat", "gato"]]
    assert "Left out: Row 2 shows the error #N/A in cell B2" in checked.notes


@pytest.mark.parametrize("number", [27, 31, 58])
def test_an_east_asian_format_that_is_only_numbered_is_refused(read, number):
    book = workbook(("dog", "perro"), ("it is", MOON))
    book.active["B2"]._style.numFmtId = number
    assert read(book).refusal.startswith("Row 2 has a number or date in cell B2")


def test_a_fault_outside_the_cards_does_not_matter(read):
    assert read(workbook(*([*pair, "#N/A"] for pair in FRENCH))).pairs == FRENCH


def test_words_and_whole_numbers_need_no_node(read, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert read(workbook(("one", 1), ("two", 2))).pairs == [["one", "1"], ["two", "2"]]


def test_hidden_rows_and_columns_are_left_out(read):
    book = workbook(*([first, "private", "too", second] for first, second in FRENCH))
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.active.row_dimensions[2].hidden = True
    checked = read(book)
    assert checked.pairs == [FRENCH[0], *FRENCH[2:]]
    assert "hidden row 2.\nLeft out the hidden columns B and C." in checked.notes
    assert read(book, "--columns", "D,A").pairs[0] == ["café", "coffee"]
    assert "no filled column “B”" in read(book, "--columns", "A,B").refusal


def test_choosing_the_sheet(read):
    book = workbook(*RUSSIAN)
    book.active = add_sheet(book, "French", FRENCH)
    assert read(book).pairs == FRENCH
    assert "Read only the sheet “French”." in read(book).notes
    assert read(book, "--sheet", "sheet").pairs == read(book, "--sheet", "1").pairs == RUSSIAN
    assert read(book, "--sheet", "Greek").refusal.endswith("It has: “Sheet” and “French”.")


def test_a_cover_sheet_is_not_taken_for_the_deck(read):
    book = workbook(["Notes for the class"], ["See the next sheet"])
    add_sheet(book, "Words", FRENCH)
    assert read(book).refusal.startswith("The sheet “Sheet” has one column, but “Words” has more")
    book.active.sheet_state = "hidden"
    assert read(book).pairs == FRENCH


@pytest.mark.parametrize("value", [None, "stray"])
def test_a_cell_in_the_last_column_costs_no_memory(check, tmp_path, value):
    pairs = [[f"q{row}", f"a{row}"] for row in range(500)]
    book = workbook(*pairs)
    for row in range(1, 501):
        book.active.cell(row, 16384, value).number_format = "0.0"
    book.save(tmp_path / "wide.xlsx")
    tracemalloc.start()
    try:
        assert check(tmp_path / "wide.xlsx").pairs == pairs
        assert tracemalloc.get_traced_memory()[1] < 30e6  # padded rows would take 65 MB
    finally:
        tracemalloc.stop()


def test_the_largest_deck_fits(read):
    pairs = [[f"{row:語<200}", f"{row:文<200}"] for row in range(MAX_PAIRS)]
    assert read(workbook(*pairs)).pairs == pairs


def test_an_oversized_workbook_is_refused_unread(read):
    book = workbook(*([f"{row}" + "x" * 30_000] for row in range(840)))
    assert "more than 25 MB of cells" in read(book).refusal
