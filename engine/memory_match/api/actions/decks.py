"""What the page can ask about decks. A deck is named by its key in the library."""

from collections.abc import Callable
from typing import Any

from memory_match.app.context import RequestContext
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.decks.deck import Deck, Face, Row, check_picture_size, make_deck
from memory_match.decks.importing.table import read_table, split_text
from memory_match.decks.shapes import SHAPES
from memory_match.decks.text import digest
from memory_match.storage.library import saved_at


def list_decks(session: Session, _context: RequestContext) -> list[dict[str, Any]]:
    own = sorted(session.library.own().items(), key=lambda entry: -saved_at(entry[0]))
    return [
        {
            "key": key,
            "id": deck.id,
            "title": deck.title,
            "count": len(deck.pairs),
            "own": key not in session.library.built_in,
            "saved": saved_at(key),
            "editable": deck != SHAPES and not deck.pictures,
        }
        for key, deck in (*own, *session.library.built_in.items())
    ]


def play_deck(session: Session, context: RequestContext, key: str) -> None:
    session.change_deck(session.library.get(key), context)


def read_deck(session: Session, _context: RequestContext, key: str) -> dict[str, Any]:
    return _draft(session.library.get(key))


def check_deck(_session: Session, _context: RequestContext, draft: dict[str, Any]) -> str:
    """Returns the id that the deck would have."""
    return _deck(draft).id


def save_deck(session: Session, context: RequestContext, draft: dict[str, Any]) -> str:
    return session.library.save(_deck(draft), context.time, context.random)


def remove_deck(
    session: Session, context: RequestContext, key: str, successor: str | None = None
) -> str | None:
    """Returns the deck's id if no other deck has it, so that its pictures can go too."""
    deck_id = session.library.get(key).id
    session.library.remove(key)
    if deck_id == session.active.deck.id:
        session.change_deck(session.library.get(successor or session.library.home.id), context)
    return None if session.store.keys_under(f"deck:{deck_id}:") else deck_id


def deck_link(session: Session, context: RequestContext, key: str) -> str | None:
    """Put the deck on screen and link to that game, so that sender and class share a deal.

    None if the deck cannot travel in a link.
    """
    deck = session.library.get(key)
    if serialize.to_link(deck) is None:
        return None
    if deck != session.active.deck:
        session.change_deck(deck, context)
    return session.link


def export_deck(
    session: Session, _context: RequestContext, key: str, pictures: dict[str, str]
) -> str:
    return serialize.to_file(session.library.get(key), pictures)


def read_deck_file(_session: Session, _context: RequestContext, text: str) -> dict[str, Any]:
    deck, pictures = serialize.from_file(text)
    return {"draft": _draft(deck), "pictures": pictures}


def read_pasted(
    _session: Session, _context: RequestContext, text: str, header: bool | None
) -> dict[str, Any]:
    return read_table(split_text(text), header)._asdict()


def check_picture(
    _session: Session, _context: RequestContext, name: str, width: int, height: int
) -> None:
    check_picture_size(name, width, height)


def name_picture(_session: Session, _context: RequestContext, data: str) -> str:
    return digest(data.encode())


def _draft(deck: Deck) -> dict[str, Any]:
    """A deck as the editor holds it."""
    return {
        "title": deck.title,
        "languages": deck.languages,
        "twins": all(first == second for first, second in deck.pairs),
        "rows": [
            [{"text": face.text, "picture": face.picture} for face in pair] for pair in deck.pairs
        ],
    }


def _deck(draft: dict[str, Any]) -> Deck:
    second = 0 if draft["twins"] else 1
    rows = (
        Row(number, Face(**faces[0]), Face(**faces[second]))
        for number, faces in enumerate(draft["rows"], 1)
    )
    return make_deck(draft["title"], rows, (draft["languages"][0], draft["languages"][second]))


ACTIONS: tuple[Callable[..., object], ...] = (
    *(list_decks, play_deck, read_deck, check_deck, save_deck, remove_deck, deck_link),
    *(export_deck, read_deck_file, read_pasted, check_picture, name_picture),
)
