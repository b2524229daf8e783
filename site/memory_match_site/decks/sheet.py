"""The filled cells of a sheet, as they are stored.

openpyxl's public readers either pad each row to its last empty cell or do not say what is hidden,
so this uses the parser beneath them.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import MAX_COLUMN, MAX_ROW

# openpyxl's type hints describe its editable sheets, and not the streaming ones used here.
Sheet: TypeAlias = Any

# openpyxl's copy of the accounting format has lost its semicolons.
_BUILT_IN = {**BUILTIN_FORMATS, 44: BUILTIN_FORMATS[44].replace("_)_(", "_);_(")}


class Cell(NamedTuple):
    row: int
    column: int
    value: str | float | None
    """A date is held as its serial number. None means a formula with no saved result."""
    pattern: str | None
    """The number format, or None if the file leaves it to the computer's region."""
    is_error: bool
    row_hidden: bool
    column_hidden: bool

    @property
    def address(self) -> str:
        return f"{get_column_letter(self.column)}{self.row}"


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Element) -> dict[str, Any]:
        return {**super().parse_cell(element), "formula": element.find(FORMULA_TAG) is not None}


def filled_cells(sheet: Sheet) -> Iterator[Cell]:
    with sheet._get_source() as source:
        parser: Any = _Parser(source, sheet._shared_strings, data_only=True)
        hidden_columns = None
        for row, cells in parser.parse():
            if not 0 < row <= MAX_ROW:
                raise ValueError("no such row")
            if hidden_columns is None:
                hidden_columns = _hidden_columns(parser.column_dimensions)
            hidden = _is_hidden(parser.row_dimensions.pop(str(row), {}), "ht")
            for cell in cells:
                value, kind, column = cell["value"], cell["data_type"], cell["column"]
                if kind == "d":
                    value = to_excel(value, sheet.parent.epoch)  # type: ignore[no-untyped-call]
                elif isinstance(value, str):
                    value = unescape(value).strip() or None
                if value is not None or (cell["formula"] and kind == "n"):
                    pattern = _pattern(sheet.parent, cell["style_id"])
                    yield Cell(
                        row, column, value, pattern, kind == "e", hidden, column in hidden_columns
                    )


def _hidden_columns(groups: Mapping[str, Mapping[str, str]]) -> set[int]:
    return {
        column
        for group in groups.values()
        if _is_hidden(group, "width")
        for column in range(int(group["min"]), min(int(group["max"]), MAX_COLUMN) + 1)
    }


def _is_hidden(attributes: Mapping[str, str], size: str) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get(size, 1)) == 0


def _pattern(book: Any, style: int) -> str | None:  # noqa: ANN401 - private parts have no hints
    number = book._cell_styles[style or 0].numFmtId
    if number < BUILTIN_FORMATS_MAX_SIZE:
        return _BUILT_IN.get(number)
    return str(book._number_formats[number - BUILTIN_FORMATS_MAX_SIZE])
