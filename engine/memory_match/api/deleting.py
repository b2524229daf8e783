"""Deleting a deck with its drafts, and bringing them back."""

from memory_match.api.deck_files import SavedDeck
from memory_match.app.restoring import restore_deleted
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.storage import drafts
from memory_match.storage.deleted_decks import DeletedDeck
from memory_match.storage.store import Write
from memory_match.versioned import compact


def remove_deck(session: Session, *, deck: str) -> str:
    """Returns the name by which `restore_deck` brings the deck back."""
    device, context = session.device, session.context
    summary = next((each for each in device.library.own() if each.id == deck), None)
    if summary is None:
        raise Refusal("deck_missing")
    its_drafts = [draft for draft in device.drafts.latest() if draft["deck"] == deck]
    its_mixes = [mix.id for mix in device.library.mixes() if deck in mix.parts]
    deleted = DeletedDeck(
        name=str(context.random),
        deck=deck,
        title=summary.title,
        size=summary.size,
        time=context.time,
        entries=device.library.entries_of(deck),
        drafts=list(map(_entry, its_drafts)),
        mixes={mix: device.library.entries_of(mix) for mix in its_mixes},
    )
    device.deleted_decks.put(deleted)
    device.library.remove(deck)
    for draft in its_drafts:
        device.drafts.delete(draft)
    return deleted.name


def restore_deck(session: Session, *, name: str) -> SavedDeck:
    """If another version of the deck has been stored meanwhile, both are kept."""
    device = session.device
    deleted = device.deleted_decks.get(name)
    if deleted is None:
        raise Refusal("deleted_deck_missing")
    deck_id = restore_deleted(device, deleted)
    return {"id": deck_id, "title": deleted.title, "beside": deck_id != deleted.deck}


def forget_deleted_deck(session: Session, *, name: str) -> None:
    session.device.deleted_decks.forget(name)


def _entry(draft: drafts.Draft) -> Write:
    return {"key": draft["key"], "text": compact(draft), "media": sorted(drafts.media_of(draft))}
