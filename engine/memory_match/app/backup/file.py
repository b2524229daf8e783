"""The text of a backup, or of a file of decks. The page zips it with the pictures and sounds.

The text lists entries as the store keeps them. It is written from, and read into, a `Device` that
exists only in memory, so each kind of entry is checked and upgraded by its usual code.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from memory_match.app.backup.merge import Arrivals, merge
from memory_match.decks.deck import Deck
from memory_match.decks.shapes import SHAPES
from memory_match.errors import Refusal
from memory_match.schema import conforms
from memory_match.storage.device import Device
from memory_match.versioned import Format, Newer, Unreadable, require

MAX_MEGABYTES = 500
MAX_TEXT_MEGABYTES = 50
Kind = Literal["memory-match-backup", "memory-match-decks"]
BACKUP: Kind = "memory-match-backup"
DECKS: Kind = "memory-match-decks"
_DECK_KEY = "(?:deck|cards):[0-9a-f]{16}"
_KEYS = {
    DECKS: _DECK_KEY,
    BACKUP: (
        f"{_DECK_KEY}|records(?:@[0-9]+)?:[^:]+:[0-9]{{1,3}}:.+"
        "|(?:title|learnt|studied)(?:@[0-9]+)?:.+"
        "|(?:previous|draft|edition|built|player|opened|done|task|class|pupil|handin):.+"
    ),
}
"""The keys that each kind of file may hold."""
_FORMAT = Format()


class Written(NamedTuple):
    text: str
    media: list[str]


def write_everything(device: Device) -> tuple[Written, Arrivals]:
    """An entry that this device cannot read is left out, so that the file always restores."""
    copy = _device_with({})
    contents = merge(device, copy)
    return _write(BACKUP, copy), contents


def write_decks(decks: Iterable[Deck]) -> Written:
    """The file is made from these decks alone, so nothing else on the device can get into it."""
    copy = _device_with({})
    for deck in decks:
        copy.library.save(deck)
    return _write(DECKS, copy)


def read(text: str) -> tuple[Kind, Device]:
    try:
        fields = _FORMAT.read(text)
        kind, entries = fields.get("kind"), fields.get("entries")
        if kind not in (BACKUP, DECKS):
            raise Refusal("not_a_backup")
        require(conforms(entries, dict[str, str]))
        require(all(re.fullmatch(_KEYS[fields["kind"]], key) for key in fields["entries"]))
    except Newer as error:
        raise Refusal("file_newer") from error
    except Unreadable as error:
        raise Refusal("backup_damaged") from error
    return fields["kind"], _device_with(fields["entries"])


def restore(source: Device, device: Device, spare_name: str) -> Arrivals:
    """Merge what `read` gave. The caller's transaction undoes it all if this refuses."""
    arrivals = merge(source, device, spare_name)
    trouble = {warning.code for warning in source.store.take_warnings()}
    if "stored_newer" in trouble:
        raise Refusal("file_newer")
    if trouble or not all(source.library.find(each.id) for each in source.library.own()):
        raise Refusal("backup_damaged")
    return arrivals


def check_start(start: str) -> None:
    """Refuse a file that is not a zip, and say where the game's other files are opened."""
    if start.startswith("PK"):
        return
    if '"memory-match-deck"' in start:
        raise Refusal("backup_is_deck_file")
    if '"memory-match-records"' in start:
        raise Refusal("backup_is_records_file")
    raise Refusal("not_a_backup")


def check_size(size: int, text_size: int) -> None:
    """Both sizes are in bytes, before they are zipped."""
    if size > MAX_MEGABYTES * 10**6 or text_size > MAX_TEXT_MEGABYTES * 10**6:
        raise Refusal("backup_too_large", max=MAX_MEGABYTES, text=MAX_TEXT_MEGABYTES)


def _device_with(entries: dict[str, str]) -> Device:
    device = Device({}, SHAPES.id)
    device.store.absorb({"": entries})
    return device


def _write(kind: Kind, device: Device) -> Written:
    writes = [
        write
        for write in device.store.take_writes()
        if write["text"] is not None and re.fullmatch(_KEYS[kind], write["key"])
    ]
    text = _FORMAT.write({"kind": kind, "entries": {each["key"]: each["text"] for each in writes}})
    return Written(text, sorted({name for write in writes for name in write["media"]}))
