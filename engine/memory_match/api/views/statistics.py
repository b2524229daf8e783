"""What a player's records add up to."""

from collections.abc import Sequence
from typing import Any

from memory_match.analysis.par import miss_chances, par
from memory_match.rules.modes import LEVELS
from memory_match.storage.records import Record

_RECENT_GAMES = 10
_TREND_POINTS = 30
_HISTOGRAM_BARS = 24


def board_standing(pairs: int, records: Sequence[Record]) -> dict[str, Any]:
    """One board's figures. Marked games are counted and listed, and kept out of the rest."""
    clean = [record for record in records if record.clean]
    scores = [record.score for record in clean]
    return {
        "games": len(records),
        "clean": len(clean),
        "best": min(scores, default=None),
        "average": sum(scores) / len(scores) if scores else None,
        "par": float(par(pairs)),
        "histogram": histogram(pairs, scores),
        "trend": _trend(clean),
        "recent": [
            record._asdict() | {"score": record.score}
            for record in reversed(records[-_RECENT_GAMES:])
        ],
    }


def opponent_standing(records: Sequence[Record]) -> list[dict[str, Any]]:
    rows = []
    for level in LEVELS:
        leads = [record.lead for record in records if record.level == level]
        won, tied = sum(lead > 0 for lead in leads), leads.count(0)
        rows.append({"level": level, "won": won, "tied": tied, "lost": len(leads) - won - tied})
    return rows


def is_new_best(records: Sequence[Record], game_id: int) -> bool:
    """Whether a game is clean and beats every other clean one, of which there must be some."""
    clean = sorted((record for record in records if record.clean), key=lambda record: record.score)
    return len(clean) > 1 and clean[0].id == game_id and clean[0].score < clean[1].score


def histogram(pairs: int, scores: Sequence[int]) -> list[dict[str, float]]:
    """Bars of equal width from the floor upward: the share of `scores`, and of perfect recall's."""
    chances = miss_chances(pairs)
    span = max(len(chances), max(scores, default=0) - pairs + 1)
    width = -(-span // _HISTOGRAM_BARS)
    counts = [0] * -(-span // width)
    for score in scores:
        counts[(score - pairs) // width] += 1
    return [
        {
            "least": pairs + bar * width,
            "most": pairs + (bar + 1) * width - 1,
            "yours": count / max(len(scores), 1),
            "perfect": sum(chances[bar * width : (bar + 1) * width]),
        }
        for bar, count in enumerate(counts)
    ]


def _trend(records: Sequence[Record]) -> list[dict[str, float]]:
    """Turns lost to memory over the whole history, in runs of games once it is long."""
    run = max(1, -(-len(records) // _TREND_POINTS))
    points = []
    for first in range(0, len(records), run):
        lost = [record.lost_to_memory / 100 for record in records[first : first + run]]
        points.append(
            {"first": first + 1, "last": first + len(lost), "lost": sum(lost) / len(lost)}
        )
    return points
