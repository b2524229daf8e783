"""What the page can ask about records."""

from collections.abc import Callable
from typing import Any

from memory_match.app import daily, statistics
from memory_match.app.context import RequestContext
from memory_match.app.session import Session


def daily_standing(session: Session, context: RequestContext) -> dict[str, int | None]:
    spec = daily.daily_spec(context.date)
    records = session.records.of_board(spec.deck, spec.pairs)
    counted = daily.first_attempt(records, context.date)
    return {
        "score": counted.score if counted else None,
        "finished": any(record.daily and record.deal == context.date for record in records),
        "streak": daily.streak(records, context.date, context.utc_offset),
    }


def new_best(session: Session, _context: RequestContext) -> bool:
    """Whether the game on screen beat every other clean game on its board."""
    saved = session.active.saved
    records = session.records.of_board(saved.spec.deck, saved.spec.pairs)
    return statistics.is_new_best(records, saved.id)


def all_standings(session: Session, _context: RequestContext) -> dict[str, Any]:
    boards, everything = [], []
    for deck_id, pairs in session.records.boards():
        if records := session.records.of_board(deck_id, pairs):
            deck = session.library.find(deck_id)
            name = {"deck": deck_id, "pairs": pairs, "title": deck.title if deck else None}
            boards.append(name | statistics.board_standing(pairs, records))
            everything += records
    return {"boards": boards, "opponents": statistics.opponent_standing(everything)}


def export_records(session: Session, _context: RequestContext) -> str:
    return session.records.export()


def import_records(session: Session, _context: RequestContext, text: str) -> dict[str, int]:
    added, repeated = session.records.merge(text)
    return {"added": added, "repeated": repeated}


def clear_records(session: Session, _context: RequestContext) -> None:
    session.records.clear()


ACTIONS: tuple[Callable[..., object], ...] = (
    *(daily_standing, new_best, all_standings),
    *(export_records, import_records, clear_records),
)
