"""Bringing a deleted deck back, with its drafts and the mixes that it was part of."""

from memory_match.app.mixes import update_mixes
from memory_match.storage import drafts
from memory_match.storage.deleted_decks import DeletedDeck
from memory_match.storage.device import Device


def restore_deleted(device: Device, deleted: DeletedDeck) -> str:
    """Returns the deck's id. If another version has been stored meanwhile, both are kept."""
    deck_id = device.library.put_back(deleted.deck, deleted.entries)
    # A tab that had a draft open has stored it again, perhaps with later changes.
    stored = {draft["key"] for draft in device.drafts.latest()}
    for entry in deleted.drafts:
        if entry["key"] not in stored:
            device.drafts.put({**drafts.decode(entry["text"] or ""), "deck": deck_id})
    device.deleted_decks.forget(deleted.name)
    _restore_mixes(device, deleted)
    return deck_id


def _restore_mixes(device: Device, deleted: DeletedDeck) -> None:
    """A mix that still lacks another deleted part waits to come back with that one."""
    library = device.library
    for mix_id, entries in deleted.mixes.items():
        if library.summary(mix_id) is None:
            library.put_back(mix_id, entries)
        mix = library.summary(mix_id)
        for part in mix.parts if mix else ():
            if library.summary(part) is None and (other := device.deleted_decks.of_deck(part)):
                device.deleted_decks.put(other._replace(mixes=other.mixes | {mix_id: entries}))
    # The other parts may have been edited meanwhile.
    update_mixes(library, deleted.deck, deleted.time)
