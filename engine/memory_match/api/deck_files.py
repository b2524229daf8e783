"""Exporting a deck as a file, and importing one from a file or a link."""

from typing import Literal, TypedDict

from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.errors import Refusal, check_file_size, excerpt
from memory_match.storage.library import beside_id

Resolution = Literal["replace", "keep_both"]
"""What to do with an imported deck when another version of it is already stored."""
_PAIRS_SHOWN = 3


class DeckVersion(TypedDict):
    """`only_here` has the first few pairs that the other version lacks."""

    title: str
    count: int
    edited: int
    only_here: list[tuple[str, str]]


class Replacement(TypedDict):
    """What would change if an imported deck replaced the stored version."""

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


class SavedDeck(TypedDict):
    """`beside` means that the stored deck changed while the draft was open, so both versions were
    kept.
    """

    id: str
    title: str
    beside: bool


def export_deck(session: Session, *, deck: str) -> DeckFile:
    return deck_file(session, session.device.library.get(deck))


def check_deck_file(session: Session, *, name: str, size: int, characters: int = 0) -> None:
    """`characters` is the length of the file without its media."""
    check_file_size(name, size, serialize.MAX_FILE_MEGABYTES)
    if characters > serialize.MAX_FILE_CHARACTERS:
        raise Refusal("not_a_deck_file")


def check_deck_export(session: Session, *, size: int) -> None:
    """Refuse to export a file that would be too large to import again."""
    serialize.check_file_bytes(size)


def read_deck_file(session: Session, *, text: str) -> DeckFile:
    return deck_file(session, serialize.from_file(text))


def import_deck(
    session: Session, *, text: str, media: list[str], resolution: Resolution
) -> SavedDeck:
    """`media` lists the ids of the pictures and sounds that the page has."""
    deck = serialize.from_file(text)
    serialize.check_media(deck, set(media))
    session.device.offering.check_editor()
    library = session.device.library
    deck, status = library.compare_with_stored(deck)
    if status in {"newer", "older"} and resolution == "replace":
        session.device.records.move(library.version_id(deck), deck.id)
        library.replace(deck)
    elif status in {"newer", "older"}:
        deck = deck._replace(id=beside_id(deck))
        library.save(deck)
    elif deck.id not in library.built_in:
        # An unchanged deck is saved again too, because its file may bring back media that were
        # lost.
        summary = library.summary(deck.id)
        library.save(deck, has_previous=bool(summary and summary.has_previous))
    return {"id": deck.id, "title": deck.title, "beside": False}


def deck_file(session: Session, deck: Deck) -> DeckFile:
    faces = [face for pair in deck.pairs for face in pair]
    return {
        "text": serialize.to_file(deck),
        "title": deck.title,
        "pictures": {face.picture: face.text for face in faces if face.picture},
        "sounds": {face.sound: face.text for face in faces if face.sound},
        "replaces": _replacement(session, deck),
    }


def _replacement(session: Session, arrived: Deck) -> Replacement | None:
    library = session.device.library
    deck, status = library.compare_with_stored(arrived)
    if status in {"new", "same"}:
        return None
    yours = library.get(deck.id)
    games = [saved for saved, summary in session.unfinished(older=True) if summary.id == deck.id]
    return {
        "yours": _version(yours, deck),
        "arrived": _version(deck, yours),
        "newer": status == "newer",
        "games_ended": sum(not saved.is_of(deck) for saved in games),
    }


def _version(deck: Deck, other: Deck) -> DeckVersion:
    shared = set(other.pairs)
    own = [pair for pair in deck.pairs if pair not in shared][:_PAIRS_SHOWN]
    return {
        "title": deck.title,
        "count": len(deck.pairs),
        "edited": deck.edited,
        "only_here": [(excerpt(first.text), excerpt(second.text)) for first, second in own],
    }
