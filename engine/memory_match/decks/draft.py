"""Converting between a deck and the editor's draft, which may be half done."""

from typing import TypedDict

from memory_match.decks.deck import NO_AIDS, Aids, Deck, Face, Row, make_deck
from memory_match.decks.text import tidy


class Cell(TypedDict):
    text: str
    picture: str
    sound: str


class DraftAids(TypedDict):
    """A deck's `Aids`. Twins have two sides too, so that one can be heard and the other read."""

    spoken: tuple[bool, bool]
    sound_only: tuple[bool, bool]
    backs: bool
    study: bool


class DraftContent(TypedDict):
    """With `twins`, each row's first cell is used for both its cards.

    The second cell is hidden, but not erased.
    """

    title: str
    languages: tuple[str, str]
    twins: bool
    aids: DraftAids
    rows: list[tuple[Cell, Cell]]


_STARTING_ROWS = 4
_Rows = list[tuple[Cell, Cell]]


def blank() -> DraftContent:
    rows = [(text_cell(""), text_cell(""))] * _STARTING_ROWS
    aids = _draft_aids(NO_AIDS)
    return {"title": "", "languages": ("", ""), "twins": False, "aids": aids, "rows": rows}


def from_deck(deck: Deck) -> DraftContent:
    twins = all(first == second for first, second in deck.pairs)
    rows = [
        (_cell(first), text_cell("") if twins else _cell(second)) for first, second in deck.pairs
    ]
    title, languages, aids = deck.title, deck.languages, _draft_aids(deck.aids)
    return {"title": title, "languages": languages, "twins": twins, "aids": aids, "rows": rows}


def to_deck(draft: DraftContent) -> Deck:
    twins = draft["twins"]
    rows = (
        Row(number, _face(first), _face(first) if twins else _face(_or_name(second, first)))
        for number, (first, second) in enumerate(draft["rows"], 1)
    )
    first_language, second_language = draft["languages"]
    languages = first_language, first_language if twins else second_language
    deck = make_deck(draft["title"], rows, languages, _deck_aids(draft["aids"]))
    deck.check_playable()
    return deck


def filled_rows(draft: DraftContent) -> _Rows:
    return [row for row in draft["rows"] if any(map(_is_filled, row))]


def hidden_cards(draft: DraftContent) -> int:
    """How many second cards a deck of twins would leave out."""
    rows = draft["rows"] if draft["twins"] else []
    return sum(_is_filled(second) and second != first for first, second in rows)


def with_rows(draft: DraftContent, rows: _Rows, *, twins: bool) -> DraftContent:
    """Add rows after the last filled row.

    When twins are mixed with other pairs, each twin is written in both its cells.
    """
    kept = filled_rows(draft)
    all_twins = twins and (draft["twins"] or not kept)
    if draft["twins"] and not all_twins:
        kept = [(first, second if _is_filled(second) else first) for first, second in kept]
    if twins and not all_twins:
        rows = [(first, first) for first, _ in rows]
    return {
        "title": draft["title"],
        "languages": draft["languages"],
        "twins": all_twins,
        "aids": draft["aids"],
        "rows": kept + rows,
    }


def with_sounds(draft: DraftContent, sounds: list[Cell]) -> DraftContent:
    """Give each sound to the cards that have its name as their text and no sound yet.

    The other sounds become new pairs.
    """
    twins = draft["twins"]
    rows = [(first.copy(), second.copy()) for first, second in draft["rows"]]
    named: dict[str, list[Cell]] = {}
    for row in rows:
        for cell in row[:1] if twins else row:
            named.setdefault(_name(cell), []).append(cell)
    new_rows = []
    for sound in sounds:
        cells = named.get(_name(sound), []) if _name(sound) else []
        for cell in cells:
            cell["sound"] = cell["sound"] or sound["sound"]
        if all(cell["sound"] != sound["sound"] for cell in cells):
            new_rows.append((sound, text_cell("" if twins else sound["text"])))
    return with_rows({**draft, "rows": rows}, new_rows, twins=twins)


def text_cell(text: str) -> Cell:
    return {"text": text, "picture": "", "sound": ""}


def _is_filled(cell: Cell) -> bool:
    return bool(cell["text"].strip() or cell["picture"] or cell["sound"])


def _name(cell: Cell) -> str:
    return tidy(cell["text"]).casefold()


def _or_name(cell: Cell, other: Cell) -> Cell:
    """A photo with nothing beside it is paired with its name."""
    unnamed = other["picture"] and not (cell["text"].strip() or cell["picture"])
    return {**cell, "text": other["text"]} if unnamed else cell


def _cell(face: Face) -> Cell:
    return {"text": face.text, "picture": face.picture, "sound": face.sound}


def _face(cell: Cell) -> Face:
    return Face(cell["text"], cell["picture"], sound=cell["sound"])


def _draft_aids(aids: Aids) -> DraftAids:
    spoken, sound_only, backs, study = aids
    return {"spoken": spoken, "sound_only": sound_only, "backs": backs, "study": study}


def _deck_aids(aids: DraftAids) -> Aids:
    """Convert JSON's lists to the tuples that a deck holds."""
    spoken, only = aids["spoken"], aids["sound_only"]
    return Aids((spoken[0], spoken[1]), (only[0], only[1]), aids["backs"], aids["study"])
