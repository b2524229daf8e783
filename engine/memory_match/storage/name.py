"""The name that the player puts on shared results."""

from memory_match.storage.store import Store

_PREFIX = "name:"
_KEY = f"{_PREFIX}player"


def read_name(store: Store) -> str:
    return store.under(_PREFIX).get(_KEY, "")


def write_name(store: Store, name: str) -> None:
    if name:
        store.put(_KEY, name)
    else:
        store.delete(_KEY)
