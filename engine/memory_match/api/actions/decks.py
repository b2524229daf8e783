"""Listing, editing, sending and removing decks. A deck is named by its key in the library."""

from memory_match.api import drafts
from memory_match.api.messages.decks import Cell, DeckFile, Draft, ListedDeck, Pasted
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.decks.deck import check_pair_count, check_picture_size
from memory_match.decks.importing.table import read_table, split_text
from memory_match.decks.text import digest
from memory_match.errors import Refusal, check_file_size
from memory_match.storage.library import saved_at


def list_decks(session: Session) -> list[ListedDeck]:
    own = sorted(session.library.own().items(), key=lambda entry: -saved_at(entry[0]))
    return [
        {
            "key": key,
            "id": deck.id,
            "title": deck.title,
            "count": len(deck.pairs),
            "own": key not in session.library.built_in,
            "saved": saved_at(key),
            "editable": not deck.drawn and not deck.pictures,
        }
        for key, deck in (*own, *session.library.built_in.items())
    ]


def play_deck(session: Session, *, key: str) -> None:
    session.change_deck(session.library.get(key))


def read_deck(session: Session, *, key: str) -> Draft:
    return drafts.from_deck(session.library.get(key))


def check_deck(session: Session, *, draft: Draft, pictures: list[str]) -> str:
    """`pictures` are those that the page has. Returns the id that the deck would have."""
    deck = drafts.to_deck(draft)
    serialize.check_pictures(deck, pictures)
    return deck.id


def save_deck(session: Session, *, draft: Draft) -> str:
    return session.library.save(drafts.to_deck(draft), session.context.time, session.context.random)


def remove_deck(session: Session, *, key: str, successor: str | None = None) -> str | None:
    """Returns the deck's id if no other deck has it, so that its pictures can go too."""
    deck_id = session.library.get(key).id
    session.library.remove(key)
    if deck_id == session.active.deck.id:
        session.change_deck(session.library.get(successor or session.library.home.id))
    return None if session.store.keys_under(f"deck:{deck_id}:") else deck_id


def deck_link(session: Session, *, key: str) -> str | None:
    """Put the deck on screen and link to that game, so that sender and class share a deal.

    None if the deck cannot travel in a link.
    """
    deck = session.library.get(key)
    if serialize.to_link(deck) is None:
        return None
    if deck != session.active.deck:
        session.change_deck(deck)
    return session.link


def export_deck(session: Session, *, key: str, pictures: dict[str, str]) -> str:
    deck = session.library.get(key)
    if not deck.pictures <= pictures.keys():
        raise Refusal("pictures_lost")
    return serialize.to_file(deck, pictures)


def check_deck_file(session: Session, *, name: str, size: int) -> None:
    check_file_size(name, size, serialize.MAX_FILE_MEGABYTES)


def read_deck_file(session: Session, *, text: str) -> DeckFile:
    deck, pictures = serialize.from_file(text)
    return {"draft": drafts.from_deck(deck), "pictures": pictures}


def add_pasted(session: Session, *, draft: Draft, text: str, header: bool | None) -> Pasted:
    table = read_table(split_text(text), header)
    if not table.rows:
        raise Refusal("pasted_nothing")
    return {
        "draft": drafts.with_table(draft, table),
        "count": len(table.rows),
        "twins": table.twins,
        "title": table.title,
        "header": table.header,
    }


def add_photos(session: Session, *, draft: Draft, photos: list[Cell], named: bool) -> Draft:
    """`named` pairs each photo with its name, instead of with itself."""
    rows = [(photo, drafts.text_cell(photo["text"])) for photo in photos]
    return drafts.with_rows(draft, rows, twins=not named)


def check_room(session: Session, *, draft: Draft, count: int) -> None:
    """Refuse too many photos before the slow work of reading them."""
    check_pair_count(len(drafts.filled_rows(draft)) + count)


def check_picture(session: Session, *, name: str, width: int, height: int) -> None:
    check_picture_size(name, width, height)


def name_picture(session: Session, *, data: str) -> str:
    return digest(data.encode())
