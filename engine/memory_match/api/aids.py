"""A deck's learning aids, as they apply to the game on screen."""

from typing import TypedDict

from memory_match.api.game_view import FaceView, face_view
from memory_match.app.session import Session


class AidsView(TypedDict):
    """`backs` is each card's side, and is empty if all have the same back."""

    backs: list[int]
    study_before: bool
    study_after: bool


def learning_aids(session: Session) -> AidsView:
    active = session.active
    aids, saved = active.deck.aids, active.saved
    locked = saved.spec.traits.gentle and session.device.settings.get().controls_locked
    return {
        "backs": [side for _, side in active.dealt] if aids.backs else [],
        "study_before": aids.study and not saved.touched and not locked,
        "study_after": aids.study,
    }


def dealt_pairs(session: Session) -> list[tuple[FaceView, FaceView]]:
    """The board's pairs, in the deck's order so as not to say where they are."""
    deck = session.active.deck
    pairs = sorted({pair for pair, _ in session.active.dealt})
    return [(face_view(deck, pair, 0), face_view(deck, pair, 1)) for pair in pairs]
