"""Finding the title, the column labels and the pairs in a table, pasted or from a file."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from memory_match.decks.deck import check_pair_count
from memory_match.decks.importing.cells import Cells, check_row_count
from memory_match.decks.importing.columns import (
    Filled,
    card_columns,
    chosen_columns,
    filled_columns,
    starts_with_labels,
)
from memory_match.decks.importing.labels import are_labels, languages_named
from memory_match.decks.importing.reading import Reading
from memory_match.decks.text import tidy, tidy_lines
from memory_match.errors import Refusal, excerpt

Omission = Literal["alone", "repeat", "long", "unclear"]
"""Why a row is left out: "alone" is a heading or a half-filled row, and "repeat" is a copy of an
earlier row.
"""
_TOP_ROWS = 6
# These labels could also be a real pair in a deck of opposites.
_OPPOSITES = (["front", "back"], ["question", "answer"], ["problem", "solution"])


class LeftOut(NamedTuple):
    row: int
    why: Omission
    text: str


class Table(NamedTuple):
    title: str
    languages: tuple[str, str]
    header: list[str]
    """The labels of the chosen columns, if the table has any."""
    columns: list[int]
    """The columns that hold the cards, numbered from 0."""
    other_columns: list[int]
    rows: list[tuple[int, str, str]]
    """Each row's number and its two cards. For twins, the second card is empty."""
    left_out: list[LeftOut]

    @property
    def twins(self) -> bool:
        return len(self.columns) == 1


def read_table(cells: Cells, reading: Reading) -> Table:
    rows = filled_rows(cells.rows)
    if reading.continued:
        rows = _joined(rows)
    above = _rows_above_the_cards(rows, reading)
    headings = [LeftOut(number, "alone", _text(rows.pop(number))) for number in above]
    if not rows:
        return Table("", ("", ""), [], [], [], [], headings)
    title = tidy(headings.pop(0).text) if headings else ""
    everything = list(rows.values())
    chosen = chosen_columns(reading.columns, everything)
    labels = rows.pop(min(rows)) if _has_labels(rows, cells, reading) else {}
    if not chosen:
        _check_no_cell_too_many(rows, cells, labels)
    columns = chosen or card_columns(list(rows.values()) or everything, labels)
    if len(columns) == 1 and len(labels) > 1 and not chosen:
        columns = card_columns(everything, labels)  # a labelled column that nobody has filled in
    header = [labels.get(column, "") for column in columns] if labels else []
    pairs, left_out = _pairs(rows, columns, header)
    others = [column for column in filled_columns(everything) if column not in columns]
    languages = languages_named(header or [""])
    return Table(title, languages, header, columns, others, pairs, headings + left_out)


def filled_rows(cells: Iterable[Sequence[str]]) -> dict[int, Filled]:
    """The rows that are not blank, keyed by row number."""
    rows = {}
    for number, row in enumerate(cells, 1):
        if filled := {
            at: text for at, cell in enumerate(row) if cell and (text := tidy_lines(cell))
        }:
            rows[number] = filled
            check_row_count(len(rows))
    return rows


def _joined(rows: dict[int, Filled]) -> dict[int, Filled]:
    joined: dict[int, Filled] = {}
    above: Filled = {}
    for number, row in rows.items():
        if len(row) == 1 and len(above) > 1:
            above[max(above)] += "\n" + _text(row)
        else:
            above = joined[number] = row
    return joined


def _rows_above_the_cards(rows: dict[int, Filled], reading: Reading) -> list[int]:
    """The title, and any notes or heading under it."""
    numbers = list(rows)
    if wide := [number for number in numbers if len(rows[number]) > 1]:
        # A lone cell on the right is a pair that has lost its first card.
        first_column = min(min(rows[number]) for number in wide)
        above = numbers[: numbers.index(wide[0])]
        labelled = reading.header is not False and starts_with_labels([rows[wide[0]]])
        return [number for number in above if labelled or min(rows[number]) <= first_column]
    # In a table of one column, the first row counts as a title only if a label comes below it.
    if len(rows) < 2 or reading.header is False or not are_labels([_text(rows[numbers[1]])]):
        return []
    return numbers[:1] if reading.header or numbers[1] > numbers[0] + 1 else []


def _has_labels(rows: dict[int, Filled], cells: Cells, reading: Reading) -> bool:
    if reading.header is not None:
        return reading.header
    top = list(rows.values())
    words = {name.casefold() for name in reading.columns if len(name) > 1 and not name.isdecimal()}
    named_by_label = any(text.casefold() in words for text in top[0].values())
    if cells.labelled or named_by_label or starts_with_labels(top):
        return True
    # Notes above the labels would otherwise become pairs, and so would the labels.
    for number, row in list(rows.items())[1:_TOP_ROWS]:
        texts = [text.lower() for text in row.values()]
        if (
            len(row) == 2
            and are_labels(texts)
            and (texts not in _OPPOSITES or number - 1 not in rows)
        ):
            raise Refusal("table_rows_above_labels", row=number)
    return False


def _check_no_cell_too_many(rows: dict[int, Filled], cells: Cells, labels: Filled) -> None:
    """Refuse a row that is longer than the others.

    It may hold an unquoted comma, and its card must not be cut short.
    """
    if cells.separator == "tab":
        return
    widths = [len(cells.rows[number - 1]) for number, row in rows.items() if len(row) > 1]
    width = max(min(widths, default=2), max(labels, default=0) + 1)
    for number, row in rows.items():
        if max(row) >= width:
            text = excerpt(row[max(row)])
            raise Refusal("table_extra_column", row=number, column=max(row) + 1, text=text)


def _pairs(
    rows: dict[int, Filled], columns: list[int], header: list[str]
) -> tuple[list[tuple[int, str, str]], list[LeftOut]]:
    pairs, left_out = [], []
    met = {tuple(header)}
    for number, row in rows.items():
        cards = tuple(row.get(column, "") for column in columns)
        if not all(cards):
            left_out.append(LeftOut(number, "alone", "".join(cards) or _text(row)))
        elif cards in met:
            left_out.append(LeftOut(number, "repeat", cards[0]))
        else:
            met.add(cards)
            pairs.append((number, cards[0], cards[1] if len(cards) > 1 else ""))
    check_pair_count(len(pairs))
    return pairs, left_out


def _text(row: Filled) -> str:
    return next(iter(row.values()))
