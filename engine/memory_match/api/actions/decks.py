"""Listing, playing, sending, importing and removing decks."""

from memory_match.api.messages.deck_files import DeckFile
from memory_match.api.messages.decks import (
    DeckList,
    ListedDeck,
    ListedTheme,
    Resolution,
    SavedDeck,
)
from memory_match.api.views.decks import deck_file
from memory_match.api.views.faces import face_view
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.decks.draft import filled_rows, to_deck
from memory_match.decks.shapes import SHAPES
from memory_match.decks.themes import ENGLISH, Themes, Variant
from memory_match.errors import Refusal, check_file_size
from memory_match.rules.modes import Level, ModeName
from memory_match.rules.spec import level_for
from memory_match.storage.drafts import Draft
from memory_match.storage.library import Summary, beside_id, derived_id

_MAX_COVERS = 12
_MAX_COVERED_PAIRS = 100


def list_decks(session: Session, *, covers: bool = False, words_language: str = "") -> DeckList:
    """An own deck's cover means reading all its cards, so only the latest small ones get one."""
    library = session.device.library
    offering = session.device.offering
    own = library.own() if offering.editor else []
    built_in = [deck for deck in (SHAPES, *library.site_decks) if session.device.offers(deck.id)]
    featured = [deck for deck in built_in if library.name(deck.id) in offering.featured]
    small = [summary.id for summary in own if covers and summary.size <= _MAX_COVERED_PAIRS]
    read = {deck_id: library.find(deck_id) for deck_id in small[:_MAX_COVERS]}
    language = _words_language(session, words_language)
    themes = {name: _listed_theme(library.themes, name, language) for name in library.themes.names}
    return {
        "decks": [
            *(_listed(summary, read.get(summary.id), own=True, editable=True) for summary in own),
            *map(_listed_built_in, featured),
            *(_listed_built_in(deck) for deck in built_in if deck not in featured),
        ],
        "featured": [deck.id for deck in featured],
        "themes": [theme for name, theme in themes.items() if name != SHAPES.id],
        "shapes": themes.get(SHAPES.id),
        "words_language": language,
        "drafts": [
            {
                "key": draft["key"],
                "deck": draft["deck"] or None,
                "title": draft["title"],
                "count": len(filled_rows(draft)),
                "updated": draft["updated"],
            }
            for draft in session.device.drafts.latest()
        ],
    }


def play_deck(session: Session, *, deck: str) -> None:
    session.change_deck(session.device.library.get(deck))


def new_game(session: Session, *, deck: str, pairs: int, mode: ModeName, level: Level) -> None:
    session.new_deal(session.device.library.get(deck), pairs, mode, level_for(mode, level))


def follow_deck(session: Session, *, deck: str) -> None:
    """Once a change to a deck is stored: if that deck is on screen, show it as it now is."""
    library = session.device.library
    if stored := library.find(deck):
        session.follow_deck(stored)
    elif deck == session.active.deck.id:
        session.change_deck(library.home)


def remove_deck(session: Session, *, deck: str) -> None:
    session.device.library.remove(deck)


def restore_previous_deck(session: Session, *, deck: str) -> SavedDeck:
    library = session.device.library
    library.restore_previous(deck)
    return {"id": deck, "title": library.get(deck).title, "beside": False}


def export_deck(session: Session, *, deck: str) -> DeckFile:
    return deck_file(session, session.device.library.get(deck))


def export_draft(session: Session, *, draft: Draft) -> DeckFile:
    """For a deck that could not be stored."""
    deck_id = draft["deck"] or derived_id(draft["key"])
    return deck_file(session, to_deck(draft)._replace(id=deck_id, edited=session.context.time))


def check_deck_file(session: Session, *, name: str, size: int, characters: int = 0) -> None:
    """`characters` is the length of the file without its media."""
    check_file_size(name, size, serialize.MAX_FILE_MEGABYTES)
    if characters > serialize.MAX_FILE_CHARACTERS:
        raise Refusal("not_a_deck_file")


def check_deck_export(session: Session, *, size: int) -> None:
    """A file that could not be imported again is never written."""
    serialize.check_file_bytes(size)


def read_deck_file(session: Session, *, text: str) -> DeckFile:
    return deck_file(session, serialize.from_file(text))


def import_deck(
    session: Session, *, text: str, pictures: list[str], resolution: Resolution
) -> SavedDeck:
    """`pictures` are the ids of the pictures and sounds that the page has."""
    deck = serialize.from_file(text)
    serialize.check_media(deck, set(pictures))
    session.device.offering.check_editor()
    library = session.device.library
    deck, arrival = library.compare(deck)
    if arrival in {"newer", "older"} and resolution == "replace":
        session.device.records.move(library.version_id(deck), deck.id)
        library.replace(deck)
    elif arrival in {"newer", "older"}:
        deck = deck._replace(id=beside_id(deck))
        library.save(deck)
    elif deck.id not in library.built_in:
        # The same deck is written again too, since its file may bring back lost media.
        summary = library.summary(deck.id)
        library.save(deck, has_previous=bool(summary and summary.has_previous))
    return {"id": deck.id, "title": deck.title, "beside": False}


def _words_language(session: Session, asked: str) -> str:
    """Else that of the game on screen, the one last played, or the page's."""
    themes, last = session.device.library.themes, session.device.settings.get().words_language
    wishes = asked, themes.language_of(session.active.deck), last, themes.language
    return next((tag for tag in wishes if tag in themes.languages), ENGLISH)


def _listed_theme(themes: Themes, name: str, language: str) -> ListedTheme:
    twins = SHAPES if name == SHAPES.id else themes.deck(Variant(name))
    words = themes.deck(Variant(name, language))
    return {"twins": _listed_built_in(twins), "words": _listed_built_in(words)}


def _listed_built_in(deck: Deck) -> ListedDeck:
    return _listed(Summary.of(deck), deck, own=False, editable=not (deck.has_shapes or deck.media))


def _listed(deck: Summary, cards: Deck | None, *, own: bool, editable: bool) -> ListedDeck:
    return {
        "id": deck.id,
        "title": deck.title,
        "count": deck.size,
        "own": own,
        "edited": deck.edited,
        "editable": editable,
        "has_previous": deck.has_previous,
        # A summary that the first dealer wrote may promise more than is fair.
        "max_pairs": (cards or deck).max_pairs,
        "cover": [face_view(cards, 0, side) for side in (0, 1)] if cards else [],
    }
