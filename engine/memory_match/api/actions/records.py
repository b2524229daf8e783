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
from memory_match.storage import records_file


def daily_standing(session: Session) -> DailyStanding:
    today = session.context.date
    records = session.device.records.dailies()
    counted = daily.first_attempt(records, today)
    return {
        "score": counted.score if counted else None,
        "finished": any(record.deal == today for record in records),
        "streak": daily.streak(records, today, session.context.utc_offset),
    }


def achievements(session: Session) -> Achievements:
    """What the game on screen has earned, as the records stand now."""
    active = session.active
    best = active.game.over and session.device.records.is_best(active.record(session.context))
    day, today = active.day(session.context), session.context.date
    if not (active.game.over and day) or day.late:
        return {"best": best, "streak": 0, "daily_waiting": False}
    standing = daily_standing(session)
    waiting = day.date != today and not standing["finished"]
    # The streak belongs to its latest day, and not to an earlier result that is looked at again.
    latest = day.date >= today or (waiting and daily.is_yesterday(day.date, today))
    return {"best": best, "streak": standing["streak"] if latest else 0, "daily_waiting": waiting}


def statistics(session: Session) -> Statistics:
    boards, everything = [], []
    for deck_id, pairs in session.device.records.boards():
        title = _title(session, deck_id)
        if records := session.device.records.of_board(deck_id, pairs):
            on_device = session.device.library.summary(deck_id) is not None
            boards.append(board_statistics(records, title, on_device=on_device))
            everything += records
    return {"boards": boards, "opponents": opponent_statistics(everything)}


def check_records_file(session: Session, *, name: str, size: int) -> None:
    check_file_size(name, size, records_file.MAX_MEGABYTES)


def export_records(session: Session) -> str:
    records = session.device.records
    titles = {deck: title for deck, _ in records.boards() if (title := _title(session, deck))}
    return records_file.write(records.all(), titles)


def import_records(session: Session, *, text: str) -> RecordsImported:
    device = session.device
    # Both are asked for first, so that a long file is not parsed again while they are loaded.
    device.store.under("title:")
    have = {(record.id, record.spec) for record in device.records.all()}
    records, titles = records_file.read(text)
    given = {(record.id, record.spec): record for record in records}
    new = [record for identity, record in given.items() if identity not in have]
    device.records.add(new)
    device.seen.add(record.spec for record in new)
    for deck in {record.deck for record in records} & titles.keys():
        device.records.name_deck(deck, _title(session, deck) or titles[deck])
    return {"added": len(new), "repeated": len(given) - len(new)}


def clear_records(session: Session) -> None:
    session.device.records.clear()
    session.device.seen.clear()
    session.device.saves.clear_finished()


def _title(session: Session, deck_id: str) -> str | None:
    summary = session.device.library.summary(deck_id)
    return summary.title if summary else session.device.records.title(deck_id)
