"""Which columns of a table hold the cards."""

import re
from collections.abc import Sequence
from itertools import combinations
from string import ascii_lowercase

from memory_match.decks.importing.labels import are_labels, is_aside, is_label, languages_named
from memory_match.errors import Refusal, excerpt

Filled = dict[int, str]
"""The filled cells of a row, keyed by column number from 0."""


def filled_columns(rows: Sequence[Filled]) -> list[int]:
    return sorted({column for row in rows for column in row})


def starts_with_labels(rows: Sequence[Filled]) -> bool:
    first = list(rows[0].values())
    if len(first) == 1:
        # "English" over "French" and "German" is a list of languages.
        return are_labels(first) and not (len(rows) > 1 and are_labels(list(rows[1].values())))
    if len(first) == 2:
        return are_labels(first)
    numbered = any(
        not text.isdecimal() and _numbers_rows(rows[1:], at) for at, text in rows[0].items()
    )
    known = [text for text in first if is_label(text) or is_aside(text)]
    # Labels may end in a known word, as "initial word" and "other meaning" do. It takes three such
    # cells, since two could be a word and its translation.
    described = sum(is_label(text.split(maxsplit=1)[-1]) for text in first) > 2
    hinted = numbered or described or any(map(is_aside, first))
    return bool(_named(rows[0])) or (bool(known) and hinted)


def card_columns(rows: Sequence[Filled], labels: Filled) -> list[int]:
    """The two columns that the labels name as cards, or else the first two that are not row
    numbers.
    """
    columns = filled_columns(rows)
    if len(columns) <= 2:
        return columns
    if named := _named({at: text for at, text in labels.items() if at in columns}):
        return named

    def unlikeliness(at: int) -> tuple[bool, bool, bool]:
        label, sparse = labels.get(at, ""), 2 * sum(at in row for row in rows) < len(rows)
        numbering = at == columns[0] and _numbers_rows(rows, at)
        return numbering, sparse or is_aside(label), not is_label(label)

    return sorted(sorted(columns, key=unlikeliness)[:2])


def chosen_columns(names: Sequence[str], rows: Sequence[Filled]) -> list[int]:
    """Find the columns that the player named.

    Each name is a number from 1, a cell of the first row, or a letter.
    """
    columns = filled_columns(rows)
    known = {ascii_lowercase[at]: at for at in columns if at < len(ascii_lowercase)}
    known |= {text.casefold(): at for at, text in reversed(rows[0].items())}
    known |= {str(at + 1): at for at in columns}
    for name in names:
        if name.strip().casefold() not in known:
            raise Refusal("table_no_column", name=excerpt(name))
    return list(dict.fromkeys(known[name.strip().casefold()] for name in names))


def _named(labels: Filled) -> list[int]:
    """The two columns whose labels name the sides of the cards.

    Columns named after languages are preferred, and picture columns are the last choice.
    """

    def merit(pair: tuple[int, int]) -> tuple[int, int]:
        texts = [labels[at] for at in pair]
        return sum(map(bool, languages_named(texts))), -sum(map(is_aside, texts))

    top = [at for at in labels if is_label(labels[at])][:10]
    pairs = [pair for pair in combinations(top, 2) if are_labels([labels[at] for at in pair])]
    return list(max(pairs, key=merit, default=()))


def _numbers_rows(rows: Sequence[Filled], column: int) -> bool:
    texts = [row[column] for row in rows if column in row]
    if not all(re.fullmatch(r"#?[0-9]{1,18}[.)]?", text) for text in texts):
        return False
    numbers = [int(text.strip("#.)")) for text in texts]
    return len(numbers) > 1 and numbers == sorted(numbers)
