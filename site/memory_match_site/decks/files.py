"""Which files a deck may use: pictures inside its own folder, and no others."""

import re
from pathlib import Path, PureWindowsPath

from memory_match.decks.text import tidy
from memory_match.errors import Refusal, excerpt

_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".svg")
_UNSUPPORTED_SUFFIXES = (".gif", ".bmp", ".tif", ".tiff", ".avif")
_MAX_NAME_SHOWN = 120


def list_pictures(folder: Path) -> tuple[list[Path], list[Path]]:
    """The pictures in a folder, and everything else in it that is not hidden."""
    pictures: list[Path] = []
    others: list[Path] = []
    for file in sorted(folder.iterdir(), key=_natural_order):
        if file.name.startswith("."):
            continue
        if file.suffix.lower() in _PICTURE_SUFFIXES and not file.is_dir():
            pictures.append(file)
        else:
            others.append(file)
    if not pictures:
        raise Refusal("table_no_pictures", name=shown_name(folder.resolve()))
    for file in pictures:
        if not file.is_file():
            raise Refusal("picture_unreadable", name=shown_name(file))
        if not _is_inside(file, folder):
            raise Refusal("table_link_outside", name=shown_name(file))
    return pictures, others


def named_picture(cell: str, folder: Path, row: int) -> Path | None:
    """The file that a cell names, or None if the cell is text."""
    named = PureWindowsPath(cell)  # accepts both / and \, on any system
    suffix = named.suffix.lower()
    name = excerpt(tidy(cell), _MAX_NAME_SHOWN)
    if suffix in _UNSUPPORTED_SUFFIXES:
        raise Refusal("table_picture_kind", row=row, name=name)
    if not is_picture_name(cell):
        return None
    if named.anchor or ".." in named.parts or "://" in cell:
        raise Refusal("table_picture_outside", row=row, name=name)
    file = folder
    for part in named.parts:
        found = _child(file, part)
        if found is None:
            raise Refusal("table_picture_missing", row=row, name=name)
        if not _is_inside(found, folder):
            raise Refusal("table_picture_outside", row=row, name=name)
        file = found
    if not file.is_file():
        raise Refusal("table_picture_missing", row=row, name=name)
    return file


def is_picture_name(cell: str) -> bool:
    return PureWindowsPath(cell).suffix.lower() in _PICTURE_SUFFIXES


def shown_name(file: Path) -> str:
    """A name that is safe to print on one line."""
    return tidy(file.name)


def _child(folder: Path, name: str) -> Path | None:
    """Ignores case and Unicode normalisation, so that a table works on any file system."""
    try:
        if (folder / name).exists():
            return folder / name
        alike = [file for file in folder.iterdir() if _folded(file.name) == _folded(name)]
    except OSError:  # not a folder, or too long to be a name
        return None
    return alike[0] if len(alike) == 1 else None


def _is_inside(file: Path, folder: Path) -> bool:
    return file.resolve().is_relative_to(folder.resolve())


def _folded(name: str) -> str:
    return tidy(name).casefold()


def _natural_order(file: Path) -> tuple[str, str]:
    """Puts "photo 2" before "photo 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), _folded(file.name)), file.name
