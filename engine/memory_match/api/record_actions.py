"""What the page can ask about records."""

from collections.abc import Callable
from typing import Any

from memory_match.app import daily, statistics
from memory_match.app.context import Moment
from memory_match.app.session import Session


def daily_standing(session: Session, now: Moment) -> dict[str, int | None]:
    setup = daily.daily_setup(now.date)
    records = session.records.of_board(setup.deck, setup.pairs)
    counted = daily.first_attempt(records, now.date)
    return {
        "score": counted.score if counted else None,
        "finished": any(record.daily and record.deal == now.date for record in records),
        "streak": daily.streak(records, now.date, now.utc_offset),
    }


def new_best(session: Session, _now: Moment) -> bool:
    """Whether the game on screen beat every other clean game on its board."""
    attempt = session.sitting.attempt
    records = session.records.of_board(attempt.setup.deck, attempt.setup.pairs)
    return statistics.is_new_best(records, attempt.id)


def all_standings(session: Session, _now: Moment) -> dict[str, Any]:
    boards, everything = [], []
    for deck_id, pairs in session.records.boards():
        if records := session.records.of_board(deck_id, pairs):
            deck = session.library.find(deck_id)
            name = {"deck": deck_id, "pairs": pairs, "title": deck.title if deck else None}
            boards.append(name | statistics.board_standing(pairs, records))
            everything += records
    return {"boards": boards, "opponents": statistics.opponent_standing(everything)}


def export_records(session: Session, _now: Moment) -> str:
    return session.records.export()


def import_records(session: Session, _now: Moment, text: str) -> dict[str, int]:
    added, repeated = session.records.merge(text)
    return {"added": added, "repeated": repeated}


def clear_records(session: Session, _now: Moment) -> None:
    session.records.clear()


ACTIONS: tuple[Callable[..., object], ...] = (
    *(daily_standing, new_best, all_standings),
    *(export_records, import_records, clear_records),
)
