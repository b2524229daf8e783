"""What the page can ask about play. Each action's return value is the reply's `answer`."""

from collections.abc import Callable
from typing import Any

from memory_match.analysis.par import miss_chances, par
from memory_match.analysis.two_player import margin
from memory_match.app.context import Moment
from memory_match.app.links import read_deal_number, read_link, write_link
from memory_match.app.session import Session
from memory_match.errors import Refusal


def open_address(
    session: Session, now: Moment, parts: list[list[str]], shown: int | None = None
) -> None:
    if not parts:
        session.open_latest(now)
        return
    try:
        session.open_link(read_link(parts), now, shown)
    except Refusal:
        if not session.playing:
            session.open_latest(now)
        raise


def open_daily(session: Session, now: Moment) -> None:
    session.open_daily(now)


def enter_deal(session: Session, now: Moment, typed: str) -> None:
    session.open_deal(read_deal_number(typed), now)


def new_deal(session: Session, now: Moment, **changes: Any) -> None:  # noqa: ANN401
    """Another game like this one, but for any `pairs`, `mode` and `level` given."""
    setup = session.sitting.attempt.setup._replace(**changes)
    session.new_deal(session.sitting.deck, setup.pairs, setup.mode, setup.level, now)


def replay(session: Session, now: Moment) -> None:
    session.replay(now)


def tap(session: Session, now: Moment, card: int | None = None) -> None:
    session.sitting.tap(card, now)


def tick(session: Session, now: Moment, ticket: str) -> None:
    session.sitting.tick(ticket, now)


def hint(session: Session, now: Moment) -> None:
    session.sitting.hint(now)


def perfect_move(session: Session, now: Moment) -> str | None:
    return session.sitting.play_perfect_move(now)


def set_pause(session: Session, _now: Moment, pause: str) -> None:
    session.settings.put(session.settings.get()._replace(pause=pause))


def refresh(_session: Session, _now: Moment) -> None:
    """Every request catches up with other tabs; this one does nothing more."""


def prepare(session: Session, _now: Moment) -> list[str]:
    """Work out ahead what later taps will need. Returns the pictures dealt, in no telling order."""
    setup = session.sitting.attempt.setup
    if setup.players == 1:
        par(setup.pairs)
        miss_chances(setup.pairs)
    elif setup.level == "perfect":
        margin(setup.pairs, 0)
    return sorted({face["picture"] for face in session.sitting.faces if face.get("picture")})


def unfinished_games(session: Session, _now: Moment) -> list[dict[str, Any]]:
    games = []
    for attempt in session.saves.unfinished():
        setup = attempt.setup
        deck = session.library.find(setup.deck)
        if setup == session.sitting.attempt.setup or deck is None:
            continue
        if loaded := session.saves.load(setup, len(deck.pairs)):
            games.append(
                setup._asdict()
                | {"title": deck.title, "found": sum(loaded[1].points), "daily": attempt.daily}
                | {"link": write_link(setup, f"deck={deck.id}")}
            )
    return games


ACTIONS: tuple[Callable[..., object], ...] = (
    *(open_address, open_daily, enter_deal, new_deal, replay, unfinished_games),
    *(tap, tick, hint, perfect_move, set_pause, refresh, prepare),
)
