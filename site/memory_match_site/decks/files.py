"""Which files a deck may use: pictures and sounds inside its own folder, and no others."""

import re
from pathlib import Path, PureWindowsPath

from memory_match.decks.text import tidy
from memory_match.errors import Refusal, excerpt
from memory_match_site import inputs

_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".gif", ".webp", ".heic", ".heif", ".svg")
_SOUND_SUFFIXES = (".mp3", ".m4a", ".wav", ".ogg", ".oga", ".opus", ".flac", ".aac", ".weba")
_UNSUPPORTED_SUFFIXES = (".bmp", ".tif", ".tiff", ".avif")
_MAX_NAME_SHOWN = 120


def list_media(folder: Path) -> tuple[list[Path], list[Path]]:
    """Return a folder's pictures and sounds, and then its other files that are not hidden."""
    media: list[Path] = []
    others: list[Path] = []
    for file in sorted(folder.iterdir(), key=_natural_order):
        if file.name.startswith("."):
            continue
        if (is_picture_name(file.name) or is_sound_name(file.name)) and not file.is_dir():
            inputs.note(file)
            media.append(file)
        else:
            others.append(file)
    if not media:
        raise Refusal("table_no_media", name=shown_name(folder.resolve()))
    for file in media:
        if not file.is_file():
            if is_sound_name(file.name):
                raise Refusal("sound_file_unreadable", name=shown_name(file))
            raise Refusal("picture_unreadable", name=shown_name(file))
        if not _is_inside(file, folder):
            raise Refusal("table_link_outside", name=shown_name(file))
    return media, others


def named_file(cell: str, folder: Path, row: int) -> Path | None:
    """The file that a cell names, or None if the cell is text."""
    named = PureWindowsPath(cell)  # accepts both / and \, on any system
    suffix = named.suffix.lower()
    name = excerpt(tidy(cell), _MAX_NAME_SHOWN)
    if suffix in _UNSUPPORTED_SUFFIXES:
        raise Refusal("table_picture_kind", row=row, name=name)
    if not (is_picture_name(cell) or is_sound_name(cell)):
        return None
    if named.anchor or ".." in named.parts or "://" in cell:
        raise Refusal("table_file_outside", row=row, name=name)
    file = folder
    for part in named.parts:
        found = _child(file, part)
        if found is None:
            inputs.note(file)  # watch the folder in which the missing file may appear
            raise Refusal("table_file_missing", row=row, name=name)
        inputs.note(found)
        if not _is_inside(found, folder):
            raise Refusal("table_file_outside", row=row, name=name)
        file = found
    if not file.is_file():
        raise Refusal("table_file_missing", row=row, name=name)
    return file


def is_picture_name(cell: str) -> bool:
    return PureWindowsPath(cell).suffix.lower() in _PICTURE_SUFFIXES


def is_sound_name(cell: str) -> bool:
    return PureWindowsPath(cell).suffix.lower() in _SOUND_SUFFIXES


def folded(name: str) -> str:
    return tidy(name).casefold()


def shown_name(file: Path) -> str:
    """Return the file's name in a form that is safe to print on one line."""
    return tidy(file.name)


def _child(folder: Path, name: str) -> Path | None:
    """Find a file, ignoring case and Unicode normalisation, so a table works on any system."""
    try:
        if (folder / name).exists():
            return folder / name
        alike = [file for file in folder.iterdir() if folded(file.name) == folded(name)]
    except OSError:  # not a folder, or too long to be a name
        return None
    return alike[0] if len(alike) == 1 else None


def _is_inside(file: Path, folder: Path) -> bool:
    return file.resolve().is_relative_to(folder.resolve())


def _natural_order(file: Path) -> tuple[str, str]:
    """A sort key that puts "photo 2" before "photo 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), folded(file.name)), file.name
