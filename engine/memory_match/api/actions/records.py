"""Reading, exporting, importing and clearing records."""

from memory_match.api.messages.records import (
    Achievements,
    DailyStanding,
    RecordsImported,
    Statistics,
)
from memory_match.api.views.statistics import board_statistics, opponent_statistics
from memory_match.app import daily
from memory_match.app.session import Session
from memory_match.errors import check_file_size
from memory_match.storage.records import MAX_FILE_MEGABYTES, is_best


def daily_standing(session: Session) -> DailyStanding:
    today = session.context.date
    spec = daily.daily_spec(today)
    records = session.records.of_board(spec.deck, spec.pairs)
    counted = daily.first_attempt(records, today)
    return {
        "score": counted.score if counted else None,
        "finished": any(record.daily and record.deal == today for record in records),
        "streak": daily.streak(records, today, session.context.utc_offset),
    }


def achievements(session: Session) -> Achievements:
    """What the finished game on screen has earned."""
    saved = session.active.saved
    records = session.records.of_board(saved.spec.deck, saved.spec.pairs)
    streak = daily_standing(session)["streak"] if saved.daily else 0
    return {"best": is_best(records, saved.id), "streak": streak}


def statistics(session: Session) -> Statistics:
    boards, everything = [], []
    for deck_id, pairs in session.records.boards():
        if records := session.records.of_board(deck_id, pairs):
            deck = session.library.find(deck_id)
            boards.append(board_statistics(records, deck.title if deck else None))
            everything += records
    return {"boards": boards, "opponents": opponent_statistics(everything)}


def check_records_file(session: Session, *, name: str, size: int) -> None:
    check_file_size(name, size, MAX_FILE_MEGABYTES)


def export_records(session: Session) -> str:
    return session.records.export()


def import_records(session: Session, *, text: str) -> RecordsImported:
    added, repeated = session.records.merge(text)
    return {"added": added, "repeated": repeated}


def clear_records(session: Session) -> None:
    session.records.clear()
