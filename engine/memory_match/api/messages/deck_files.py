"""A deck on its way in or out."""

from typing import TypedDict


class DeckVersion(TypedDict):
    """`only_here` has the first few pairs that the other version lacks."""

    title: str
    count: int
    edited: int
    only_here: list[tuple[str, str]]


class Replacement(TypedDict):
    """What it would mean to put a deck that has arrived in the place of the copy here."""

    yours: DeckVersion
    arrived: DeckVersion
    newer: bool
    games_ended: int


class DeckFile(TypedDict):
    """A deck file's text without its media, and the description of each picture and sound by id."""

    text: str
    title: str
    pictures: dict[str, str]
    sounds: dict[str, str]
    replaces: Replacement | None
