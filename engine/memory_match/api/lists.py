"""Reading a list that has been pasted into the editor."""

import re
from typing import TypedDict

from memory_match.api.engine import Problem
from memory_match.app.session import Session
from memory_match.decks.deck import check_pair_count
from memory_match.decks.draft import DraftContent, filled_rows, text_cell, with_rows
from memory_match.decks.file_kinds import check_text_file
from memory_match.decks.importing.cells import MAX_TABLE_CHARACTERS, Cells, check_length, split_text
from memory_match.decks.importing.reading import Reading, ReadingChoices
from memory_match.decks.importing.table import LeftOut, Omission, Table, read_table
from memory_match.decks.text import tidy, tidy_lines
from memory_match.errors import Refusal, check_file_size, excerpt
from memory_match.storage.drafts import Draft

_PREVIEWED_PAIRS = 50
_PREVIEWED_ROWS = 6
_OFFERED_COLUMNS = 30
_MARKUP = r"</?[a-z]{1,6}\b[^<>\n]{0,200}>|&#?\w{2,8};"


class LeftOutView(TypedDict):
    row: int
    why: Omission
    text: str


class ColumnView(TypedDict):
    """`number` counts from 1, and `sample` is the column's first cell."""

    number: int
    sample: str


class ListPreview(TypedDict):
    """How a pasted list would be read.

    Even if there is a `problem`, the other fields still give the choices that the player has.
    If `ask_columns` is true, the problem is that the player must choose two of the `columns`.
    """

    problem: Problem | None
    separator: str
    columns: list[ColumnView]
    ask_columns: bool
    first_rows: list[list[str]]
    """The top of the table, labels included. Each row has a cell for each of the `columns`."""
    chosen: list[int]
    leaves_out_columns: bool
    title: str
    header: list[str]
    count: int
    first_pairs: list[list[str]]
    left_out: list[LeftOutView]
    has_markup: bool


class Added(TypedDict):
    draft: DraftContent
    count: int
    left_out: int


def preview_list(session: Session, *, text: str, choices: ReadingChoices) -> ListPreview:
    preview: ListPreview = {
        "problem": None,
        "separator": "",
        "columns": [],
        "ask_columns": False,
        "first_rows": [],
        "chosen": [],
        "leaves_out_columns": False,
        "title": "",
        "header": [],
        "count": 0,
        "first_pairs": [],
        "left_out": [],
        "has_markup": False,
    }
    try:
        cells = split_text(text, _reading(choices))
        samples = _samples(cells)
        preview["separator"] = cells.separator
        preview["columns"] = [{"number": at + 1, "sample": samples[at]} for at in sorted(samples)]
        preview["first_rows"] = _first_rows(cells, sorted(samples))
        preview["has_markup"] = bool(re.search(_MARKUP, text)) and "#html:true" not in text
        table = _table(cells, choices)
    except Refusal as refusal:
        preview["ask_columns"] = refusal.code == "table_which_columns"
        return {**preview, "problem": {"code": refusal.code, "facts": refusal.facts}}
    first_rows = table.rows[:_PREVIEWED_PAIRS]
    return {
        **preview,
        "chosen": [at + 1 for at in table.columns],
        "leaves_out_columns": bool(table.other_columns),
        "title": excerpt(table.title),
        "header": list(map(excerpt, table.header)),
        "count": len(table.rows),
        "first_pairs": [[excerpt(card, 200) for card in row[1:] if card] for row in first_rows],
        "left_out": [{"row": r, "why": why, "text": excerpt(t)} for r, why, t in table.left_out],
    }


def add_list(session: Session, *, draft: Draft) -> Added:
    choices = draft["choices"]
    table = _table(split_text(draft["paste"], _reading(choices)), choices)
    if not table.rows:
        raise Refusal("pasted_nothing")
    check_pair_count(len(filled_rows(draft)) + len(table.rows))
    added = _with_table(draft, table)
    return {"draft": added, "count": len(table.rows), "left_out": len(table.left_out)}


def read_column(session: Session, *, text: str, row: int, beside_cards: bool) -> list[str] | None:
    """The cards of a single column that was pasted at `row`, or None if the text is a list of
    pairs.

    If the column is pasted beside existing cards, a comma is taken as part of a card's text.
    """
    if "\t" in text.strip() or not (beside_cards or _is_one_column(text)):
        return None
    cards = [tidy_lines(cells[0]) for cells in split_text(text, Reading("none")).rows]
    check_pair_count(row + len(cards))
    return cards


def check_list_file(session: Session, *, name: str, size: int) -> None:
    check_text_file(name)
    check_file_size(name, size, 2 * MAX_TABLE_CHARACTERS // 10**6)


def check_list_length(session: Session, *, characters: int) -> None:
    """The page asks this before it puts a long text in a draft."""
    check_length(characters)


def _reading(choices: ReadingChoices) -> Reading:
    columns = tuple(choices["columns"][:2])
    return Reading(
        choices["separator"], choices["header"], columns, choices["html"], choices["continued"]
    )


def _table(cells: Cells, choices: ReadingChoices) -> Table:
    table = read_table(cells, _reading(choices))
    pictured = [
        LeftOut(number, "picture", first)
        for number, first, second in table.rows
        if not cells.pictures.isdisjoint((first, second))
    ]
    if pictured and len(pictured) == len(table.rows):
        raise Refusal("table_picture_pasted", row=pictured[0].row)
    rows = [row for row in table.rows if cells.pictures.isdisjoint(row[1:])]
    return table._replace(rows=rows, left_out=sorted(table.left_out + pictured))


def _with_table(draft: DraftContent, table: Table) -> DraftContent:
    """Add a table's rows to a draft.

    The table's title and languages are used only where the draft has none.
    """
    rows = [(text_cell(first), text_cell(second)) for _, first, second in table.rows]
    first, second = draft["languages"]
    return {
        **with_rows(draft, rows, twins=table.twins),
        "title": draft["title"] or table.title,
        "languages": (first or table.languages[0], second or table.languages[1]),
    }


def _samples(cells: Cells) -> dict[int, str]:
    """A sample cell from each column.

    Rows with several cells are preferred, so that a title is not taken for a column's name.
    """
    samples: dict[int, str] = {}
    for row in sorted(filter(any, cells.rows), key=lambda row: sum(map(bool, row)) < 2):
        for at, cell in enumerate(row[:_OFFERED_COLUMNS]):
            if at not in samples and cell.strip():
                samples[at] = excerpt(tidy(cell), 20)
    return samples


def _first_rows(cells: Cells, columns: list[int]) -> list[list[str]]:
    rows = (
        [excerpt(tidy(row[at])) if at < len(row) else "" for at in columns]
        for row in cells.rows[:_PREVIEWED_PAIRS]
    )
    return [row for row in rows if sum(map(bool, row)) > 1][:_PREVIEWED_ROWS]


def _is_one_column(text: str) -> bool:
    try:
        return split_text(text, Reading()).separator == "none"
    except Refusal:
        return False
