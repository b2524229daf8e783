"""Finished games.

An entry holds one or more records of a board, a line each, and is named after its content. Entries
are only ever added, so tabs cannot overwrite each other.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from memory_match.decks.shapes import is_deck_id
from memory_match.decks.text import digest
from memory_match.rules.modes import MIN_TEAMS, MODES, ModeName
from memory_match.rules.spec import GameSpec, OptionalLevel
from memory_match.storage.store import AnyStore
from memory_match.versioned import Fields, Format, Unreadable, compact, expect, parse, require

_MAX_TURNS = 100_000
_MAX_TIME = 253_402_300_800_000
_MINUTES_A_DAY = 1440


class Record(NamedTuple):
    deck: str
    pairs: int
    deal: int
    mode: ModeName
    level: OptionalLevel
    id: int
    time: int
    utc_offset: int
    turns: int
    hints: int
    mistakes: int
    """The review's cost of mistakes, in hundredths of a turn."""
    points: tuple[int, ...]
    """The pairs that each seat found. It is empty unless seats compete."""
    replay: bool
    daily: bool

    @property
    def spec(self) -> GameSpec:
        teams = len(self.points) or MIN_TEAMS
        return GameSpec(self.deck, self.pairs, self.deal, self.mode, self.level, teams)

    @property
    def score(self) -> int:
        return self.turns + self.hints

    @property
    def clean(self) -> bool:
        """Whether this game can count as a best score."""
        return self.spec.traits.ranked and not self.hints and not self.replay


_TYPES = (str, int, int, str, str, int, int, int, int, int, int, list, bool, bool)


def points_from_lead(pairs: object, mode: object, lead: object) -> list[int] | None:
    """Each seat's pairs, worked out from the first seat's lead, which is what format 1 stored.

    Returns None if the record is damaged.
    """
    if not (type(pairs) is int and type(lead) is int and type(mode) is str and mode in MODES):
        return None
    first = (pairs + lead) // 2
    return [first, pairs - first] if MODES[mode].versus else []


def _add_points(fields: Fields) -> Fields:
    named = dict(zip(Record._fields, fields["values"], strict=False))
    require(len(fields["values"]) == len(Record._fields))
    named["points"] = points_from_lead(named["pairs"], named["mode"], named["points"])
    return fields | {"values": list(named.values())}


_FORMAT = Format(_add_points)


class Records:
    def __init__(self, store: AnyStore) -> None:
        self._store = store

    def add(self, records: Iterable[Record]) -> None:
        boards: dict[str, list[str]] = {}
        for record in records:
            deck, pairs, *values = record
            boards.setdefault(_prefix(deck, pairs), []).append(compact([_FORMAT.version, *values]))
        for prefix, lines in boards.items():
            text = "\n".join(lines)
            self._store.put(prefix + digest(text.encode()), text)

    def of_board(self, deck: str, pairs: int) -> list[Record]:
        return _in_order(self._read(deck, pairs))

    def dailies(self) -> list[Record]:
        """The daily puzzles of every board.

        `daily` is a line's last field, so other lines can be skipped without parsing them.
        """
        return _in_order(r for board in self.boards() for r in self._read(*board, ending="true]"))

    def of_month(self, month: int) -> list[Record]:
        """The games whose deal number spells a date in a month, as in 202701.

        Most other lines are skipped without parsing them.
        """
        records = (r for board in self.boards() for r in self._read(*board, holding=f",{month}"))
        return _in_order(record for record in records if record.deal // 100 == month)

    def is_best(self, record: Record) -> bool:
        """Whether this record is stored, is clean, and beats every other clean record of its board.

        A first record is not a best.
        """
        if not record.clean:
            return False
        ids = set()
        for other in self._read(record.deck, record.pairs):
            if other.clean:
                if other.id != record.id and other.score <= record.score:
                    return False
                ids.add(other.id)
        return record.id in ids and len(ids) > 1

    def boards(self) -> list[tuple[str, int]]:
        """The deck and size of every board with records."""
        names = (key.split(":")[1:3] for key in self._store.under("records:"))
        return sorted({(deck, int(pairs)) for deck, pairs in names})

    def all(self) -> list[Record]:
        return [record for board in self.boards() for record in self.of_board(*board)]

    def title(self, deck: str) -> str | None:
        """The latest title of a deck, kept in case the deck is no longer on this device."""
        return self._store.under("title:").get(f"title:{deck}")

    def name_deck(self, deck: str, title: str) -> None:
        if title:
            self._store.put(f"title:{deck}", title)

    def move(self, deck: str, to: str) -> None:
        """Count one deck's records as another's."""
        for key, text in self._store.under(f"records:{deck}:").items():
            self._store.delete(key)
            self._store.put(key.replace(deck, to, 1), text)

    def clear(self) -> None:
        for key in [*self._store.under("records:"), *self._store.under("title:")]:
            self._store.delete(key)

    def _read(self, deck: str, pairs: int, ending: str = "", holding: str = "") -> Iterator[Record]:
        for key, text in self._store.under(_prefix(deck, pairs)).items():
            for line in text.split("\n"):
                if line and line.endswith(ending) and holding in line:
                    try:
                        yield _decode(deck, pairs, line)
                    except Unreadable as error:
                        self._store.report(key, line, error)


def calendar_day(number: int) -> date | None:
    """The day that a number such as 20270131 stands for, if any."""
    try:
        return date(number // 10000, number // 100 % 100, number % 100)
    except ValueError:
        return None


def checked(values: Sequence[object]) -> Record:
    require(tuple(map(type, values)) == _TYPES)
    record = Record._make(values)
    record = record._replace(points=tuple(record.points))
    require(
        record.spec.valid
        and is_deck_id(record.deck)
        and record.pairs <= record.turns <= _MAX_TURNS
        and 0 <= record.hints <= record.turns
        and 0 <= record.mistakes <= 200 * record.turns
        and _points_add_up(record)
        and 0 <= record.time < _MAX_TIME
        and abs(record.utc_offset) < _MINUTES_A_DAY
        and (not record.daily or calendar_day(record.deal) is not None)
    )
    return record


def _points_add_up(record: Record) -> bool:
    if not record.spec.traits.versus:
        return not record.points
    return (
        len(record.points) >= MIN_TEAMS
        and all(type(pairs) is int and pairs >= 0 for pairs in record.points)
        and sum(record.points) == record.pairs
    )


def _decode(deck: str, pairs: int, line: str) -> Record:
    version, *values = expect(parse(line), list) or [None]
    fields = _FORMAT.upgrade({"format": version, "values": [deck, pairs, *values]})
    return checked(fields["values"])


def _in_order(records: Iterable[Record]) -> list[Record]:
    """Sort records oldest first, and drop repeats, since two tabs may both have recorded the same
    game.
    """
    by_time = sorted(records, key=lambda record: record.time)
    return list({(record.id, record.deal): record for record in by_time}.values())


def _prefix(deck: str, pairs: int) -> str:
    return f"records:{deck}:{pairs}:"
