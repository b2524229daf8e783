"""The daily puzzle, day by day."""

from collections.abc import Sequence
from datetime import date, timedelta

from memory_match.api.actions.records import daily_standing
from memory_match.api.messages.records import CalendarDay, DailyMonth, DailyWeek, DayState
from memory_match.app import daily
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.storage.records import calendar_day

_WEEK = 7


def daily_week(session: Session) -> DailyWeek | None:
    """The last seven days, if the game on screen is some day's puzzle, finished."""
    day, last = session.active.day(session.context), calendar_day(session.context.date)
    if not (last and day and session.active.game.over):
        return None
    dates = [_number(last - timedelta(days)) for days in reversed(range(_WEEK))]
    late = _days(session, [day.date])[0]["state"] == "late"
    return {"days": _days(session, dates), "late": day.date if late else None}


def daily_month(session: Session, *, month: int | None = None) -> DailyMonth:
    """`month` is as in 202701, and this one unless given."""
    today = session.context.date
    month = today // 100 if month is None else month
    first = _first_day(month, today)
    if first is None:
        raise Refusal("bad_request")
    before, after = (_number(first + timedelta(days)) // 100 for days in (-1, 31))
    dates = [number for number in range(100 * month, 100 * month + 32) if calendar_day(number)]
    return {
        "days": _days(session, dates),
        "previous": before if _first_day(before, today) else None,
        "next": after if _first_day(after, today) else None,
        "streak": daily_standing(session)["streak"],
    }


def _first_day(month: int, today: int) -> date | None:
    """None if the calendar does not reach this month."""
    reached = month == today // 100 or daily.has_come(100 * month + 1, today)
    return calendar_day(100 * month + 1) if reached else None


def _days(session: Session, dates: Sequence[int]) -> list[CalendarDay]:
    today, device = session.context.date, session.device
    months = {number // 100 for number in dates}
    records = [record for month in months for record in device.records.of_month(month)]
    days: list[CalendarDay] = []
    for number in dates:
        played = daily.records_of_day(device, records, number, today)
        state: DayState = "open"
        if not daily.has_come(number, today):
            state, played = "closed", []
        elif played:
            state = "done" if played[0].daily else "late"
        score = next((record.score for record in played if not record.replay), None)
        days.append({"date": number, "today": number == today, "state": state, "score": score})
    return days


def _number(day: date) -> int:
    return day.year * 10000 + day.month * 100 + day.day
