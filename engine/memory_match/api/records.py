"""The player's records: their statistics, and exporting, importing and clearing them."""

from collections.abc import Sequence
from math import ceil
from typing import TypedDict

from memory_match.analysis.par import par
from memory_match.api.learn import start_afresh
from memory_match.api.review import Bar, histogram
from memory_match.app.session import Session
from memory_match.errors import check_file_size
from memory_match.rules.modes import LEVELS, Level, ModeName
from memory_match.rules.spec import OptionalLevel
from memory_match.storage import records_file
from memory_match.storage.progress_file import export_progress, import_progress
from memory_match.storage.records import Record

_RECENT_GAMES = 10
_MAX_TREND_POINTS = 30


class RecordView(TypedDict):
    """Where seats compete, `points` is each seat's pairs. `daily` is the date of a daily puzzle."""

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
    """`studied` counts the decks that have progress in Learn, even those that are not here."""

    studied: int
    boards: list[BoardStatistics]
    opponents: list[OpponentStatistics]


class RecordsImported(TypedDict):
    """`added` and `repeated` count games. `pairs` counts those whose progress in Learn changed."""

    added: int
    repeated: int
    pairs: int


def statistics(session: Session) -> Statistics:
    boards, everything = [], []
    for deck_id, pairs in session.device.records.boards():
        title = _title(session, deck_id)
        if records := session.device.records.of_board(deck_id, pairs):
            on_device = session.device.library.summary(deck_id) is not None
            boards.append(board_statistics(records, title, on_device=on_device))
            everything += records
    return {
        "boards": boards,
        "opponents": opponent_statistics(everything),
        "studied": len(session.device.learning.studied()),
    }


def check_records_file(session: Session, *, name: str, size: int) -> None:
    check_file_size(name, size, records_file.MAX_MEGABYTES)


def export_records(session: Session) -> str:
    records = session.device.records
    titles = {deck: title for deck, _ in records.boards() if (title := _title(session, deck))}
    learning = export_progress(session.device.learning, session.device.library)
    return records_file.write(records.all(), titles, learning)


def import_records(session: Session, *, text: str) -> RecordsImported:
    device = session.device
    # Ask the store first for all that the file may change. Otherwise the request would be repeated
    # once they had loaded, and a long file parsed again.
    for kind in ("title:", "studied:", "edition:", "learnt:", "round:"):
        device.store.under(kind)
    have = {(record.id, record.spec) for record in device.records.all()}
    records, titles, learning = records_file.read(text)
    given = {(record.id, record.spec): record for record in records}
    new = [record for identity, record in given.items() if identity not in have]
    device.records.add(new)
    device.seen.add(record.spec for record in new)
    for deck in {record.deck for record in records} & titles.keys():
        device.records.name_deck(deck, _title(session, deck) or titles[deck])
    pairs = sum(import_progress(device.learning, device.library, deck) for deck in learning)
    if pairs:
        session.follow_progress()
    return {"added": len(new), "repeated": len(given) - len(new), "pairs": pairs}


def clear_records(session: Session) -> None:
    session.device.records.clear()
    session.device.seen.clear()
    session.device.saves.clear_finished()
    for deck_id in session.device.learning.studied():
        start_afresh(session, deck=deck_id)


def board_statistics(
    records: Sequence[Record], title: str | None, *, on_device: bool
) -> BoardStatistics:
    """The figures for one deck at one size.

    Games that cannot be a best score, such as replays and games with hints, are counted and listed
    but left out of the other figures.
    """
    deck, pairs = records[0].deck, records[0].pairs
    clean = [record for record in records if record.clean]
    scores = [record.score for record in clean]
    return {
        "deck": deck,
        "title": title,
        "on_device": on_device,
        "pairs": pairs,
        "games": len(records),
        "best": min(scores, default=None),
        "average": sum(scores) / len(scores) if scores else None,
        "par": float(par(pairs)),
        "histogram": histogram(pairs, scores),
        "trend": _trend(clean),
        "recent": [_record_view(record) for record in reversed(records[-_RECENT_GAMES:])],
    }


def opponent_statistics(records: Sequence[Record]) -> list[OpponentStatistics]:
    rows: list[OpponentStatistics] = []
    for level in LEVELS:
        leads = [record.points[0] - record.points[1] for record in records if record.level == level]
        won, tied = sum(lead > 0 for lead in leads), leads.count(0)
        rows.append({"level": level, "won": won, "tied": tied, "lost": len(leads) - won - tied})
    return rows


def _title(session: Session, deck_id: str) -> str | None:
    summary = session.device.library.summary(deck_id)
    return summary.title if summary else session.device.records.title(deck_id)


def _record_view(record: Record) -> RecordView:
    return {
        "mode": record.mode,
        "level": record.level,
        "ranked": record.spec.traits.ranked,
        "time": record.time,
        "score": record.score,
        "hints": record.hints,
        "points": record.points or None,
        "replay": record.replay,
        "daily": record.deal if record.daily else None,
    }


def _trend(records: Sequence[Record]) -> list[TrendPoint]:
    """The cost of mistakes over the whole history.

    In a long history, each point averages several games.
    """
    run = max(1, ceil(len(records) / _MAX_TREND_POINTS))
    points: list[TrendPoint] = []
    for first in range(0, len(records), run):
        costs = [record.mistakes / 100 for record in records[first : first + run]]
        points.append(
            {"first": first + 1, "last": first + len(costs), "cost": sum(costs) / len(costs)}
        )
    return points
