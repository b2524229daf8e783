"""Taking in what release 1.0 left in localStorage, and its draft.

Taking in an entry twice changes nothing, so a move that was interrupted is simply made again.
"""

from collections.abc import Callable

from memory_match.decks import serialize
from memory_match.errors import Refusal
from memory_match.storage import drafts, saves, settings
from memory_match.storage.device import Device
from memory_match.storage.library import derived_id
from memory_match.versioned import Unreadable, require


def adopt(device: Device, key: str, text: str) -> bool:
    """Move one old entry into the store.

    Returns whether it succeeded, so that the old entry can be deleted.
    """
    # Release 1.0 added `~2` to a key if the entry already under that key was unreadable.
    kind, *names = key.partition("~")[0].split(":")
    if kind not in _ADOPTERS:
        return False
    try:
        _ADOPTERS[kind](device, names, text)
    except (Unreadable, Refusal) as error:
        device.store.report(key, text, error if isinstance(error, Unreadable) else Unreadable())
        return False
    return True


def _adopt_game(device: Device, _names: list[str], text: str) -> None:
    saved = saves.decode(text)
    here = device.saves.get(saved.id)
    if here is None or len(here.events) < len(saved.events):
        device.saves.save(saved)


def _adopt_settings(device: Device, _names: list[str], text: str) -> None:
    old = settings.decode(text)
    if not device.settings.exist:
        device.settings.put(*old)


def _adopt_deck(device: Device, names: list[str], text: str) -> None:
    require(len(names) == 3 and names[1].isdecimal())
    deck = serialize.from_text(text)._replace(edited=int(names[1]))
    # In release 1.0, decks with the same cards shared an id. The first deck keeps that id, and so
    # keeps the records.
    for deck_id in (deck.id, derived_id(*names)):
        here = device.library.find(deck_id)
        if here is None:
            device.library.save(deck._replace(id=deck_id))
        if here is None or (here.same_content(deck) and here.id not in device.library.built_in):
            return


def _adopt_draft(device: Device, _names: list[str], text: str) -> None:
    device.drafts.put({**drafts.decode(text), "key": f"draft:{derived_id(text)}"})


def _adopt_lines(kind: str) -> Callable[[Device, list[str], str], None]:
    """Records and seen deals keep their text unchanged, and are stored under a longer key."""

    def adopt_lines(device: Device, names: list[str], text: str) -> None:
        require(len(names) == 2 and names[1].isdecimal())
        device.store.put(":".join([kind, *names, derived_id(text)]), text)

    return adopt_lines


_ADOPTERS = {
    "deck": _adopt_deck,
    "draft": _adopt_draft,
    "game": _adopt_game,
    "records": _adopt_lines("records"),
    "seen": _adopt_lines("seen"),
    "settings": _adopt_settings,
}
