"""Which decks have progress in Learn. This is kept apart from the progress itself, so that it can
be asked before Learn's code has been fetched.
"""

from memory_match.storage.store import AnyStore

STUDIED = "studied:"


def studied_titles(store: AnyStore) -> dict[str, str]:
    """The title of each deck that has progress, by the deck's id."""
    return {key.removeprefix(STUDIED): title for key, title in store.under(STUDIED).items()}
