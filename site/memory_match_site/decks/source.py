"""A deck as it was given, before any picture is decoded."""

import hashlib
import io
from pathlib import Path
from typing import NamedTuple

from memory_match.decks.deck import Face, Row
from memory_match.decks.text import digest
from memory_match_site.decks.files import shown_name


class Original(NamedTuple):
    name: str
    """What messages call the picture."""
    content: Path | bytes


class Originals(dict[str, Original]):
    """The picture for each `Face.picture`."""

    def add(self, description: str, original: Original) -> Face:
        """Named by a hash of the original, so that a new WebP encoder keeps the deck's id."""
        content = original.content
        with content.open("rb") if isinstance(content, Path) else io.BytesIO(content) as file:
            key = digest(hashlib.file_digest(file, "sha256").digest())
        self.setdefault(key, original)
        return Face(description, key)

    def add_file(self, file: Path) -> Face:
        return self.add(file.stem, Original(shown_name(file), file))


class Source(NamedTuple):
    title: str
    rows: list[Row]
    languages: tuple[str, str]
    originals: Originals
    notes: list[str]
    """What was guessed or passed over, for the person to check."""
