"""What an adult sets for a player of gentle mode."""

from memory_match.app.session import Session
from memory_match.storage.settings import GentleCards


def set_gentle_cards(session: Session, *, cards: GentleCards) -> None:
    settings = session.device.settings
    settings.put(settings.get()._replace(gentle_cards=cards))
    session.active.show_cards(cards)


def lock_controls(session: Session, *, locked: bool) -> None:
    settings = session.device.settings
    settings.put(settings.get()._replace(controls_locked=locked))
