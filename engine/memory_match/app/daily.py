"""One deal a day for everyone, and the streak of days it was finished on."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from memory_match.errors import Refusal
from memory_match.rules.spec import GameSpec
from memory_match.storage.device import Device
from memory_match.storage.records import Record, calendar_day
from memory_match.storage.saves import SavedGame

_FIRST_DAY = 20260101
"""The first day of the calendar. Without this limit, a deal such as 10101 would pass for a date."""
_DATE_LINE_MINUTES = 12 * 60
_MAX_DATE_GAP = 2
"""How many dates apart two places on Earth can be at one moment."""


class Day(NamedTuple):
    date: int
    late: bool
    """Whether the game was begun on a later day, and so adds nothing to a streak."""


def daily_spec(device: Device, date: int) -> GameSpec:
    spec = device.daily_spec(date)
    if spec is None:
        raise Refusal("daily_not_offered")
    return spec


def counts_as_daily(device: Device, spec: GameSpec, today: int) -> bool:
    """Whether a game counts as a daily puzzle.

    Today's deal counts, and so does a deal whose day has already begun somewhere else on Earth.
    """
    day = calendar_day(spec.deal)
    if day is None or not device.is_daily(spec):
        return False
    return 0 <= day.toordinal() - _ordinal(today) <= _MAX_DATE_GAP


def has_come(date: int, today: int) -> bool:
    """Whether this is a day whose puzzle can be played from the calendar."""
    return min(_FIRST_DAY, today) <= date <= today and calendar_day(date) is not None


def is_yesterday(date: int, today: int) -> bool:
    return _ordinal(today) - _ordinal(date) == 1


def day_of(device: Device, saved: SavedGame, today: int) -> Day | None:
    """Which day's puzzle a game is, if any.

    A game begun on its day counts for that day, whenever it is finished.
    """
    spec = saved.spec
    if not device.offering.daily_deck:
        return None
    if saved.daily or (not saved.finished and counts_as_daily(device, spec, today)):
        return Day(spec.deal, late=False)
    if spec.deal < today and has_come(spec.deal, today) and device.is_daily(spec):
        return Day(spec.deal, late=True)
    return None


def records_of_day(
    device: Device, records: Iterable[Record], date: int, today: int
) -> list[Record]:
    """The records of a day's puzzle, with the one that counts first.

    These are the games played on the day itself, on any deck or size. If there are none, they are
    the games played later.
    """
    played = [record for record in records if record.deal == date]
    late = (r for r in played if device.is_daily(r.spec) and date < today)
    return sorted([r for r in played if r.daily] or late, key=lambda record: record.replay)


def first_attempt(records: Iterable[Record], date: int) -> Record | None:
    """The result that counts for a day. `records` are oldest first."""
    return next((r for r in records if r.daily and r.deal == date and not r.replay), None)


def streak(records: Iterable[Record], date: int, utc_offset: int) -> int:
    """Days in a row with the daily deal finished. Today is not missed until it is over.

    Days are calendar dates, not spans of hours, so clock changes cannot add or lose one.
    """
    today = latest = _ordinal(date)
    offsets = {_ordinal(record.deal): record.utc_offset for record in records if record.daily}
    # A puzzle that was played ahead of its date joins the streak once the days before it are
    # finished.
    while latest < today + _MAX_DATE_GAP and {latest, latest + 1} <= offsets.keys():
        latest += 1
    days = sorted(((day, offset) for day, offset in offsets.items() if day <= latest), reverse=True)
    count = 0
    for (later, later_offset), (day, offset) in pairwise([(today, utc_offset), *days]):
        # Crossing the date line can skip a date that the traveller never had.
        allowed = 2 if later_offset - offset >= _DATE_LINE_MINUTES else 1
        if later - day > allowed:
            break
        count += 1
    return count


def _ordinal(date: int) -> int:
    day = calendar_day(date)
    return day.toordinal() if day else 0
