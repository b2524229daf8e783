"""Decks as the list and the editor hold them."""

from typing import TypedDict


class Cell(TypedDict):
    text: str
    picture: str


class Draft(TypedDict):
    """With `twins`, each row's first cell is both its cards."""

    title: str
    languages: tuple[str, str]
    twins: bool
    rows: list[tuple[Cell, Cell]]


class ListedDeck(TypedDict):
    key: str
    id: str
    title: str
    count: int
    own: bool
    saved: int
    editable: bool


class DeckFile(TypedDict):
    draft: Draft
    pictures: dict[str, str]


class Pasted(TypedDict):
    """The draft with a list added, and how the list was read."""

    draft: Draft
    count: int
    twins: bool
    title: str
    header: list[str]
