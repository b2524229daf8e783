"""Decks as the list and the editor hold them."""

from typing import Literal, TypedDict

from memory_match.api.messages.envelope import Problem
from memory_match.api.messages.game import FaceView
from memory_match.decks.draft import DraftContent
from memory_match.decks.importing.table import Omission

Resolution = Literal["replace", "keep_both"]
"""What to do with a deck that has arrived, when another version of it is here."""


class ListedDeck(TypedDict):
    """`cover` is its first pair, or nothing if that was not read."""

    id: str
    title: str
    count: int
    own: bool
    edited: int
    editable: bool
    has_previous: bool
    max_pairs: int
    cover: list[FaceView]


class ListedTheme(TypedDict):
    twins: ListedDeck
    words: ListedDeck


class ListedDraft(TypedDict):
    """`deck` is the id of the deck that it is an edit of."""

    key: str
    deck: str | None
    title: str
    count: int
    updated: int


class DeckList(TypedDict):
    decks: list[ListedDeck]
    featured: list[str]
    themes: list[ListedTheme]
    shapes: ListedTheme | None
    words_language: str
    drafts: list[ListedDraft]


class Losses(TypedDict):
    """What saving a draft would take away: hidden second cards, and games under way."""

    cards: int
    games: int


class SavedDeck(TypedDict):
    """`beside` means that the deck had been changed meanwhile, so both were kept."""

    id: str
    title: str
    beside: bool


class LeftOutView(TypedDict):
    row: int
    why: Omission
    text: str


class ColumnView(TypedDict):
    """`number` counts from 1, and `sample` is the column's first cell."""

    number: int
    sample: str


class ListPreview(TypedDict):
    """How a list reads. With a `problem`, the rest still says what can be chosen."""

    problem: Problem | None
    separator: str
    columns: list[ColumnView]
    chosen: list[int]
    title: str
    header: list[str]
    count: int
    first_pairs: list[list[str]]
    left_out: list[LeftOutView]
    has_markup: bool


class Added(TypedDict):
    draft: DraftContent
    count: int
    left_out: int
