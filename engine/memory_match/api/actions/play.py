"""What the page can ask about play. Each action's return value is the reply's `answer`."""

from collections.abc import Callable
from typing import Any

from memory_match.analysis.par import miss_chances, par
from memory_match.analysis.two_player import margin
from memory_match.app.context import RequestContext
from memory_match.app.links import read_deal_number, read_link, write_link
from memory_match.app.session import Session
from memory_match.errors import Refusal


def open_address(
    session: Session, context: RequestContext, parts: list[list[str]], shown: int | None = None
) -> None:
    if not parts:
        session.open_latest(context)
        return
    try:
        session.open_link(read_link(parts), context, shown)
    except Refusal:
        if not session.playing:
            session.open_latest(context)
        raise


def open_daily(session: Session, context: RequestContext) -> None:
    session.open_daily(context)


def enter_deal(session: Session, context: RequestContext, typed: str) -> None:
    session.open_deal(read_deal_number(typed), context)


def new_deal(session: Session, context: RequestContext, **changes: Any) -> None:  # noqa: ANN401
    """Another game like this one, but for any `pairs`, `mode` and `level` given."""
    spec = session.active.saved.spec._replace(**changes)
    session.new_deal(session.active.deck, spec.pairs, spec.mode, spec.level, context)


def replay(session: Session, context: RequestContext) -> None:
    session.replay(context)


def tap(session: Session, context: RequestContext, card: int | None = None) -> None:
    session.active.tap(card, context)


def tick(session: Session, context: RequestContext, ticket: str) -> None:
    session.active.tick(ticket, context)


def hint(session: Session, context: RequestContext) -> None:
    session.active.hint(context)


def perfect_move(session: Session, context: RequestContext) -> str | None:
    return session.active.play_perfect_move(context)


def set_pause(session: Session, _context: RequestContext, pause: str) -> None:
    session.settings.put(session.settings.get()._replace(pause=pause))


def refresh(_session: Session, _context: RequestContext) -> None:
    """Every request catches up with other tabs; this one does nothing more."""


def prepare(session: Session, _context: RequestContext) -> list[str]:
    """Work out ahead what later taps will need. Returns the pictures dealt, in no telling order."""
    spec = session.active.saved.spec
    if not spec.traits.versus:
        par(spec.pairs)
        miss_chances(spec.pairs)
    elif spec.level == "perfect":
        margin(spec.pairs, 0)
    return sorted({face["picture"] for face in session.active.faces if face.get("picture")})


def unfinished_games(session: Session, _context: RequestContext) -> list[dict[str, Any]]:
    games = []
    for saved in session.saves.unfinished():
        spec = saved.spec
        deck = session.library.find(spec.deck)
        if spec == session.active.saved.spec or deck is None:
            continue
        if loaded := session.saves.load(spec, len(deck.pairs)):
            games.append(
                spec._asdict()
                | {"title": deck.title, "found": sum(loaded[1].points), "daily": saved.daily}
                | {"link": write_link(spec, f"deck={deck.id}")}
            )
    return games


ACTIONS: tuple[Callable[..., object], ...] = (
    *(open_address, open_daily, enter_deal, new_deal, replay, unfinished_games),
    *(tap, tick, hint, perfect_move, set_pause, refresh, prepare),
)
