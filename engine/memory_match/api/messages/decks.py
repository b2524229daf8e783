"""Decks as the list and the editor hold them."""

from typing import Literal, TypedDict

from memory_match.decks.draft import DraftContent
from memory_match.storage.library import Likeness

Resolution = Literal["replace", "keep_both"]
"""What to do with a deck that has arrived, when another version of it is here."""


class ListedDeck(TypedDict):
    id: str
    title: str
    count: int
    own: bool
    edited: int
    editable: bool


class ListedDraft(TypedDict):
    """`deck` is the id of the deck that it is an edit of, if that is still here."""

    key: str
    deck: str | None
    title: str
    count: int
    updated: int


class DeckList(TypedDict):
    decks: list[ListedDeck]
    drafts: list[ListedDraft]


class SavedDeck(TypedDict):
    """`beside` means that another tab had changed the deck meanwhile, so both were kept."""

    id: str
    title: str
    beside: bool


class DeckFile(TypedDict):
    """A deck file's text without its pictures, and the description of each of those by id."""

    text: str
    title: str
    pictures: dict[str, str]
    likeness: Likeness


class Pasted(TypedDict):
    """The draft with a list added, and how the list was read."""

    draft: DraftContent
    count: int
    twins: bool
    title: str
    header: list[str]
