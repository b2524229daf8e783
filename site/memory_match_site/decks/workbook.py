"""The cells of an xlsx sheet, as the sheet shows them."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from xlfmt import format_value

from memory_match.decks.deck import check_pair_count
from memory_match.decks.importing.separators import ROWS_ABOVE
from memory_match.decks.text import tidy
from memory_match.errors import Refusal
from memory_match_site.decks.files import shown_name

# openpyxl's type hints describe its editable sheets, and not the streaming ones used here.
_Sheet: TypeAlias = Any
_Cell: TypeAlias = Any

MAX_UNPACKED_MEGABYTES = 10
_ROWS_GLANCED_AT = 50
# Excel shows these two in each computer's own order, which the file does not record.
_REGIONAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_LITERAL = r'"[^"]*"|\\.|\[[^]]*]'
# A locale tag, unless it is English or the computer's own.
_FOREIGN_LOCALE = r"(?i)\[\$-(?!(?:[0-9a-f]*09|f[48]00|en(?:-\w+)?|x-sys\w+)])"


def read_cells(path: Path, notes: list[str]) -> list[list[str]]:
    """Reads the sheet that the workbook opens on, or else the first with anything in it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that cards do not use
            _check_parts(path, notes)
            return _read_best_sheet(path, notes)
    except (Refusal, PermissionError):
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise Refusal("table_not_a_workbook", name=shown_name(path)) from error


def _check_parts(path: Path, notes: list[str]) -> None:
    with ZipFile(path) as archive:
        sizes = {part.filename: part.file_size for part in archive.infolist()}
    media = {name for name in sizes if name.startswith("xl/media/")}
    if sum(sizes[name] for name in sizes.keys() - media) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise Refusal("table_workbook_too_large", name=shown_name(path), max=MAX_UNPACKED_MEGABYTES)
    if media:
        notes.append("Passed over the pictures inside the workbook. Name their files in cells.")


def _read_best_sheet(path: Path, notes: list[str]) -> list[list[str]]:
    with (
        closing(load_workbook(path, read_only=True, data_only=True)) as results,
        closing(load_workbook(path, read_only=True)) as formulas,
    ):
        sheets = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
        for sheet in sorted(sheets, key=lambda sheet: sheet is not results.active):
            cells = list(_rows(sheet, formulas[sheet.title], notes))
            if any(map(any, cells)):
                if len(sheets) > 1:
                    _check_not_a_cover(sheet, sheets)
                    notes.append(f"Read only the sheet “{tidy(sheet.title)}”.")
                return cells
    return []


def _check_not_a_cover(chosen: _Sheet, sheets: list[_Sheet]) -> None:
    """A page of notes reads as a fair list of twins, while the pairs are on the next sheet."""
    if not _has_pairs(chosen) and (other := next(filter(_has_pairs, sheets), None)):
        raise Refusal("table_which_sheet", sheet=tidy(chosen.title), other=tidy(other.title))


def _has_pairs(sheet: _Sheet) -> bool:
    sheet.reset_dimensions()
    top = sheet.iter_rows(max_row=_ROWS_GLANCED_AT, values_only=True)
    return any(sum(value is not None for value in row) > 1 for row in top)


def _rows(results: _Sheet, formulas: _Sheet, notes: list[str]) -> Iterator[list[str]]:
    # The size that a sheet declares is often wrong, and would cut rows off.
    results.reset_dimensions()
    formulas.reset_dimensions()
    filled = 0
    for row, typed in zip(results.iter_rows(), formulas.iter_rows(), strict=True):
        for cell, entry in zip(row, typed, strict=True):
            if entry.data_type == "f" and cell.value is None and cell.data_type == "n":
                raise Refusal("table_cell_not_calculated", row=cell.row, cell=cell.coordinate)
        texts = [_shown(cell, notes) for cell in row]
        filled += any(map(str.strip, texts))
        check_pair_count(filled - ROWS_ABOVE)
        yield texts


def _shown(cell: _Cell, notes: list[str]) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        raise Refusal("table_cell_error", row=cell.row, cell=cell.coordinate, text=tidy(value))
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, timedelta):
        value /= timedelta(days=1)
    pattern = _date_pattern(cell.number_format, notes) if cell.is_date else cell.number_format
    text = str(format_value(value, pattern))
    # xlfmt knows only the English months and days, and no date before 1900.
    if text.startswith("###") or (cell.is_date and _has_foreign_names(pattern)):
        raise Refusal("table_cell_format", row=cell.row, cell=cell.coordinate)
    return text


def _date_pattern(pattern: str, notes: list[str]) -> str:
    note = "Wrote short dates as year-month-day, since each computer shows them its own way."
    if pattern in _REGIONAL_DATES and note not in notes:
        notes.append(note)
    pattern = _REGIONAL_DATES.get(pattern, pattern)
    # xlfmt drops the dots of dd.mm.yyyy unless they are escaped.
    return re.sub(rf"({_LITERAL})|\.(?!0)", lambda match: match[1] or r"\.", pattern)


def _has_foreign_names(pattern: str) -> bool:
    return bool(re.search(_FOREIGN_LOCALE, pattern) and re.search("(?i)mmm|ddd", pattern))
