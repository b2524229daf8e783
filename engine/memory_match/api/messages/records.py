"""Records, and what they add up to."""

from typing import Literal, TypedDict

from memory_match.api.messages.review import Bar
from memory_match.rules.modes import Level, ModeName
from memory_match.rules.spec import OptionalLevel

DayState = Literal["done", "late", "open", "closed"]


class RecordView(TypedDict):
    """`points` is each seat's pairs, where seats compete. `daily` is that deal's date."""

    mode: ModeName
    level: OptionalLevel
    ranked: bool
    time: int
    score: int
    hints: int
    points: tuple[int, ...] | None
    replay: bool
    daily: int | None


class TrendPoint(TypedDict):
    """The mean cost of mistakes, from game number `first` to `last`."""

    first: int
    last: int
    cost: float


class BoardStatistics(TypedDict):
    """`title` is null for a deck whose name is not known.

    A deck is not `on_device` once it is deleted, or if it only ever came in a link.
    """

    deck: str
    on_device: bool
    title: str | None
    pairs: int
    games: int
    best: int | None
    average: float | None
    par: float
    histogram: list[Bar]
    trend: list[TrendPoint]
    recent: list[RecordView]


class OpponentStatistics(TypedDict):
    level: Level
    won: int
    tied: int
    lost: int


class Statistics(TypedDict):
    boards: list[BoardStatistics]
    opponents: list[OpponentStatistics]


class DailyStanding(TypedDict):
    score: int | None
    finished: bool
    streak: int


class CalendarDay(TypedDict):
    """`late` is played on another day, and `closed` cannot be played. A replay has no `score`."""

    date: int
    today: bool
    state: DayState
    score: int | None


class DailyWeek(TypedDict):
    """`days` end with today. `late` is the date of the game on screen, if it was played later."""

    days: list[CalendarDay]
    late: int | None


class DailyMonth(TypedDict):
    """`previous` and `next` are months, as in 202701, where the calendar reaches them."""

    days: list[CalendarDay]
    previous: int | None
    next: int | None
    streak: int


class Achievements(TypedDict):
    """`daily_waiting`: this was another day's deal, and today's is still to be played."""

    best: bool
    streak: int
    daily_waiting: bool


class RecordsImported(TypedDict):
    added: int
    repeated: int
