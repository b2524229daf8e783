"""Which game opens when the address names none."""

from memory_match.app.session import Session
from memory_match.rules.boards import MIN_PAIRS
from memory_match.rules.modes import MODES, ModeName
from memory_match.rules.spec import OptionalLevel, level_for
from memory_match.storage.library import Summary


def open_latest(session: Session) -> None:
    for saved, _ in session.unfinished():
        deck = session.device.library.find(saved.spec.deck)
        if deck and session.resume_any([saved], deck):
            return
    library = session.device.library
    summary, pairs = _next_board(session)
    deck = library.find(summary.id)
    if not (deck and deck.sizes):
        deck, pairs = library.home, session.device.usual_pairs(library.home)
    session.new_deal(deck, pairs, *_next_mode(session))


def launch_hint(session: Session) -> str:
    """What a bare address will open, so that the page can paint it before the engine starts."""
    current = session.active.saved
    saved = current if current.under_way else next(session.unfinished(), (None,))[0]
    if saved:
        spec = saved.spec
        deck_id, pairs, mode, teams = spec.deck, spec.pairs, spec.mode, spec.teams
    else:
        summary, pairs = _next_board(session)
        deck_id, (mode, _, teams) = summary.id, _next_mode(session)
    hint = f"pairs={pairs}&mode={mode}&deck={session.device.library.name(deck_id)}"
    return f"{hint}&teams={teams}" if MODES[mode].teams else hint


def _next_board(session: Session) -> tuple[Summary, int]:
    """The deck and size last played, as far as they are still to be had."""
    library, settings = session.device.library, session.device.settings.get()
    summary = library.summary(settings.deck or library.home.id)
    if summary and not (session.device.offers(summary.id) and summary.max_pairs >= MIN_PAIRS):
        summary = None
    if summary and 0 < settings.pairs <= summary.max_pairs:
        return summary, settings.pairs
    summary = summary or Summary.of(library.home)
    return summary, session.device.usual_pairs(summary)


def _next_mode(session: Session) -> tuple[ModeName, OptionalLevel, int]:
    """The mode last played if it is still offered, or else the site's opening one."""
    stored, offering = session.device.settings, session.device.offering
    chosen = stored.get() if stored.exist and stored.get().mode in offering.modes else offering
    return chosen.mode, level_for(chosen.mode, chosen.level), chosen.teams
