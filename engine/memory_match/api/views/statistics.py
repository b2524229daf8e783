"""What a player's records add up to."""

from collections.abc import Sequence
from math import ceil

from memory_match.analysis.par import miss_chances, par
from memory_match.api.messages.records import (
    BoardStatistics,
    OpponentStatistics,
    RecordView,
    TrendPoint,
)
from memory_match.api.messages.review import Bar
from memory_match.rules.modes import LEVELS
from memory_match.storage.records import Record

_RECENT_GAMES = 10
_MAX_TREND_POINTS = 30
_MAX_BARS = 24


def board_statistics(
    records: Sequence[Record], title: str | None, *, on_device: bool
) -> BoardStatistics:
    """One board's figures. Marked games are counted and listed, and kept out of the rest."""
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


def histogram(pairs: int, scores: Sequence[int]) -> list[Bar]:
    """Bars of equal width, starting at the lowest possible score."""
    chances = miss_chances(pairs)
    span = max(len(chances), max(scores, default=0) - pairs + 1)
    width = ceil(span / _MAX_BARS)
    counts = [0] * ceil(span / width)
    for score in scores:
        counts[(score - pairs) // width] += 1
    return [
        {
            "min": pairs + bar * width,
            "max": pairs + (bar + 1) * width - 1,
            "yours": count / max(len(scores), 1),
            "perfect": sum(chances[bar * width : (bar + 1) * width]),
        }
        for bar, count in enumerate(counts)
    ]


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
    """The cost of mistakes over the whole history, in runs of games once it is long."""
    run = max(1, ceil(len(records) / _MAX_TREND_POINTS))
    points: list[TrendPoint] = []
    for first in range(0, len(records), run):
        costs = [record.mistakes / 100 for record in records[first : first + run]]
        points.append(
            {"first": first + 1, "last": first + len(costs), "cost": sum(costs) / len(costs)}
        )
    return points
