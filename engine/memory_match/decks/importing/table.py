"""Finding the title, the column labels and the pairs in a table, pasted or from a file."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from memory_match.decks.deck import MAX_CHARACTERS, check_pair_count
from memory_match.decks.importing.cells import Cells, check_row_count
from memory_match.decks.importing.columns import (
    SOUND,
    Filled,
    card_columns,
    chosen_columns,
    filled_columns,
    starts_with_labels,
    which_columns,
)
from memory_match.decks.importing.labels import SURE, languages_named, roles_of
from memory_match.decks.importing.reading import Reading
from memory_match.decks.text import tidy, tidy_lines, visible
from memory_match.errors import Refusal

Omission = Literal["above", "alone", "repeat", "long", "unclear", "cloze", "picture"]
"""Why a row is left out. The message `left-out-…` describes each."""
_TOP_ROWS = 4


class LeftOut(NamedTuple):
    row: int
    why: Omission
    text: str


class Table(NamedTuple):
    title: str
    languages: tuple[str, str]
    header: list[str]
    """The labels of the chosen columns, if the table has any."""
    columns: list[int]
    """The columns that hold the cards, numbered from 0."""
    other_columns: list[int]
    rows: list[tuple[int, str, str]]
    """Each row's number and its two cards. For twins, the second card is empty."""
    left_out: list[LeftOut]

    @property
    def twins(self) -> bool:
        return len(self.columns) == 1


def read_table(cells: Cells, reading: Reading) -> Table:
    rows = filled_rows(cells.rows)
    if reading.continued:
        rows = _joined(rows)
    cloze = [number for number, row in rows.items() if re.search(r"{{c\d+::", _text(row))]
    if 2 * len(cloze) > len(rows):
        raise Refusal("table_cloze", row=cloze[0])
    above = [
        LeftOut(number, "above" if len(rows[number]) > 1 else "alone", _text(rows.pop(number)))
        for number in _rows_above_the_cards(rows, reading)
    ]
    if not rows:
        return Table("", ("", ""), [], [], [], [], above)
    title = tidy(above.pop(0).text) if above and len(above[0].text) <= MAX_CHARACTERS else ""
    everything = list(rows.values())
    chosen = chosen_columns(reading.columns, everything)
    labels = rows.pop(min(rows)) if _has_labels(everything, cells, reading) else {}
    odd: dict[int, Omission] = {number: "cloze" for number in cloze if number in rows}
    if not chosen and cells.separator:
        odd |= dict.fromkeys(_too_wide(rows, cells, labels), "unclear")
    left_out = [LeftOut(number, why, _text(rows.pop(number))) for number, why in odd.items()]
    if not chosen and cells.separator:
        _align(list(rows.values()), labels)
    columns = chosen or card_columns(list(rows.values()) or everything, labels)
    if len(columns) == 1 and len(labels) == 2 and not chosen:
        columns = card_columns(everything, labels)  # a labelled column that nobody has filled in
    header = [labels.get(column, "") for column in columns] if labels else []
    pairs, unpaired = _pairs(rows, columns, header)
    others = [column for column in filled_columns(everything) if column not in columns]
    languages, title = languages_named(header or [""]), re.sub("^#+ ", "", title)
    left_out = sorted(above + left_out + unpaired)
    return Table(title, languages, header, columns, others, pairs, left_out)


def filled_rows(cells: Iterable[Sequence[str]]) -> dict[int, Filled]:
    """The rows that are not blank, keyed by row number."""
    rows = {}
    for number, row in enumerate(cells, 1):
        if filled := {
            at: text for at, cell in enumerate(row) if cell and (text := tidy_lines(cell))
        }:
            rows[number] = filled
            check_row_count(len(rows))
    return rows


def _joined(rows: dict[int, Filled]) -> dict[int, Filled]:
    joined: dict[int, Filled] = {}
    above: Filled = {}
    for number, row in rows.items():
        if len(row) == 1 and len(above) > 1:
            above[max(above)] += "\n" + _text(row)
        else:
            above = joined[number] = row
    return joined


def _rows_above_the_cards(rows: dict[int, Filled], reading: Reading) -> list[int]:
    """The title, and any notes or heading under it."""
    numbers = list(rows)
    wide = [number for number in numbers if len(rows[number]) > 1]
    if not wide:
        # In a table of one column, the first row counts as a title only if a label comes below it.
        apart = len(rows) > 1 and (reading.header or numbers[1] > numbers[0] + 1)
        titled = apart and reading.header is not False and starts_with_labels([rows[numbers[1]]])
        return numbers[:1] if titled else []
    for number in wide[:_TOP_ROWS] if reading.header is not False else ():
        # Below other rows, "Question, Answer" is a pair unless a blank row sets it apart, and so is
        # "word, meaning" in a list with no capitals.
        sure = sum(bool(roles_of(text) & SURE) for text in rows[number].values()) > 1
        sure = sure and not (_text(rows[wide[0]]) + _text(rows[number])).islower()
        apart = number == wide[0] or number - 1 not in rows
        if (sure or apart) and starts_with_labels([rows[number]]):
            return numbers[: numbers.index(number)]
    # A lone cell on the right is a pair that has lost its first card.
    first_column = min(min(rows[number]) for number in wide)
    return [n for n in numbers[: numbers.index(wide[0])] if min(rows[n]) <= first_column]


def _has_labels(rows: list[Filled], cells: Cells, reading: Reading) -> bool:
    if reading.header is not None:
        return reading.header
    words = {name.casefold() for name in reading.columns if len(name) > 1 and not name.isdecimal()}
    named_by_label = any(text.casefold() in words for text in rows[0].values())
    return cells.labelled or named_by_label or starts_with_labels(rows)


def _too_wide(rows: dict[int, Filled], cells: Cells, labels: Filled) -> list[int]:
    """The rows with more cells than most. Each may hold a card that an unquoted comma cut short."""
    widths = Counter(len(cells.rows[number - 1]) for number, row in rows.items() if len(row) > 1)
    usual = max(sorted(widths), key=widths.__getitem__, default=2)
    width = max(labels) + 1 if len(labels) > 1 else usual
    wider = [number for number, row in rows.items() if max(row) >= width]
    if cells.separator == "tab":
        # No card holds a tab, so more than a couple of such rows make a column, as of notes.
        # A last cell in brackets is plainly a note.
        wider = [n for n in wider if len(rows[n]) > 2 and rows[n][max(rows[n])][0] != "("]
        return wider if len(wider) <= 2 and 2 * len(wider) < len(rows) else []
    if len(wider) > max(1, len(rows) // 4):
        raise which_columns([labels, *rows.values()])
    return wider


def _align(rows: list[Filled], labels: Filled) -> None:
    """If no row has more than two cells, move any two that have slipped into the usual columns."""
    pairs = [row for row in (labels, *rows) if len(row) > 1]
    if pairs and all(len(row) == 2 for row in pairs):
        ((usual, _),) = Counter(map(tuple, pairs)).most_common(1)
        for row in pairs:
            cards = list(row.values())
            row.clear()
            row.update(zip(usual, cards, strict=True))


def _pairs(
    rows: dict[int, Filled], columns: list[int], header: list[str]
) -> tuple[list[tuple[int, str, str]], list[LeftOut]]:
    pairs, left_out = [], []
    met = {tuple(header)}
    for number, row in rows.items():
        cards = tuple(re.sub(f" ?{SOUND}", "", row.get(at, "")).strip() for at in columns)
        if not (cards and all(map(visible, cards))):
            left_out.append(LeftOut(number, "alone", "".join(cards) or _text(row)))
        elif max(map(len, cards)) > MAX_CHARACTERS:
            left_out.append(LeftOut(number, "long", cards[0]))
        elif cards in met:
            left_out.append(LeftOut(number, "repeat", cards[0]))
        else:
            met.add(cards)
            pairs.append((number, cards[0], cards[1] if len(cards) > 1 else ""))
    check_pair_count(len(pairs))
    return pairs, left_out


def _text(row: Filled) -> str:
    return ", ".join(row.values())
