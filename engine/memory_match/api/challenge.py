"""Sending a result as a challenge, and playing against one. No view says where a card is."""

from typing import TypedDict

from memory_match.analysis.review import Review, in_tenths, review
from memory_match.api.review import PartsView, parts_view, stars_for
from memory_match.app.challenge import play_moves, tidy_name, write_result_link
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.rules.game import Game


class Side(TypedDict):
    """One of the two finished games being compared. `hints` is how many hints it used."""

    score: int
    hints: int
    replay: bool
    stars: int | None
    tenths: PartsView


class Comparison(TypedDict):
    """`lead` is how many turns fewer the player took."""

    yours: Side
    theirs: Side
    lead: int


class ChallengeView(TypedDict):
    """A friend's result on the same board. `by` is the friend's name, and may be empty.

    `comparison` is None until the game ends, because the friend's luck gives clues about the board.
    """

    by: str
    replay: bool
    score: int
    hints: int
    comparison: Comparison | None


class SharedResult(TypedDict):
    """`link` is the part of the address after `#`."""

    link: str


def challenge(session: Session) -> ChallengeView | None:
    """The result that the game on screen is played against, if any."""
    active = session.active
    if not active.saved.challenge:
        return None
    try:
        theirs = play_moves(active.saved, active.saved.challenge)
    except Refusal:
        # The friend's moves were valid when they were stored. If they no longer are, the player's
        # own game is still worth keeping.
        return None
    comparison: Comparison | None = None
    if active.game.over:
        comparison = {
            "yours": _side(active.game, active.review, replay=active.saved.replay),
            "theirs": _side(theirs, review(theirs), replay=active.saved.challenge_replay),
            "lead": theirs.score - active.game.score,
        }
    return {
        "by": tidy_name(active.saved.challenger),
        "replay": active.saved.challenge_replay,
        "score": theirs.score,
        "hints": theirs.hints,
        "comparison": comparison,
    }


def shared_result(session: Session, *, name: str, hosted: bool = True) -> SharedResult | None:
    """`hosted` is false if the page has no public address, so that another copy of the game will
    read the result.
    """
    link = write_result_link(session.active, session.device.library, name, hosted=hosted)
    return {"link": link} if link else None


def player_name(session: Session) -> str:
    return tidy_name(session.device.player_name())


def set_player_name(session: Session, *, name: str) -> str:
    session.device.set_player_name(tidy_name(name))
    return tidy_name(name)


def _side(game: Game, judged: Review, *, replay: bool) -> Side:
    return {
        "score": game.score,
        "hints": game.hints,
        "replay": replay,
        "stars": stars_for(game, judged.parts),
        "tenths": parts_view(in_tenths(judged.parts)),
    }
