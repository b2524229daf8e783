"""What an Anki package holds, in each of the three versions of its format.

The format is defined by Anki's source, in `rslib/src/import_export/package` and `proto/anki`.
"""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from typing import Any, NamedTuple
from unicodedata import normalize

from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

from memory_match.errors import Refusal
from memory_match_site.decks.archive import Archive

# Versions 2 and 3 also hold a collection.anki2, whose one note tells people to update Anki.
_COLLECTIONS = {1: "collection.anki2", 2: "collection.anki21", 3: "collection.anki21b"}
_ZSTD_VERSION = 3
_CLOZE = 1
_DEFAULT_DECK = 1


class NoteType(NamedTuple):
    name: str
    fields: tuple[str, ...]
    questions: tuple[str, ...]
    """The template for the front of each of its cards."""
    cloze: bool


class Note(NamedTuple):
    kind: NoteType
    fields: dict[str, str]
    """The HTML of each field, by the field's name."""


class AnkiPackage:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        version = _version(archive)
        self._zstd = version == _ZSTD_VERSION
        with closing(_database(archive.read(_COLLECTIONS[version], zstd=self._zstd))) as database:
            _check_size(database, archive)
            kinds, decks = _from_tables(database) if self._zstd else _from_json(database)
            self.notes = [
                Note(kinds[kind], dict(zip(kinds[kind].fields, text.split("\x1f"), strict=True)))
                for kind, text in database.execute("SELECT mid, flds FROM notes ORDER BY id")
            ]
            # A card that is lent to a filtered deck keeps its own deck's id in `odid`.
            homes = database.execute("SELECT DISTINCT coalesce(nullif(odid, 0), did) FROM cards")
            decks.pop(_DEFAULT_DECK, None)
            self.title = _shared_deck([decks.get(home, "") for (home,) in homes])
        self._members = self._media_list() if "media" in archive.members else {}

    def media(self, name: str) -> bytes | None:
        member = self._members.get(normalize("NFC", name))
        if member is None or member not in self._archive.members:
            return None
        return self._archive.read(member, zstd=self._zstd)

    def _media_list(self) -> dict[str, str]:
        """Map the name that notes use for each file to its name in the zip, which is a number."""
        content = self._archive.read_text("media", zstd=self._zstd)
        if self._zstd:
            names = dict(enumerate(_value(entry, b"").decode() for entry in _values(content)))
        else:
            names = json.loads(content)
        return {normalize("NFC", name): str(number) for number, name in names.items()}


def _version(archive: Archive) -> int:
    if "meta" not in archive.members:
        present = (version for version, name in _COLLECTIONS.items() if name in archive.members)
        return max(present)
    version = int(_value(archive.read_text("meta"), 0))
    if version > max(_COLLECTIONS):
        raise Refusal("anki_newer", name=archive.name)
    return version


def _database(content: bytes) -> sqlite3.Connection:
    # SQLite cannot open a database in memory while these two bytes ask for a write-ahead log.
    image = bytearray(content)
    image[18:20] = b"\1\1"
    database = sqlite3.connect(":memory:")
    database.deserialize(image)
    # Anki's tables name this collation, so it must exist, although nothing here sorts by it.
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    # Anki has no views, and one that stood in for a table could run for ever.
    database.set_authorizer(lambda *asked: sqlite3.SQLITE_DENY if asked[-1] else sqlite3.SQLITE_OK)
    return database


def _check_size(database: sqlite3.Connection, archive: Archive) -> None:
    query = "SELECT count(*), total(length(CAST(flds AS BLOB))) FROM notes"
    count, size = database.execute(query).fetchone()
    archive.check_note_count(count)
    archive.check_text_size(size)


def _from_json(database: sqlite3.Connection) -> tuple[dict[int, NoteType], dict[int, str]]:
    """Read the note types and the decks' names, as versions 1 and 2 keep them."""
    models, decks = map(json.loads, database.execute("SELECT models, decks FROM col").fetchone())
    kinds = {
        int(key): NoteType(
            model["name"],
            tuple(field["name"] for field in model["flds"]),
            tuple(template["qfmt"] for template in model["tmpls"]),
            model.get("type") == _CLOZE,
        )
        for key, model in models.items()
    }
    return kinds, {int(key): deck["name"] for key, deck in decks.items()}


def _from_tables(database: sqlite3.Connection) -> tuple[dict[int, NoteType], dict[int, str]]:
    """Read the note types and the decks' names, as version 3 keeps them."""
    fields, questions = defaultdict(list), defaultdict(list)
    for key, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        fields[key].append(name)
    for key, config in database.execute("SELECT ntid, config FROM templates"):
        questions[key].append(_value(config, b"").decode())
    kinds = {
        key: NoteType(name, tuple(fields[key]), tuple(questions[key]), _value(config, 0) == _CLOZE)
        for key, name, config in database.execute("SELECT id, name, config FROM notetypes")
    }
    return kinds, dict(database.execute("SELECT id, name FROM decks"))


def _shared_deck(names: list[str]) -> str:
    """Return the innermost deck that holds all of these, or "" if none does."""
    shared = ""
    for level in zip(*(re.split("::|\x1f", name) for name in names), strict=False):
        if len(set(level)) > 1:
            break
        shared = level[0]
    return shared


def _values(message: bytes) -> list[Any]:
    """Return the values of a protobuf message's field 1.

    It is the only one needed: the package's version, the list of media, a file's name, a note
    type's kind and a template's question are each field 1 of their message.
    """
    fields = UnknownFieldSet(Empty.FromString(message))
    return [fields[at].data for at in range(len(fields)) if fields[at].field_number == 1]


def _value(message: bytes, default: Any) -> Any:  # noqa: ANN401 - bytes or a number
    return next(iter(_values(message)), default)
