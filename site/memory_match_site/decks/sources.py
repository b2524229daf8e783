"""A folder or a table as rows of faces, before any picture is decoded."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from memory_match.decks.deck import Face, Row, check_pair_count
from memory_match.decks.importing.separators import ROWS_ABOVE
from memory_match.decks.importing.table import Table, read_table, split_text
from memory_match.decks.text import digest
from memory_match.errors import Refusal, excerpt
from memory_match_site.decks.files import list_pictures, named_picture, shown_name
from memory_match_site.decks.text import read_text
from memory_match_site.errors import BuildError

_TEXT_KINDS = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".txt": "", ".text": "", "": ""}
_WORKBOOKS = (".xlsx", ".xlsm")
_MAX_NAMES_LISTED = 5


class Source(NamedTuple):
    title: str
    rows: list[Row]
    languages: tuple[str, str]
    files: dict[str, Path]
    """The file for each `Face.picture`."""
    notes: list[str]
    """What was guessed or passed over, for the person to check."""


def read_source(path: Path, header: bool | None) -> Source:
    if path.is_dir():
        if header is not None:
            raise BuildError(f"--header and --no-header go with a table, and {path} is a folder.")
        return _from_folder(path)
    if not path.is_file():
        raise BuildError(f"There is no file or folder at {path}.")
    return _from_table(path, header)


def _from_folder(folder: Path) -> Source:
    pictures, others = list_pictures(folder)
    check_pair_count(len(pictures))
    files: dict[str, Path] = {}
    faces = {file: _picture_face(file, files) for file in pictures}
    rows = [Row(shown_name(file), face, face) for file, face in faces.items()]
    notes = []
    if others:
        names = ", ".join(map(shown_name, others[:_MAX_NAMES_LISTED]))
        unlisted = len(others) - _MAX_NAMES_LISTED
        more = f" and {unlisted:,} more" if unlisted > 0 else ""
        notes.append(f"Passed over {names}{more}.")
    return Source(folder.resolve().name, rows, ("", ""), files, notes)


def _from_table(path: Path, header: bool | None) -> Source:
    notes: list[str] = []
    table = _read_table_file(path, header, notes)
    if table.title:
        notes.append(f"Took “{table.title}”, alone on its row, as the title.")
    notes += _notes_on_first_row(table, header)
    files: dict[str, Path] = {}

    def face(row: int, cell: str) -> Face:
        file = named_picture(cell, path.parent, row)
        return _picture_face(file, files) if file else Face(cell)

    rows = []
    for row, first, second in table.rows:
        front = face(row, first)
        rows.append(Row(row, front, front if table.twins else face(row, second)))
    return Source(table.title or path.stem, rows, table.languages, files, notes)


def _notes_on_first_row(table: Table, header: bool | None) -> list[str]:
    if table.header:
        labels = " and ".join(f"“{label}”" for label in table.header)
        hint = "" if header else " If it is a pair, add --no-header."
        return [f"Took the row with {labels} as column labels.{hint}"]
    if table.twins and _has_blank_row_near_top(table):
        _, text, _ = table.rows[0]
        return [f"Took “{excerpt(text)}” as a card. If it is a title, use --title instead."]
    return []


def _has_blank_row_near_top(table: Table) -> bool:
    """A gap in the row numbers suggests that the first row is a heading."""
    numbers = [number for number, _, _ in table.rows[:ROWS_ABOVE]]
    return numbers[-1] - numbers[0] >= len(numbers)


def _read_table_file(path: Path, header: bool | None, notes: list[str]) -> Table:
    suffix = path.suffix.lower()
    if suffix in _WORKBOOKS:
        from memory_match_site.decks.workbook import read_cells  # noqa: PLC0415 - slow to import

        return read_table(read_cells(path, notes), header)
    if suffix not in _TEXT_KINDS:
        raise Refusal("table_kind", name=shown_name(path))
    return read_table(split_text(read_text(path, notes), _TEXT_KINDS[suffix]), header)


def _picture_face(file: Path, files: dict[str, Path]) -> Face:
    """Named by a hash of the original file, so that a new WebP encoder keeps the deck's id."""
    with file.open("rb") as content:
        name = digest(hashlib.file_digest(content, "sha256").digest())
    files.setdefault(name, file)
    return Face(file.stem, name)
