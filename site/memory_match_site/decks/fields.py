"""Making a deck from a table whose cells may hold pictures and sounds, as Anki's and H5P's do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from memory_match.decks.deck import MAX_CHARACTERS, Aids, Face, Row
from memory_match.decks.importing.cells import Cells
from memory_match.decks.importing.columns import card_columns, chosen_columns
from memory_match.decks.importing.labels import languages_named
from memory_match.decks.importing.reading import Reading
from memory_match.decks.importing.table import Table, filled_rows, read_table
from memory_match.decks.text import tidy
from memory_match.errors import Refusal, excerpt
from memory_match.rules.boards import MIN_PAIRS
from memory_match_site.decks.files import is_picture_name, is_sound_name
from memory_match_site.decks.notes import listed, numbered, on_left_out
from memory_match_site.decks.source import Original, Originals, Source


class Field(NamedTuple):
    text: str = ""
    picture: str = ""
    """The file's name in the package."""
    sound: str = ""
    """The file's name in the package."""
    description: str = ""
    """The alt text of the picture, or of a sound that stands alone."""

    @property
    def cell(self) -> str:
        return self.text or self.picture or self.sound

    @property
    def is_sound(self) -> bool:
        return bool(self.sound) and not (self.text or self.picture)


Rows = Sequence[list[Field]]
Unpack = Callable[[str], bytes | None]
"""Gives the content of a package's file by its name, or None if the package lacks it."""


def pictures_for_prompts(rows: Rows) -> Rows:
    """Drop the words that only ask about a picture, such as "What is this?".

    A card shows words or a picture, and words usually win. Two pictures can have one word, as
    "bat" does, so it takes three, or a whole column, to make the words a prompt.
    """
    pictures = defaultdict(set)
    filled: Counter[int] = Counter()
    for row in rows:
        for at, field in enumerate(row):
            filled[at] += any(field)
            if field.picture:
                pictures[at, field.text].add(field.picture)

    def shown(at: int, field: Field) -> Field:
        count = len(pictures[at, field.text]) if field.picture else 0
        return field._replace(text="") if count > 2 or 1 < count == filled[at] else field

    return [[shown(at, field) for at, field in enumerate(row)] for row in rows]


def card_fields(labels: Sequence[str], rows: Rows, names: Sequence[str]) -> list[int]:
    """Choose the columns of cards as in any list. If they are in doubt, ask for their names."""
    # A column of `[sound:…]` is not taken for cards, which is right only if two others are full.
    filled = Counter(at for row in rows for at, field in enumerate(row) if any(field))
    spare = sum(2 * count > max(filled.values()) for count in filled.values()) > 2
    cells = filled_rows(
        [f"[sound:{each.sound}]" if spare and each.is_sound else each.cell for each in row]
        for row in rows
    )
    header = dict(enumerate(labels))
    return chosen_columns(names, [header]) or card_columns(list(cells.values()), header) or [0]


def read_pairs(labels: Sequence[str], rows: Rows, columns: list[int]) -> Table:
    """Find the pairs, and the rows to leave out, as in any list. The labels are not a row."""
    # Under unusual labels, a first note such as "term, definition" would be taken for the labels.
    cells = [["Front", "Back"]]
    for row in rows:
        cards = [row[columns[0]], row[columns[-1]]] if row else []
        # The other fields follow, so that a row with two blank cards is listed too.
        others = [field for at, field in enumerate(row) if at not in columns]
        cells.append([field.cell for field in cards + others])
    table = read_table(Cells(cells), Reading(header=True, columns=("1", "2")))
    return table._replace(
        languages=languages_named([labels[at] for at in columns]),
        columns=columns,
        rows=[(row - 1, first, second) for row, first, second in table.rows],
        left_out=[each._replace(row=each.row - 1) for each in table.left_out],
    )


def as_source(title: str, table: Table, rows: Rows, unpack: Unpack, notes: list[str]) -> Source:
    """Make the cards that `table` chose from `rows`, unpacking only the files that they use."""
    media = _Media(unpack)
    sides = table.columns[0], table.columns[-1]
    chosen = {row: [rows[row - 1][at] for at in sides] for row, _, _ in table.rows}
    faces = {row: [media.face(field) for field in fields] for row, fields in chosen.items()}
    pairs = [Row(row, first, second) for row, (first, second) in faces.items() if first and second]
    if media.missing and len(pairs) < MIN_PAIRS:
        raise Refusal("package_no_media", names=listed(media.missing))
    kept = {row: fields for row, fields in chosen.items() if all(faces[row])}
    # A card that is only a sound must not show its description, which would give it away.
    first, second = (any(fields[side].is_sound for fields in kept.values()) for side in (0, 1))
    notes = [*notes, *on_left_out(table), *_on_pictures(kept)]
    if media.missing:
        notes.append(f"The package has no usable picture or sound for {listed(media.missing)}.")
    if lost := sorted(chosen.keys() - kept.keys()):
        notes.append(f"So {numbered('row', lost)} had a blank card, and went unused.")
    aids = Aids(sound_only=(first, second))
    optional = frozenset(media.originals.sounds.keys() - media.needed_sounds)
    return Source(title, pairs, table.languages, aids, media.originals, notes, optional)


def _on_pictures(rows: dict[int, list[Field]]) -> Iterator[str]:
    hidden = [row for row, fields in rows.items() if any(f.text and f.picture for f in fields)]
    if hidden:
        yield f"Took the words, and not the picture beside them, in {numbered('row', hidden)}."
    unnamed = [
        row for row, fields in rows.items() if any(not (f.text or f.description) for f in fields)
    ]
    if unnamed:
        yield f"Took a file’s name as the description in {numbered('row', unnamed)}."


class _Media:
    def __init__(self, unpack: Unpack) -> None:
        self.originals = Originals()
        self.missing: list[str] = []
        self.needed_sounds: set[str] = set()
        self._unpack = unpack
        self._keys: dict[tuple[str, bool], str] = {}

    def face(self, field: Field) -> Face | None:
        """Return None if the card would be blank without a file that is missing."""
        sound = self._key(field.sound, sound=True)
        if field.text:
            return Face(field.text, sound=sound)
        picture = self._key(field.picture, sound=False)
        if not (picture if field.picture else sound):
            return None
        if field.is_sound:
            self.needed_sounds.add(sound)
        description = tidy(field.description) or PurePosixPath(field.picture or field.sound).stem
        return Face(excerpt(description, MAX_CHARACTERS - 1), picture, sound=sound)

    def _key(self, name: str, *, sound: bool) -> str:
        if name and (name, sound) not in self._keys:
            usable = is_sound_name(name) if sound else is_picture_name(name)
            content = self._unpack(name) if usable else None
            add = self.originals.add_sound if sound else self.originals.add_picture
            self._keys[name, sound] = add(Original(tidy(name), content)) if content else ""
            if not content:
                self.missing.append(f"“{excerpt(tidy(name))}”")
        return self._keys.get((name, sound), "")
