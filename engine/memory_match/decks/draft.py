"""Converting between a deck and the editor's draft, which may be half done."""

from typing import TypedDict

from memory_match.decks.deck import NO_AIDS, Aids, Deck, Face, Row, make_deck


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
        (_unnamed(first, second), text_cell("") if twins else _unnamed(second, first))
        for first, second in deck.pairs
    ]
    title, languages, aids = deck.title, deck.languages, _draft_aids(deck.aids)
    return {"title": title, "languages": languages, "twins": twins, "aids": aids, "rows": rows}


def to_deck(draft: DraftContent) -> Deck:
    twins = draft["twins"]
    pairs = ((first, first if twins else second) for first, second in draft["rows"])
    rows = (
        Row(number, _face(_or_name(first, second)), _face(_or_name(second, first)))
        for number, (first, second) in enumerate(pairs, 1)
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
    """Add rows after the last filled row. The rows before it keep their numbers.

    When twins are mixed with other pairs, each twin is written in both its cells.
    """
    kept = list(draft["rows"])
    while kept and not any(map(_is_filled, kept[-1])):
        kept.pop()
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


def text_cell(text: str) -> Cell:
    return {"text": text, "picture": "", "sound": ""}


def is_name_card(cell: Cell, other: Cell) -> bool:
    """A photo with nothing beside it is paired with its name."""
    return bool(other["picture"]) and not (cell["text"].strip() or cell["picture"])


def _is_filled(cell: Cell) -> bool:
    return bool(cell["text"].strip() or cell["picture"] or cell["sound"])


def _or_name(cell: Cell, other: Cell) -> Cell:
    return {**cell, "text": other["text"]} if is_name_card(cell, other) else cell


def _unnamed(face: Face, other: Face) -> Cell:
    """A card that only names the photo beside it is left empty, so that it follows a correction."""
    names_photo = other.picture and not face.picture and face.text == other.text
    return _cell(face._replace(text="") if names_photo else face)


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
