"""A deck on its way in or out."""

from memory_match.api.messages.deck_files import DeckFile, DeckVersion, Replacement
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.decks.deck import Deck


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
    deck, arrival = library.compare(arrived)
    if arrival in {"new", "same"}:
        return None
    games = [saved for saved, summary in session.unfinished(older=True) if summary.id == deck.id]
    return {
        "yours": _version(library.get(deck.id)),
        "arrived": _version(deck),
        "newer": arrival == "newer",
        "games_ended": sum(not saved.is_of(deck) for saved in games),
    }


def _version(deck: Deck) -> DeckVersion:
    return {"title": deck.title, "count": len(deck.pairs), "edited": deck.edited}
