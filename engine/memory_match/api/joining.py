"""Playing several decks together, or joining them into a new one."""

from typing import TypedDict

from memory_match.api.deck_files import SavedDeck
from memory_match.app.mixes import parts_in_order, store_mix
from memory_match.app.session import Session
from memory_match.decks.deck import Deck
from memory_match.decks.joining import join
from memory_match.errors import Refusal, excerpt
from memory_match.storage.library import derived_id

MIN_DECKS = 2


class JoinPreview(TypedDict):
    """`repeats` counts the pairs that are left out as repeats. `turned` has the titles of the decks
    whose sides change places.
    """

    count: int
    repeats: int
    turned: list[str]


def preview_join(session: Session, *, decks: list[str]) -> JoinPreview:
    """With a single deck, this only checks that it can be joined."""
    if not decks:
        raise Refusal("join_too_few")
    deck, repeats, turned = join(_parts(session, decks))
    return {"count": len(deck.pairs), "repeats": repeats, "turned": turned}


def mix_decks(session: Session, *, decks: list[str]) -> str:
    """Returns the id of a deck that plays these together, and that Cards does not list."""
    parts = [deck.id for deck in _several(session, decks)]
    return store_mix(session.device.library, parts, session.context.time).id


def check_join(session: Session, *, decks: list[str]) -> str:
    """Refuse decks that `join_decks` would refuse, or else suggest a title for the new deck."""
    return join(_copyable(session, decks)).deck.title


def join_decks(session: Session, *, decks: list[str], title: str) -> SavedDeck:
    deck = join(_copyable(session, decks), title).deck
    deck = deck._replace(id=derived_id(session.context.random), edited=session.context.time)
    session.device.library.save(deck)
    return {"id": deck.id, "title": deck.title, "beside": False}


def _copyable(session: Session, decks: list[str]) -> list[Deck]:
    parts = _several(session, decks)
    for part in parts:
        # The site's pictures and sounds are files in its folder, which a page on disk cannot read.
        if part.media and part.id in session.device.library.built_in:
            raise Refusal("join_site_media", title=excerpt(part.title))
    return parts


def _several(session: Session, decks: list[str]) -> list[Deck]:
    if len(set(decks)) < MIN_DECKS:
        raise Refusal("join_too_few")
    return _parts(session, decks)


def _parts(session: Session, decks: list[str]) -> list[Deck]:
    session.device.offering.check_editor()
    library = session.device.library
    return [library.get(deck) for deck in parts_in_order(library, list(dict.fromkeys(decks)))]
