"""Judging a table's columns by what they hold: which are cards, and whether they have labels."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from string import ascii_lowercase

from memory_match.decks.importing.labels import SURE, are_labels, roles_of
from memory_match.decks.importing.separators import SCRIPTS
from memory_match.decks.text import tidy
from memory_match.errors import Refusal, excerpt

Filled = dict[int, str]
"""The filled cells of a row, keyed by column number from 0."""
SOUND = r"\[sound:[^][]*]"
_KINDS = (rf"(?:{SOUND})+$|.*\.\w{{3,4}}$", *(rf"[\W\d]*+[{script}]" for script in SCRIPTS))
"""A cell holds a file, or words in one of the scripts, or else something such as a number."""
_COLUMNS_SHOWN = 12


def filled_columns(rows: Sequence[Filled]) -> list[int]:
    return sorted({column for row in rows for column in row})


def starts_with_labels(rows: Sequence[Filled]) -> bool:
    first = list(rows[0].values())[:_COLUMNS_SHOWN]
    if len(first) == 1:
        # "English" over "French" is a list of languages, and "back" over "knee" is a list of words.
        alone = [roles_of(text) - {"other", "aside"} for row in rows[:2] for text in row.values()]
        return bool(alone[0]) and not any(alone[1:])
    if any(map(str.isdecimal, first)):
        return False
    # In a wide table one label is enough, unless its translation is beside it.
    sure = [role for text in first if not text[-1].isdecimal() for role in roles_of(text) & SURE]
    if len(first) > 2 and any(sure.count(role) == 1 for role in sure):
        return True
    return any(are_labels(*pair) for pair in combinations(first, 2)) or _is_unlike_the_rest(rows)


def card_columns(rows: Sequence[Filled], labels: Filled) -> list[int]:
    """The columns of cards. If the cells and the labels leave any doubt, the player must choose."""
    held = {at: _cells(rows, at) for at in filled_columns(rows)}
    columns = [at for at in held if not all(re.fullmatch(f"({SOUND})+", c) for c in held[at])]
    if len(columns) <= 2:
        return columns
    height = sum(len(row) > 1 for row in rows)
    full = [at for at in columns if 2 * len(held[at]) > height]
    roles = {at: roles_of(labels.get(at, "")) for at in columns}
    named = [at for at in columns if roles[at] - {"aside", "picture"}]
    if len(named) == 2 and set(named) <= set(full) and are_labels(*(labels[at] for at in named)):
        return named
    likely = left = [at for at in full if not (_counts_up(held[at]) or _repeats(held[at]))]
    if set(named) - set(left):
        left = [at for at in left if at in named]  # no other column may stand in for a named one
    for role in ("aside", "picture"):
        if len(left) > 2:
            left = [at for at in left if roles[at] != {role}]
    if len(left) == 2:
        return left
    raise which_columns([labels, *rows], likely)


def which_columns(rows: Sequence[Filled], likely: Sequence[int] = ()) -> Refusal:
    """The question to ask, with each column's first cells."""
    wide, columns = [row for row in rows if len(row) > 1] or rows, filled_columns(rows)
    shown = (
        f"{at + 1}: " + ", ".join(f"“{excerpt(tidy(cell), 20)}”" for cell in _cells(wide, at)[:3])
        for at in columns[:_COLUMNS_SHOWN]
    )
    pair = ",".join(str(at + 1) for at in (likely if len(likely) > 1 else columns)[:2])
    return Refusal("table_which_columns", columns="; ".join(shown), pair=pair)


def chosen_columns(names: Sequence[str], rows: Sequence[Filled]) -> list[int]:
    """Find the columns that the player named, by a number from 1, a label or a letter."""
    columns = filled_columns(rows)
    known = {ascii_lowercase[at]: at for at in columns if at < len(ascii_lowercase)}
    known |= {text.casefold(): at for at, text in reversed(rows[0].items())}
    known |= {str(at + 1): at for at in columns}
    for name in names:
        if name.strip().casefold() not in known:
            raise Refusal("table_no_column", name=excerpt(name))
    return list(dict.fromkeys(known[name.strip().casefold()] for name in names))


def _cells(rows: Sequence[Filled], column: int) -> list[str]:
    return [row[column] for row in rows if column in row]


def _counts_up(cells: list[str]) -> bool:
    """Row numbers may skip or start again, but most steps are of one, unlike those of dates."""
    found = [re.fullmatch(r"#?([0-9]{1,18})[.)]?", cell) for cell in cells]
    steps = [int(b[1]) - int(a[1]) for a, b in pairwise(found) if a and b]
    return 2 * (steps.count(0) + steps.count(1)) > len(cells) - 1


def _repeats(cells: list[str]) -> bool:
    """Whether a column has only a few values, as one of topics or of genders does."""
    values = len(set(cells))
    return 2 * values <= len(cells) and values**2 <= 4 * len(cells)


def _is_unlike_the_rest(rows: Sequence[Filled]) -> bool:
    """Whether the first row is words in one script, over a column that holds something else."""
    first = {_kind(text) for text in rows[0].values() if text not in ("#", "№")}
    if len(first) != 1 or not first.isdisjoint(("", _KINDS[0])):
        return False
    below = [row for row in rows[1:100] if len(row) > 1]
    columns = (list(map(_kind, _cells(below, at))) for at in list(rows[0])[:_COLUMNS_SHOWN])
    return any(len(each) > 2 and len(set(each)) == 1 and each[0] not in first for each in columns)


def _kind(cell: str) -> str:
    return next((kind for kind in _KINDS if re.match(kind, cell)), "")
