"""Between a deck and the editor's draft, which may be half done."""

from memory_match.api.messages.decks import Cell, Draft
from memory_match.decks.deck import Deck, Face, Row, make_deck
from memory_match.decks.importing.table import Table

_Rows = list[tuple[Cell, Cell]]


def from_deck(deck: Deck) -> Draft:
    return {
        "title": deck.title,
        "languages": deck.languages,
        "twins": all(first == second for first, second in deck.pairs),
        "rows": [(_cell(first), _cell(second)) for first, second in deck.pairs],
    }


def to_deck(draft: Draft) -> Deck:
    second = 0 if draft["twins"] else 1
    rows = (
        Row(number, _face(cells[0]), _face(cells[second]))
        for number, cells in enumerate(draft["rows"], 1)
    )
    return make_deck(draft["title"], rows, (draft["languages"][0], draft["languages"][second]))


def filled_rows(draft: Draft) -> _Rows:
    return [row for row in draft["rows"] if any(c["text"].strip() or c["picture"] for c in row)]


def with_rows(draft: Draft, rows: _Rows, *, twins: bool) -> Draft:
    """Add rows after the last filled one. Beside unlike pairs, twins get two cells."""
    kept = filled_rows(draft)
    all_twins = twins and (draft["twins"] or not kept)
    if draft["twins"] and not all_twins:
        kept = [(first, first) for first, _ in kept]
    if twins and not all_twins:
        rows = [(first, first) for first, _ in rows]
    return {**draft, "twins": all_twins, "rows": kept + rows}


def with_table(draft: Draft, table: Table) -> Draft:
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


def _cell(face: Face) -> Cell:
    return {"text": face.text, "picture": face.picture}


def _face(cell: Cell) -> Face:
    return Face(cell["text"], cell["picture"])
