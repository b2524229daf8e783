"""A cache of converted pictures and sounds, so that a rebuild converts only what has changed.

The files may be private. So the cache holds only what each deck uses now, and drops a deck that has
not been built for `KEPT_DAYS`.
"""

import os
import re
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache as once
from importlib.metadata import version
from pathlib import Path

from memory_match.decks import deck
from memory_match.decks.text import digest
from memory_match_site.decks.source import Original
from memory_match_site.toolchain import cache

KEPT_DAYS = 14
_MODULES = ("pictures.py", "sounds.py", "svg.py", "svg_drawing.py")
_LIBRARIES = ("av", "numpy", "pillow", "pillow-heif", "resvg-py")
_TEXT_OR_LINK = re.compile(rb"""[<:]text\b|href\s*=\s*["'](?!#|data:)""")

Converter = Callable[[Mapping[str, Original]], dict[str, bytes]]


def folder() -> Path:
    return cache.folder() / "media"


def convert(
    owner: str, originals: Mapping[str, Original], converter: Converter
) -> dict[str, bytes]:
    """Convert `originals`, which are keyed by `Original.key`, and drop the owner's other files.

    The cache only saves time, so it is not an error if the cache cannot be used.
    """
    entries: dict[str, Path] = {}
    found: dict[str, bytes] = {}
    with suppress(OSError):
        entries = _entries(folder() / digest(owner.encode(errors="replace")), originals)
        found = {key: kept for key, entry in entries.items() if (kept := cache.read(entry))}
    missing = {key: original for key, original in originals.items() if key not in found}
    made = converter(missing) if missing else {}
    with suppress(OSError):
        for key in made.keys() & entries.keys():
            # A file that was saved again meanwhile must not be kept under its old hash.
            if originals[key].key() == key and _stands_alone(originals[key]):
                cache.write(entries[key], made[key])
    return {key: found.get(key) or made[key] for key in originals}


def forget_unused() -> None:
    with suppress(OSError):
        for home in folder().iterdir():
            if time.time() - home.stat().st_mtime > KEPT_DAYS * 24 * 60 * 60:
                shutil.rmtree(home, ignore_errors=True)


def _entries(home: Path, originals: Mapping[str, Original]) -> dict[str, Path]:
    if not originals:
        shutil.rmtree(home, ignore_errors=True)
        return {}
    home.parent.mkdir(mode=0o700, exist_ok=True)
    home.mkdir(exist_ok=True)
    os.utime(home)
    entries = {key: home / f"{key}-{_recipe()}" for key in originals}
    for unused in set(home.iterdir()) - set(entries.values()):
        unused.unlink(missing_ok=True)
    return entries


@once
def _recipe() -> str:
    """Changes with the code, the limits and the libraries that do the converting."""
    code = [Path(deck.__file__), *map(Path(__file__).with_name, _MODULES)]
    libraries = " ".join(map(version, _LIBRARIES))
    return digest(b"".join(file.read_bytes() for file in code) + libraries.encode())


def _stands_alone(original: Original) -> bool:
    """An SVG's text depends on the installed fonts, and its links earn a warning at each build."""
    return not (original.is_svg() and _TEXT_OR_LINK.search(original.read()))
