"""Finished games, and the deals whose cards have been seen.

Both are only ever appended to, a line at a time, so play never has to parse the whole history.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from memory_match import versioned
from memory_match.decks.shapes import is_deck_id
from memory_match.errors import Refusal
from memory_match.rules.modes import ModeName
from memory_match.rules.spec import GameSpec, OptionalLevel
from memory_match.storage.store import Store
from memory_match.versioned import Newer, Unreadable, expect, require

FILE_KIND = "memory-match-records"
MAX_FILE_MEGABYTES = 50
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
    lead: int
    """With two players, the first one's pairs less the second one's."""
    replay: bool
    daily: bool

    @property
    def spec(self) -> GameSpec:
        return GameSpec(self.deck, self.pairs, self.deal, self.mode, self.level)

    @property
    def score(self) -> int:
        return self.turns + self.hints

    @property
    def clean(self) -> bool:
        """Whether it can stand as a best."""
        return self.spec.traits.ranked and not self.hints and not self.replay


_FILE_FIELDS = ["lost_to_memory" if name == "mistakes" else name for name in Record._fields]
_TYPES = (str, int, int, str, str, int, int, int, int, int, int, int, bool, bool)


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def has_seen(self, spec: GameSpec) -> bool:
        return _seen_mark(spec) in self._store.texts.get(_key("seen", spec.deck, spec.pairs), "")

    def note_seen(self, spec: GameSpec) -> None:
        if not self.has_seen(spec):
            self._store.append(_key("seen", spec.deck, spec.pairs), _seen_mark(spec))

    def add(self, records: Iterable[Record]) -> None:
        lines: dict[str, list[str]] = {}
        for record in records:
            line = "\n" + versioned.compact([versioned.FORMAT, *record[2:]])
            lines.setdefault(_key("records", record.deck, record.pairs), []).append(line)
        for key, added in lines.items():
            self._store.append(key, "".join(added))

    def of_board(self, deck: str, pairs: int) -> list[Record]:
        """Oldest first. Two tabs may both have noted a game's end, so repeats are dropped."""
        key = _key("records", deck, pairs)
        found: dict[tuple[int, int], Record] = {}
        for line in filter(None, self._store.texts.get(key, "").split("\n")):
            try:
                values = expect(versioned.parse(line), list)
                versioned.check_format(values[0] if values else None)
                record = _checked([deck, pairs, *values[1:]])
            except Unreadable as error:
                self._store.report(key, error)
            else:
                found.setdefault((record.id, record.deal), record)
        return sorted(found.values(), key=lambda record: record.time)

    def boards(self) -> list[tuple[str, int]]:
        """The deck and size of every board with records."""
        names = (key.split(":", 1)[1].rpartition(":") for key in self._store.keys_under("records:"))
        return sorted((deck, int(pairs)) for deck, _, pairs in names if pairs.isdecimal())

    def all(self) -> list[Record]:
        return [record for board in self.boards() for record in self.of_board(*board)]

    def clear(self) -> None:
        for key in self._store.keys_under("records:") + self._store.keys_under("seen:"):
            self._store.delete(key)

    def export(self) -> str:
        return versioned.write(
            kind=FILE_KIND, games=[dict(zip(_FILE_FIELDS, r, strict=True)) for r in self.all()]
        )

    def merge(self, text: str) -> tuple[int, int]:
        """Import a file, whole or not at all. Returns how many games were new, and were not."""
        given = {(record.id, record.spec): record for record in _from_file(text)}
        have = {(record.id, record.spec) for record in self.all()}
        new = [record for identity, record in given.items() if identity not in have]
        self.add(new)
        deals: dict[str, set[str]] = {}
        for record in new:
            deals.setdefault(_key("seen", record.deck, record.pairs), set()).add(
                _seen_mark(record.spec)
            )
        for key, marks in deals.items():
            self._store.append(key, "".join(sorted(marks)))
        return len(new), len(given) - len(new)


def is_best(records: Iterable[Record], game_id: int) -> bool:
    """Whether a game is clean and beats every other clean one, of which there must be some."""
    clean = sorted((record for record in records if record.clean), key=lambda record: record.score)
    return len(clean) > 1 and clean[0].id == game_id and clean[0].score < clean[1].score


def calendar_day(number: int) -> date:
    """The day that a number such as 20270131 stands for."""
    return date(number // 10000, number // 100 % 100, number % 100)


def _key(kind: str, deck: str, pairs: int) -> str:
    return f"{kind}:{deck}:{pairs}"


def _seen_mark(spec: GameSpec) -> str:
    return f" {spec.deal};"


def _from_file(text: str) -> list[Record]:
    try:
        fields = versioned.read(text)
        require(fields.get("kind") == FILE_KIND)
        games = expect(fields.get("games"), list)
    except Newer as error:
        raise Refusal("file_newer") from error
    except Unreadable as error:
        raise Refusal("not_a_records_file") from error
    records = []
    for number, game in enumerate(games, 1):
        try:
            records.append(_checked(list(map(expect(game, dict).get, _FILE_FIELDS))))
        except Unreadable as error:
            raise Refusal("record_damaged", place=number) from error
    return records


def _checked(values: Sequence[object]) -> Record:
    require(tuple(map(type, values)) == _TYPES)
    record = Record._make(values)
    require(
        record.spec.valid
        and is_deck_id(record.deck)
        and record.pairs <= record.turns <= _MAX_TURNS
        and 0 <= record.hints <= record.turns
        and 0 <= record.mistakes <= 200 * record.turns
        and abs(record.lead) <= record.pairs
        and 0 <= record.time < _MAX_TIME
        and abs(record.utc_offset) < _MINUTES_A_DAY
    )
    if record.daily:
        try:
            calendar_day(record.deal)
        except ValueError as error:
            raise Unreadable from error
    return record
