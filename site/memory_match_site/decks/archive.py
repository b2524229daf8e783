"""Reading the zip that another program saved a deck in.

Its files are unpacked into memory and never to disk, so no name in it can lead anywhere.
"""

import io
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from google.protobuf.message import DecodeError
from zstandard import ZstdDecompressor, ZstdError

from memory_match.errors import Refusal
from memory_match_site.decks.files import shown_name

MAX_UNPACKED_MEGABYTES = 400
MAX_TEXT_MEGABYTES = 10
MAX_NOTES = 20_000
"""The limit on Anki's notes or H5P's cards, counting those that are left out."""
_DAMAGED_CONTAINER = (BadZipFile, EOFError, zlib.error, ZstdError, sqlite3.Error, DecodeError)
# `zipfile` raises RuntimeError for a password. JSON of the wrong shape raises the others.
_DAMAGED_CONTENT = (RuntimeError, ValueError, LookupError, TypeError, AttributeError)


class Archive:
    def __init__(self, name: str, file: ZipFile) -> None:
        self.name = name
        self.members = set(file.namelist())
        self._file = file
        self._bytes_left = MAX_UNPACKED_MEGABYTES * 10**6

    def read(self, member: str, *, zstd: bool = False) -> bytes:
        """Unpack a file. All the files that are read share one limit."""
        info = self._file.getinfo(member)
        # `zipfile` cannot stop other methods at a given size.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(member)
        self._check_room(info.file_size)
        with self._file.open(info) as file:
            content = file.read(info.file_size)
        if zstd:
            with ZstdDecompressor().stream_reader(io.BytesIO(content)) as file:
                content = file.read(self._bytes_left + 1)
            self._check_room(len(content))
        self._bytes_left -= len(content)
        return content

    def read_text(self, member: str, *, zstd: bool = False) -> bytes:
        """Unpack a file that will be parsed, which takes far more time and memory."""
        content = self.read(member, zstd=zstd)
        self.check_text_size(len(content))
        return content

    def check_text_size(self, size: int) -> None:
        if size > MAX_TEXT_MEGABYTES * 10**6:
            raise Refusal("package_text_too_large", name=self.name, max=MAX_TEXT_MEGABYTES)

    def check_note_count(self, count: int) -> None:
        if count > MAX_NOTES:
            raise Refusal("package_too_many_notes", name=self.name, max=MAX_NOTES)

    def _check_room(self, size: int) -> None:
        if size > self._bytes_left:
            raise Refusal("package_too_large", name=self.name, max=MAX_UNPACKED_MEGABYTES)


@contextmanager
def open_archive(path: Path, program: str) -> Iterator[Archive]:
    """Open a zip. Damage that is met while it is open is refused in the name of `program`."""
    name = shown_name(path)
    try:
        with ZipFile(path) as file:
            yield Archive(name, file)
    except (*_DAMAGED_CONTAINER, *_DAMAGED_CONTENT) as error:
        raise Refusal("package_unreadable", name=name, program=program) from error
