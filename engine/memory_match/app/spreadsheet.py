"""CSV that a spreadsheet opens correctly, and in which text is never run as a formula."""

import unicodedata
from collections.abc import Iterable

_BYTE_ORDER_MARK = "\ufeff"
"""Without this mark, Excel reads a UTF-8 file in the system's legacy encoding."""


def csv_text(rows: Iterable[Iterable[str | int]], separator: str) -> str:
    return _BYTE_ORDER_MARK + "".join(separator.join(map(_cell, row)) + "\r\n" for row in rows)


def _cell(value: str | int) -> str:
    if isinstance(value, int):
        return str(value)
    # A spreadsheet may split text at any of these separators, so guard against a formula after each
    # one too.
    pieces, starting = [], True
    for character in value:
        if starting and unicodedata.normalize("NFKC", character) in ("=", "+", "-", "@"):
            pieces.append("'")
        pieces.append(character)
        starting = character in ",;\t\r\n" or (starting and character in ' "')
    return '"' + "".join(pieces).replace('"', '""') + '"'
