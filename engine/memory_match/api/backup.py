"""Saving everything as one file, restoring it, and sending some decks to a colleague."""

from typing import TypedDict

from memory_match.app.backup import file
from memory_match.app.backup.decks import own_decks
from memory_match.app.backup.merge import Arrivals, Counts, load
from memory_match.app.session import Session
from memory_match.errors import Refusal, check_file_size


class FileText(TypedDict):
    """`media` are the ids of the pictures and sounds that the page is to zip with the text."""

    text: str
    media: list[str]


class Backup(FileText):
    contents: Counts


def save_everything(session: Session) -> Backup:
    load(session.device)
    written, contents = file.write_everything(session.device)
    return {"text": written.text, "media": written.media, "contents": contents["added"]}


def send_decks(session: Session, *, decks: list[str]) -> FileText:
    library = session.device.library
    session.device.offering.check_editor()
    if not decks:
        raise Refusal("no_decks_chosen")
    if not library.built_in.isdisjoint(library.get(deck).id for deck in decks):
        raise Refusal("bad_request")
    written = file.write_decks(map(library.get, decks))
    return {"text": written.text, "media": written.media}


def check_backup_file(session: Session, *, name: str, size: int, start: str) -> None:
    """`start` is the file's first few hundred characters."""
    file.check_start(start)
    check_file_size(name, size, file.MAX_MEGABYTES)


def check_backup_size(session: Session, *, size: int, text_size: int) -> None:
    """The page asks this before it writes a zip, and before it unpacks one."""
    file.check_size(size, text_size)


def read_backup(session: Session, *, text: str, decks_only: bool) -> dict[str, str]:
    """With `decks_only`, a backup is refused, so that importing a deck never brings in pupils.

    A file of decks may come from anyone, so the page encodes its pictures and sounds afresh. The
    answer describes each of those, by its id. A backup's are restored exactly as they were.
    """
    kind, source = file.read(text)
    if kind == file.BACKUP:
        if decks_only:
            raise Refusal("deck_file_is_backup")
        return {}
    faces = [face for deck in own_decks(source) for pair in deck.pairs for face in pair]
    return {name: face.text for face in faces for name in (face.picture, face.sound) if name}


def restore_backup(session: Session, *, text: str, spare_name: str = "") -> Arrivals:
    """`spare_name` is for a class that has no name, if this device has such a class too."""
    load(session.device)
    kind, source = file.read(text)
    if kind == file.DECKS:
        session.device.offering.check_editor()
    arrivals = file.restore(source, session.device, spare_name)
    if arrivals["added"]["pairs"]:
        session.follow_progress()
    return arrivals
