"""Choosing a game, and playing it."""

from memory_match.analysis.par import miss_chances, par
from memory_match.analysis.perfect_recall import Reason
from memory_match.analysis.two_player import margin
from memory_match.api.messages.game import UnfinishedGame
from memory_match.app.links import read_deal_number, read_link, write_link
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.rules.modes import Level, ModeName
from memory_match.rules.spec import level_for
from memory_match.storage.settings import Pause


def open_address(
    session: Session, *, parts: list[tuple[str, str]], shown: int | None = None
) -> None:
    """`shown` is the game that this tab was showing, if this is a reload."""
    if not parts:
        session.open_latest()
        return
    try:
        session.open_link(read_link(parts), shown)
    except Refusal:
        if not session.playing:
            session.open_latest()
        raise


def open_daily(session: Session) -> None:
    session.open_daily()


def enter_deal(session: Session, *, typed: str) -> None:
    session.open_deal(read_deal_number(typed))


def new_deal(
    session: Session,
    *,
    pairs: int | None = None,
    mode: ModeName | None = None,
    level: Level | None = None,
) -> None:
    """Another game like this one, but for what is given."""
    spec, deck = session.active.saved.spec, session.active.deck
    pairs = spec.pairs if pairs is None else pairs
    if pairs not in deck.sizes:
        raise Refusal("bad_request")
    mode = mode or spec.mode
    session.new_deal(deck, pairs, mode, level_for(mode, level or spec.level))


def replay(session: Session) -> None:
    session.replay()


def unfinished_games(session: Session) -> list[UnfinishedGame]:
    games: list[UnfinishedGame] = []
    for saved in session.saves.unfinished():
        spec = saved.spec
        deck = session.library.find(spec.deck)
        if spec == session.active.saved.spec or deck is None:
            continue
        if loaded := session.saves.load(spec, len(deck.pairs)):
            games.append(
                {
                    "title": deck.title,
                    "pairs": spec.pairs,
                    "deal": spec.deal,
                    "mode": spec.mode,
                    "level": spec.level,
                    "found": sum(loaded[1].points),
                    "daily": saved.daily,
                    "link": write_link(spec, f"deck={deck.id}"),
                }
            )
    return games


def tap(session: Session, *, card: int | None = None) -> None:
    session.active.tap(card, session.context)


def early_tap(session: Session, *, card: int, cards: int) -> None:
    """A tap made while loading, on a blank board of so many cards, and on no other."""
    game = session.active.game
    if len(game.board) == cards and not game.events and not session.active.locked:
        session.active.tap(card, session.context)


def tick(session: Session, *, ticket: str) -> None:
    session.active.tick(ticket, session.context)


def hint(session: Session) -> None:
    session.active.hint(session.context)


def best_move(session: Session) -> Reason | None:
    return session.active.play_best_move(session.context)


def set_pause(session: Session, *, pause: Pause) -> None:
    session.settings.put(session.settings.get()._replace(pause=pause))


def refresh(session: Session) -> None:
    """Every request catches up with other tabs; this one does nothing more."""


def prepare(session: Session) -> list[str]:
    """Work out ahead what later taps will need. Returns the pictures dealt, sorted."""
    spec = session.active.saved.spec
    if not spec.traits.versus:
        par(spec.pairs)
        miss_chances(spec.pairs)
    elif spec.level == "perfect":
        margin(spec.pairs, 0)
    return sorted({face.picture for face, _ in session.active.faces if face.picture})
