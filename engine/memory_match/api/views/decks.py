"""A deck on its way in or out."""

from memory_match.api.messages.deck_files import DeckFile, DeckVersion, Replacement
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.errors import excerpt

_PAIRS_SHOWN = 3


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
    yours = library.get(deck.id)
    games = [saved for saved, summary in session.unfinished(older=True) if summary.id == deck.id]
    return {
        "yours": _version(yours, deck),
        "arrived": _version(deck, yours),
        "newer": arrival == "newer",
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
