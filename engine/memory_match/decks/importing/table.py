"""Finding the title, the column labels and the pairs in a table, pasted or from a file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from memory_match.decks.deck import check_pair_count
from memory_match.decks.importing.exports import unwrap
from memory_match.decks.importing.labels import are_labels, languages_named
from memory_match.decks.importing.separators import QUOTED, ROWS_ABOVE, find_separator
from memory_match.decks.text import tidy
from memory_match.errors import Refusal, excerpt

MAX_TABLE_CHARACTERS = 1_000_000
# Labels that are also a fair pair in a deck of opposites.
_OPPOSITES = (["front", "back"], ["question", "answer"], ["problem", "solution"])


class Table(NamedTuple):
    title: str
    languages: tuple[str, str]
    twins: bool
    """There is one column, so each card is paired with itself."""
    header: list[str]
    """The column labels that were passed over, if any."""
    rows: list[tuple[int, str, str]]
    """Each row's number and its cells. Half-filled rows are kept for `make_deck` to name."""


class _Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """Only the filled cells, by column."""

    @property
    def texts(self) -> list[str]:
        return list(self.cells.values())


def split_text(text: str, kind: str = "") -> list[list[str]]:
    """Rows of cells, blank rows included. A `kind` of "csv" or "tsv" narrows the separators."""
    text = _without_empty_end(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    if len(text) > MAX_TABLE_CHARACTERS:
        raise Refusal("table_too_long", max=MAX_TABLE_CHARACTERS)
    export = unwrap(text)
    separator = re.escape(export.separator) or find_separator(export.text, kind)
    return [export.cards_in(row) for row in _split(export.text, separator)]


def read_table(cells: Iterable[Sequence[str]], header: bool | None = None) -> Table:
    """`header` says whether the first row after any title holds labels. None: if usual ones."""
    rows = _filled_rows(cells)
    title = rows.pop(0).texts[0] if _starts_with_title(rows, header) else ""
    if header is None:
        _check_labels_come_first(rows)
    columns = _card_columns(rows)
    texts = [[row.cells.get(column, "") for column in columns] for row in rows]
    if header is None:
        header = _starts_with_labels(texts)
    labels = texts[0] if header and texts else []
    twins = len(columns) == 1
    pairs = [
        (row.number, text[0], "" if twins else text[1])
        for row, text in zip(rows, texts, strict=True)
    ]
    if labels:
        del pairs[0]
    check_pair_count(len(pairs))
    return Table(title, languages_named(labels or [""]), twins, labels, pairs)


def _without_empty_end(text: str) -> str:
    """A spreadsheet may save a million rows of bare separators below the last pair."""
    end = text.find("\n", len(text.rstrip("\n\t ,;")))
    return text if end < 0 else text[:end]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """Unlike `csv`, this keeps quotes that are part of a card, and takes " - " as a separator."""
    padding = rf"(?:(?!{separator})[ \t])*+"
    cell = rf"(?:{padding}{QUOTED}{padding}|(.*?))(?:({separator})|\n|\Z)"
    row: list[str] = []
    for match in re.finditer(cell, text):
        quoted, bare, row_goes_on = match.groups()
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if not row_goes_on:
            yield row
            row = []
            if match.end() == len(text):
                return


def _filled_rows(cells: Iterable[Sequence[str]]) -> list[_Row]:
    rows = []
    for number, row in enumerate(cells, 1):
        filled = {column: text for column, cell in enumerate(row) if cell and (text := tidy(cell))}
        if filled:
            rows.append(_Row(number, filled))
            check_pair_count(len(rows) - ROWS_ABOVE)
    return rows


def _starts_with_title(rows: list[_Row], header: bool | None) -> bool:
    if len(rows) < 2 or len(rows[0].cells) > 1:
        return False
    first, second = rows[:2]
    labelled = header is not False and len(second.cells) <= 2 and are_labels(second.texts)
    if all(len(row.cells) == 1 for row in rows):
        # Over one column, only the labels below it can tell a title from a card.
        return labelled and (bool(header) or second.number > first.number + 1)
    # A lone cell on the right is a pair that has lost its first card.
    return labelled or min(first.cells) <= min(min(row.cells) for row in rows[1:])


def _card_columns(rows: list[_Row]) -> list[int]:
    """The one or two fullest columns. Nothing outside them is dropped without a word."""
    counts: dict[int, int] = {}
    for row in rows:
        for column in row.cells:
            counts[column] = counts.get(column, 0) + 1
    columns = sorted(sorted(counts, key=lambda column: (-counts[column], column))[:2])
    for row in rows:
        for column, text in row.cells.items():
            if column not in columns:
                raise Refusal(
                    "table_extra_column", row=row.number, column=column + 1, text=excerpt(text)
                )
    return columns


def _starts_with_labels(texts: list[list[str]]) -> bool:
    if not texts or not are_labels(texts[0]):
        return False
    # "English" over "French" and "German" is a list of languages.
    is_list = len(texts[0]) == 1 and len(texts) > 1 and are_labels(texts[1])
    return not is_list


def _check_labels_come_first(rows: list[_Row]) -> None:
    """Notes above the labels would otherwise become pairs, and so would the labels."""
    if rows and len(rows[0].cells) == 2 and are_labels(rows[0].texts):
        return
    for above, row in pairwise(rows[:ROWS_ABOVE]):
        if len(row.cells) == 2 and are_labels(row.texts):
            set_apart = row.number > above.number + 1 or len(above.cells) == 1
            if set_apart or [text.lower() for text in row.texts] not in _OPPOSITES:
                raise Refusal("table_rows_above_labels", row=row.number)
