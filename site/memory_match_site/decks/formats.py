"""Formatting a workbook's cells as a spreadsheet program would show them."""

import json
from collections.abc import Sequence
from pathlib import Path

from memory_match.decks.text import tidy
from memory_match.errors import Refusal, excerpt
from memory_match_site.decks.sheet import Cell
from memory_match_site.toolchain import node

# Excel shows these two date formats in each computer's regional order, which the file does not
# record.
REGIONAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_FORMATTER = Path(node.__file__).with_name("format_cells.ts")


def shown(cells: Sequence[Cell], *, from_1904: bool) -> dict[Cell, str | None]:
    """Return each cell's text, or None if its format cannot be reproduced.

    Node does the formatting, and runs only if some cell has a format.
    """
    texts = {cell: _plain(cell) for cell in cells}
    formatted = [cell for cell in cells if _needs_formatter(cell)]
    if formatted:
        asked = [(REGIONAL_DATES.get(c.pattern or "", c.pattern), c.value) for c in formatted]
        request = json.dumps({"cells": asked, "from1904": from_1904}).encode()
        modules = node.packages()
        reply = node.run_typescript(modules, _FORMATTER, modules, stdin=request)
        texts.update(zip(formatted, json.loads(reply), strict=True))
    return texts


def why_not_shown(cell: Cell) -> Refusal:
    if cell.is_error:
        text = excerpt(tidy(str(cell.value)))
        return Refusal("table_cell_error", row=cell.row, cell=cell.address, text=text)
    if cell.value is None:
        return Refusal("table_cell_not_calculated", row=cell.row, cell=cell.address)
    return Refusal("table_cell_format", row=cell.row, cell=cell.address)


def _plain(cell: Cell) -> str | None:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str):
        return None if cell.is_error else value
    # Write whole numbers in full, although Excel would shorten a long one to 9.78031E+12.
    whole = value is not None and abs(value) < 10**15 and value % 1 == 0
    return f"{value:.0f}" if whole and cell.pattern in ("General", "@") else None


def _needs_formatter(cell: Cell) -> bool:
    if cell.value is None or cell.pattern is None or cell.is_error:
        return False
    if isinstance(cell.value, str):
        # Only a format's last section, if it has "@" or is the fourth, applies to text.
        *others, last = cell.pattern.split(";")
        return last != "@" and ("@" in last or len(others) == 3)
    return _plain(cell) is None
