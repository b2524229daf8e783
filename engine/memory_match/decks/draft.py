"""Between a deck and the editor's draft, which may be half done."""

from typing import TypedDict

from memory_match.decks.deck import Deck, Face, Row, make_deck
from memory_match.decks.importing.table import Table


class Cell(TypedDict):
    text: str
    picture: str


class DraftContent(TypedDict):
    """With `twins`, each row's first cell is both its cards, and the second is only hidden."""

    title: str
    languages: tuple[str, str]
    twins: bool
    rows: list[tuple[Cell, Cell]]


_STARTING_ROWS = 4
_Rows = list[tuple[Cell, Cell]]


def blank() -> DraftContent:
    rows = [(text_cell(""), text_cell(""))] * _STARTING_ROWS
    return {"title": "", "languages": ("", ""), "twins": False, "rows": rows}


def from_deck(deck: Deck) -> DraftContent:
    twins = all(first == second for first, second in deck.pairs)
    rows = [
        (_cell(first), text_cell("") if twins else _cell(second)) for first, second in deck.pairs
    ]
    return {"title": deck.title, "languages": deck.languages, "twins": twins, "rows": rows}


def to_deck(draft: DraftContent) -> Deck:
    twins = draft["twins"]
    rows = (
        Row(number, _face(first), _face(first) if twins else _face(_or_name(second, first)))
        for number, (first, second) in enumerate(draft["rows"], 1)
    )
    first_language, second_language = draft["languages"]
    return make_deck(
        draft["title"], rows, (first_language, first_language if twins else second_language)
    )


def filled_rows(draft: DraftContent) -> _Rows:
    return [row for row in draft["rows"] if any(map(_is_filled, row))]


def hidden_cards(draft: DraftContent) -> int:
    """How many second cards a deck of twins would leave out."""
    rows = draft["rows"] if draft["twins"] else []
    return sum(_is_filled(second) and second != first for first, second in rows)


def with_rows(draft: DraftContent, rows: _Rows, *, twins: bool) -> DraftContent:
    """Add rows after the last filled one. Beside unlike pairs, twins get two cells."""
    kept = filled_rows(draft)
    all_twins = twins and (draft["twins"] or not kept)
    if draft["twins"] and not all_twins:
        kept = [(first, second if _is_filled(second) else first) for first, second in kept]
    if twins and not all_twins:
        rows = [(first, first) for first, _ in rows]
    title, languages = draft["title"], draft["languages"]
    return {"title": title, "languages": languages, "twins": all_twins, "rows": kept + rows}


def with_table(draft: DraftContent, table: Table) -> DraftContent:
    """The table's title and languages fill in only what the draft lacks."""
    rows = [(text_cell(first), text_cell(second)) for _, first, second in table.rows]
    first, second = draft["languages"]
    return {
        **with_rows(draft, rows, twins=table.twins),
        "title": draft["title"] or table.title,
        "languages": (first or table.languages[0], second or table.languages[1]),
    }


def text_cell(text: str) -> Cell:
    return {"text": text, "picture": ""}


def _is_filled(cell: Cell) -> bool:
    return bool(cell["text"].strip() or cell["picture"])


def _or_name(cell: Cell, other: Cell) -> Cell:
    """A photo with nothing beside it is paired with its name."""
    return text_cell(other["text"]) if other["picture"] and not _is_filled(cell) else cell


def _cell(face: Face) -> Cell:
    return {"text": face.text, "picture": face.picture}


def _face(cell: Cell) -> Face:
    return Face(cell["text"], cell["picture"])
