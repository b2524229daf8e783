"""Reading each kind of file or folder into rows of card faces."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from memory_match.decks.deck import Face, Row, check_pair_count
from memory_match.decks.file_kinds import check_text_file
from memory_match.decks.importing.table import Table
from memory_match.errors import Refusal
from memory_match_site.decks.deck_file import read_deck_file
from memory_match_site.decks.files import folded, is_sound_name, list_media, named_file, shown_name
from memory_match_site.decks.notes import listed, notes_on
from memory_match_site.decks.options import Options
from memory_match_site.decks.source import Originals, Source
from memory_match_site.decks.text import TEXT_KINDS, read_text_table
from memory_match_site.errors import BuildError
from memory_match_site.toolchain import labels

_WORKBOOKS = (".xlsx", ".xlsm")
_FOR_TABLES = ("--header", "--no-header", "--columns", "--continued")


def read_source(path: Path, options: Options) -> Source:
    labels.load()
    if path.is_dir():
        options.check_only((), "a folder")
        return _from_folder(path)
    if not path.is_file():
        close = get_close_matches(path.name, [file.name for file in path.parent.glob("*")], 1, 0.8)
        advice = f" Did you mean {path.with_name(close[0])}?" if close else ""
        raise BuildError(f"There is no file or folder at {path}.{advice}")
    suffix = path.suffix.lower()
    notes: list[str] = []
    if suffix == ".json":
        options.check_only((), "a deck file")
        return read_deck_file(path)
    if suffix == ".apkg":
        from memory_match_site.decks.anki import read_anki  # noqa: PLC0415 - slow to import

        options.check_only(("--columns",), "an Anki package")
        return read_anki(path, options.reading.columns)
    if suffix == ".h5p":
        from memory_match_site.decks.h5p import read_h5p  # noqa: PLC0415 - slow to import

        options.check_only(("--columns",), "an H5P file")
        return read_h5p(path, options)
    if suffix in TEXT_KINDS:
        options.check_only((*_FOR_TABLES, "--separator", "--encoding", "--html"), "a text file")
        table = read_text_table(path, options, notes)
    elif suffix in _WORKBOOKS:
        from memory_match_site.decks import workbook  # noqa: PLC0415 - slow to import

        options.check_only((*_FOR_TABLES, "--sheet"), "a workbook")
        table = workbook.read_workbook(path, options, notes)
    else:
        check_text_file(shown_name(path))
        with suppress(BadZipFile), ZipFile(path) as archive:
            if any(Path(name).name == "memory-match.json" for name in archive.namelist()):
                raise Refusal("table_sent_decks", name=shown_name(path))
        raise Refusal("table_kind", name=shown_name(path))
    return _from_table(path, table, notes + notes_on(table, options.reading))


def _from_folder(folder: Path) -> Source:
    """Pair each picture with the sound of the same name. Pair any other file with itself."""
    files, others = list_media(folder)
    sounds = {folded(file.stem): file for file in files if is_sound_name(file.name)}
    pictures = [file for file in files if not is_sound_name(file.name)]
    partners = {file: sounds[name] for file in pictures if (name := folded(file.stem)) in sounds}
    paired = set(partners.values())
    firsts = [file for file in files if file not in paired]
    check_pair_count(len(firsts))
    originals = Originals()
    faces = {file: originals.add_file(file) for file in files}
    rows = [Row(shown_name(file), faces[file], faces[partners.get(file, file)]) for file in firsts]
    notes = [f"Passed over {listed(map(shown_name, others))}."] if others else []
    return Source(folder.resolve().name, rows, ("", ""), originals.aids(), originals, notes)


def _from_table(path: Path, table: Table, notes: list[str]) -> Source:
    originals = Originals()

    def face(row: int, cell: str) -> Face:
        file = named_file(cell, path.parent, row)
        return originals.add_file(file) if file else Face(cell)

    rows = []
    for row, first, second in table.rows:
        front = face(row, first)
        rows.append(Row(row, front, front if table.twins else face(row, second)))
    return Source(
        table.title or path.stem, rows, table.languages, originals.aids(), originals, notes
    )
