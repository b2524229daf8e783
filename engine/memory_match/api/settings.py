"""The settings that a player can change."""

from memory_match.app.session import Session
from memory_match.storage.settings import GentleCards, Pause


def set_pause(session: Session, *, pause: Pause) -> None:
    session.device.settings.update(pause=pause)


def set_muted(session: Session, *, muted: bool) -> None:
    session.device.settings.update(muted=muted)


def set_gentle_cards(session: Session, *, cards: GentleCards) -> None:
    session.device.settings.update(gentle_cards=cards)
    session.active.show_cards(cards)


def lock_controls(session: Session, *, locked: bool) -> None:
    session.device.settings.update(controls_locked=locked)


def set_numbered(session: Session, *, numbered: bool) -> None:
    if session.active.game.mode.teams:
        session.device.settings.update(numbered_for_teams=numbered)
    else:
        session.device.settings.update(numbered=numbered)
