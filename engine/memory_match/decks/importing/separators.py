"""Working out what stands between the two cards of a pair in a table's text."""

import re
from collections import Counter

from memory_match.errors import Refusal, excerpt

SCRIPTS = (
    *("A-Za-zÀ-ÖØ-öø-\u036f\u1e00-\u1eff", "\u0370-\u03ff\u1f00-\u1fff", "\u0400-\u052f"),
    *("\u0530-\u05ff", "\u0620-\u07ff", "\u0900-\u13ff", "\u3005-\u9fff", "\uac00-\ud7ff"),
)
"""Latin, Greek, Cyrillic, Hebrew, Arabic, Indic and Thai, Chinese with kana, and Hangul."""
# A dictionary's "n." or "adj." goes with the meaning that follows it.
_BETWEEN_SCRIPTS = "|".join(
    rf"(?:(?<=[{script}])|(?<=[{script}][])/.?!。\uff01\uff1f])) "
    rf"(?=(?:(?:n|v[it]?|ad[jv]|prep|conj|pron)\. ?)?[^\W\d_{script}])"
    for script in SCRIPTS
)
NAMED = {
    "tab": "\t",
    "semicolon": ";",
    "comma": ",",
    "equals": "=>?",
    "dash": r" (?:--?|[–—])(?![^ \n])",
    "arrow": "→|->",
    "pipe": r"(?<!\\)\|",
    "colon": r":(?![^ \n])",
    "dots": r"\.{3,}|…+",
    "brackets": r" \((?=[^()\n]*\) *(?![^\n]))|\) *(?![^\n])",
    "spaces": " {2,}|\u3000+",
    "space": " +",
    "scripts": f"(?= )(?:{_BETWEEN_SCRIPTS})",
    # This pattern matches only a row of bare separators, which then counts as blank.
    "none": r"(?m:^[,;\t ]+$)",
}
"""The pattern for each separator that has a name."""
_OF_SPREADSHEETS = ("tab", "semicolon", "comma", "pipe")
_OF_TYPED_LISTS = ("equals", "dash", "arrow", "colon", *"\uff1a\uff0c\u060c\u3001")
# This matches symbols between two words or numbers, except the symbols that belong to words and
# sums.
_UNKNOWN = (
    r"(?<=[^\s\d]) *([-/\\~*#@+<>=:|^$%&_•·–—⇒↔\uff1d]+) *(?=\S)"
    r"|(?P<dots>(?<=[^\s.]) *(?:\.{3,}+|…++) *(?=\w))|(?P<spaces> {2,}|\u3000+)(?=\S)"
    r"|(?P<brackets> \([^()]+\)$)"
)

Lines = dict[int, str]
"""The filled lines, by row number."""


def pattern(separator: str) -> str:
    return NAMED.get(separator) or re.escape(separator)


def find_separator(lines: Lines, kind: str) -> str:
    """`kind` is "csv" or "tsv" for a file with that ending."""
    known = _OF_SPREADSHEETS if kind else _OF_SPREADSHEETS + _OF_TYPED_LISTS
    tight = [mark for mark in _OF_SPREADSHEETS if _is_tight(mark, lines)]
    # A comma in a .tsv file, or a tab at the end of a line, counts only if it is clearly used as a
    # separator somewhere.
    doubtful = set(_OF_SPREADSHEETS) if kind == "tsv" else {"tab", "pipe"}
    having = {mark: _having(mark, lines) for mark in known if mark in tight or mark not in doubtful}
    usual = {
        mark: rows for mark, rows in having.items() if rows and 2 * len(rows) >= len(lines) - 1
    }
    if "tab" not in usual and _splits_at_scripts(usual, lines):
        return "scripts"
    if not usual:
        rare = [mark for mark in tight if mark != "tab" or kind != "csv"]
        if rare and (len(having[rare[0]]) > 1 or len(lines) < 5):
            raise _in_some_rows(rare[0], having[rare[0]], lines)
        return _unknown(lines)
    # Tabs that only end the lines are padding, if something else splits them.
    inner_tabs = sum("\t" in line.strip() for line in lines.values())
    if 2 * inner_tabs < len(usual.get("tab", ())) and len(usual.keys() & tight) > 1:
        del usual["tab"]
    # Cards seldom hold a tab, or a semicolon with no space after it.
    if "tab" in usual:
        return "tab"
    if "semicolon" in usual and re.search(r";\S", "\n".join(lines.values())):
        return "semicolon"
    inside = [m for m in ("comma", "semicolon") if m not in tight and _is_outdone(m, usual, lines)]
    mark = _likeliest({m: rows for m, rows in usual.items() if m not in inside}, lines)
    rows = usual[mark]
    if mark == "comma" and mark not in tight:
        _check_not_in_numbers(rows, lines, kind)
    # A mark that always has a space after it, and that many rows lack, may just be part of a
    # phrase.
    lacking = len(lines.keys() - {min(lines), *rows})
    if mark in _OF_SPREADSHEETS and mark not in tight and len(rows) < 3 * lacking:
        raise _in_some_rows(mark, rows, lines)
    return mark


def _check_not_in_numbers(rows: list[int], lines: Lines, kind: str) -> None:
    """Ask about a comma that may belong to a number, as in "bread 1,50 €"."""
    texts = [lines[row] for row in rows[1:] or rows]  # the first row may be a title
    if kind != "csv" and all(re.fullmatch(r"\d+(,\d+)+", lines[row]) for row in rows):
        raise Refusal("table_number_or_pair", row=rows[0], text=excerpt(lines[rows[0]]))
    # A .csv file promises commas, so it is in doubt only if a space could split its rows instead.
    number = r"[\w:](?<! x) +[$€£]?\d+,\d|\d,\d+ +\w" if kind == "csv" else r"\d,\d"
    if all(re.search(number, text) and ", " not in text for text in texts):
        raise Refusal("table_unknown_separator", mark=",")


def _having(mark: str, lines: Lines) -> list[int]:
    search = re.compile(pattern(mark)).search
    return [row for row, line in lines.items() if search(line)]


def _is_tight(mark: str, lines: Lines) -> bool:
    """Whether the mark is ever used in a way that no sentence or number would use it."""
    text = NAMED[mark]
    inner = mark in ("tab", "pipe")
    tight = rf"\S *{text}[ \t]*\S" if inner else rf"(?<!\d){text}\S|{text}[^\s\d]"
    return bool(re.search(tight, "\n".join(lines.values())))


def _splits_at_scripts(usual: dict[str, list[int]], lines: Lines) -> bool:
    """Whether more rows change script at a space, as "pear 梨" does, than have any other mark."""
    rows = _having("scripts", {row: line for row, line in lines.items() if not line.isascii()})
    if len(rows) < 2 or 3 * len(rows) < 2 * (len(lines) - 1):
        return False
    rival = max(usual, key=lambda mark: len(usual[mark]), default="")
    if len(others := usual.get(rival, [])) == len(rows):
        raise Refusal("table_mark_or_scripts", row=others[0], mark=_shown(rival, lines[others[0]]))
    return len(others) < len(rows)


def _is_outdone(mark: str, usual: dict[str, list[int]], lines: Lines) -> bool:
    """Whether a mark is inside the cards because a stronger separator is present.

    That is true of the comma in "big - large, huge" and "1/2 = 0,5", but not in "7 - 3, 4".
    """
    rows = [lines[row] for row in usual.get(mark, ())]
    before_a_word = rf"(?:{NAMED['dash']}| =|{NAMED['arrow']}) *[^\W\d]{{2}}"
    in_a_sum = rf"(?!.*{NAMED[mark]} ).* = "
    rivals = usual.keys() & {"dash", "equals", "arrow"}
    return bool(rivals) and all(re.search(before_a_word, r) or re.match(in_a_sum, r) for r in rows)


def _likeliest(usual: dict[str, list[int]], lines: Lines) -> str:
    if list(usual) == ["equals", "dash"]:  # 7 - 3 = 4
        return "equals"

    def merit(mark: str) -> tuple[int, int]:
        """How many rows the mark splits, and how many of those it splits into exactly two cells."""
        rows = usual[mark]
        return len(rows), sum(len(re.split(pattern(mark), lines[row])) == 2 for row in rows)

    best, *others = sorted(usual, key=merit, reverse=True)
    if others and merit(others[0]) == merit(best):
        row = min(set(usual[best]) & set(usual[others[0]]), default=min(lines))
        one, other = (_shown(mark, lines[usual[mark][0]]) for mark in (best, others[0]))
        raise Refusal("table_two_separators", row=row, one=one, other=other)
    return best


def _unknown(lines: Lines) -> str:
    """Look for an unusual separator, so that a list that has one is not mistaken for twins."""
    marks: Counter[str] = Counter()
    for line in lines.values():
        is_file_name = re.search(r"\.\w{3,4}$", line)
        if not is_file_name and (found := re.search(_UNKNOWN, line.strip())):
            marks[found.lastgroup or found[1]] += 1
    ((mark, count),) = marks.most_common(1) or [("", 0)]
    if count < 2 or 3 * count < 2 * (len(lines) - 1):
        return "none"
    if doubtful := {"dots": "…", "brackets": "( )"}.get(mark, mark if len(mark) == 1 else ""):
        raise Refusal("table_unknown_separator", mark=doubtful)
    return mark


def _in_some_rows(mark: str, rows: list[int], lines: Lines) -> Refusal:
    row = min(lines.keys() - {min(lines), *rows}, default=min(lines))
    shown = _shown(mark, lines[rows[0]])
    return Refusal("table_separator_in_some_rows", row=row, other=rows[0], mark=shown)


def _shown(mark: str, line: str) -> str:
    found = re.search(pattern(mark), line)
    return (found[0].strip() if found else "") or "⇥"
