"""Which game opens when the address names none."""

from collections.abc import Iterator

from memory_match.app.session import Session
from memory_match.rules.boards import MIN_PAIRS
from memory_match.rules.modes import MIN_TEAMS, MODES, ModeName
from memory_match.rules.spec import GameSpec, OptionalLevel, level_for
from memory_match.storage.library import Summary
from memory_match.storage.saves import SavedGame
from memory_match.storage.settings import Remembered


def open_latest(session: Session) -> None:
    library = session.device.library
    for saved in _resumable(session):
        deck = library.find(saved.spec.deck)
        if deck and session.resume_any([saved], deck):
            return
    summary, pairs = _next_board(session)
    deck = library.find(summary.id)
    if not (deck and deck.sizes):
        deck, pairs = library.home, session.device.usual_pairs(library.home)
    session.new_deal(deck, pairs, *_next_mode(session))


def launch_hint(session: Session) -> str:
    """What a bare address will open, so that the page can paint it before the engine starts."""
    if saved := next(_resumable(session), None):
        spec = saved.spec
        deck_id, pairs, mode, teams = spec.deck, spec.pairs, spec.mode, spec.teams
    else:
        summary, pairs = _next_board(session)
        deck_id, (mode, _, teams) = summary.id, _next_mode(session)
    parts = (
        f"pairs={pairs}&mode={mode}&deck={session.device.library.name(deck_id)}",
        MODES[mode].teams and f"teams={teams}",
        session.device.locked and "locked=1",
    )
    return "&".join(part for part in parts if part)


def _resumable(session: Session) -> Iterator[SavedGame]:
    """The unfinished games that may open.

    While the controls are locked, only gentle games may, so that a child does not land in someone
    else's game. If Learn was played last, its round opens instead.
    """
    if MODES[_next_mode(session)[0]].learn:
        return iter(())
    locked = session.device.locked
    return (saved for saved, _ in session.unfinished() if saved.spec.traits.gentle or not locked)


def _next_board(session: Session) -> tuple[Summary, int]:
    """The deck and size that were last played, or the defaults if those are no longer available."""
    device, library = session.device, session.device.library
    last: Remembered | GameSpec = device.settings.remembered()
    if device.locked:
        last = next((s.spec for s in device.saves.latest() if s.spec.traits.gentle), last)
    summary = library.summary(last.deck or library.home.id)
    if summary and not (session.device.offers(summary.id) and summary.max_pairs >= MIN_PAIRS):
        summary = None
    if summary and 0 < last.pairs <= summary.max_pairs:
        return summary, last.pairs
    summary = summary or Summary.of(library.home)
    return summary, session.device.usual_pairs(summary)


def _next_mode(session: Session) -> tuple[ModeName, OptionalLevel, int]:
    """The mode last played if the site still offers it, or else the site's opening mode."""
    if session.device.locked:
        return "gentle", "", MIN_TEAMS
    stored, offering = session.device.settings, session.device.offering
    last = stored.remembered()
    chosen = last if stored.exist and last.mode in offering.modes else offering
    return chosen.mode, level_for(chosen.mode, chosen.level), chosen.teams
