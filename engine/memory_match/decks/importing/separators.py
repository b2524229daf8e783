"""Working out what stands between the two cards of a pair in a table's text."""

import re
from typing import NamedTuple

from memory_match.decks.deck import check_pair_count
from memory_match.errors import Refusal, excerpt

QUOTED = r'"((?:[^"]++|"")*+)"'
ROWS_ABOVE = 6
"""How many rows may come before the pairs without being counted against the limit."""

# Each separator, as a message shows it, and its pattern.
_OF_SPREADSHEETS = {"\t": "\t", ";": ";", ",": ","}
_OF_TYPED_LISTS = {
    "=": "=>?",
    "-": r" (?:--?|[–—])(?![^ \n])",
    "→": "→|->",
    "|": r"\|",
    ":": r":(?![^ \n])",
    "\N{FULLWIDTH COMMA}": "\N{FULLWIDTH COMMA}",
}
_PATTERNS = _OF_SPREADSHEETS | _OF_TYPED_LISTS
# Splits nothing but a row of bare separators, which is then blank.
_NO_SEPARATOR = r"(?m:^[,;\t ]+$)"


class _Line(NamedTuple):
    number: int
    text: str


def find_separator(text: str, kind: str) -> str:
    """The separator's pattern, which for a one-column list leaves every card whole."""
    lines = _lines(text)
    check_pair_count(len(lines) - ROWS_ABOVE)
    marks = [mark for mark in _marks(lines, kind) if _is_usual(mark, lines)]
    if not marks:
        # Even if most rows lack it, the rest are pairs: the half-filled rows get named later.
        possible = ";," if kind == "csv" else _OF_SPREADSHEETS
        return next((mark for mark in possible if _is_tight(mark, lines)), _NO_SEPARATOR)
    mark = _likeliest(marks, lines)
    if mark in ",;":
        _check_not_punctuation(mark, lines, kind)
    return _PATTERNS[mark]


def _lines(text: str) -> list[_Line]:
    """The filled rows, with quoted cells blotted out so that their punctuation does not count."""
    plain = re.sub(rf"(?<![^\n\t ,;|=]){QUOTED}(?![^\n\t ,;|=:])", "x", text)
    lines = enumerate(plain.split("\n"), 1)
    return [_Line(number, line) for number, line in lines if line.strip().strip(",;\t ")]


def _marks(lines: list[_Line], kind: str) -> list[str]:
    if kind == "tsv":
        return [mark for mark in _OF_SPREADSHEETS if _is_tight(mark, lines)]
    return list(_OF_SPREADSHEETS if kind == "csv" else _PATTERNS)


def _has(mark: str, line: _Line) -> bool:
    # A tab at either end of a line is as often a stray space as an empty cell.
    return bool(re.search(_PATTERNS[mark], line.text.strip()))


def _lacking(mark: str, lines: list[_Line]) -> list[_Line]:
    """The first line is excused, since it may be a title."""
    return [line for line in lines[1:] if not _has(mark, line)]


def _is_usual(mark: str, lines: list[_Line]) -> bool:
    having = sum(_has(mark, line) for line in lines)
    return having > 0 and having >= len(_lacking(mark, lines))


def _is_tight(mark: str, lines: list[_Line]) -> bool:
    """Whether the mark is ever used as no sentence or number would use it."""
    pattern = r"\S *\t\s*\S" if mark == "\t" else rf"(?<!\d){mark}\S|{mark}[^\s\d]"
    return any(re.search(pattern, line.text) for line in lines)


def _likeliest(marks: list[str], lines: list[_Line]) -> str:
    # Cards seldom hold a tab, or a semicolon with no space after it.
    if "\t" in marks:
        return "\t"
    if ";" in marks and any(re.search(r";\S", line.text) for line in lines):
        return ";"
    if marks == ["=", "-"]:  # 7 - 3 = 4
        return "="
    in_every_row = [mark for mark in marks if not _lacking(mark, lines)]
    best = in_every_row or marks
    if len(best) > 1:
        best = [mark for mark in best if _makes_pairs(mark, lines)] or best
    if len(best) > 1:
        # The first line settles it, except by a comma, which a title may well have.
        in_first = [mark for mark in best if _has(mark, lines[0])]
        best = in_first if in_first and "," not in in_first else best
    if len(best) > 1:
        both = (line for line in lines if _has(best[0], line) and _has(best[1], line))
        row = next(both, lines[0]).number
        raise Refusal("table_two_separators", row=row, one=best[0], other=best[1])
    return best[0]


def _makes_pairs(mark: str, lines: list[_Line]) -> bool:
    rows = (re.split(_PATTERNS[mark], line.text) for line in lines)
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    return max(filled) == 2 and min(filled[1:], default=2) == 2


def _check_not_punctuation(mark: str, lines: list[_Line], kind: str) -> None:
    having = [line for line in lines if _has(mark, line)]
    if kind != "csv" and all(re.fullmatch(r"\d+(,\d+)+", line.text.strip()) for line in having):
        raise Refusal("table_number_or_pair", row=having[0].number, text=excerpt(having[0].text))
    lacking = _lacking(mark, lines)
    if lacking and not _is_tight(mark, lines):
        row, other = lacking[0].number, having[0].number
        raise Refusal("table_separator_in_some_rows", row=row, other=other, mark=mark)
