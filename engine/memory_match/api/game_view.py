"""A game as plain data for the page. It holds only what the player can see."""

from typing import Any

from memory_match.analysis.par import Position, turns_left
from memory_match.api.review_view import review_view
from memory_match.app.active_game import Sitting
from memory_match.app.context import Moment
from memory_match.app.session import Session
from memory_match.rules.game import OneUp, Over, Paused, Ready
from memory_match.rules.observation import sight

_PHASES = {Ready: "ready", OneUp: "one_up", Paused: "paused", Over: "over"}


def view(session: Session, now: Moment) -> dict[str, Any]:
    sitting = session.sitting
    attempt, game, deck = sitting.attempt, sitting.game, sitting.deck
    setup = attempt.setup
    settings = session.settings.get()
    return {
        **setup._asdict(),
        "attempt": attempt.id,
        "link": session.link,
        "title": deck.title,
        "most_pairs": deck.most_pairs,
        "longest_text": sitting.longest_text,
        "replay": attempt.replay,
        "daily": sitting.is_daily(now),
        "pause": settings.pause,
        "phase": _PHASES[type(game.phase)],
        "locked": sitting.locked,
        "wait": sitting.wait(settings),
        "ticket": sitting.ticket,
        "moves": len(game.events),
        "cards": _cards(sitting),
        "turn_cards": _turn_cards(sitting),
        "marked": game.marked,
        "score": game.score,
        "hints": game.hints,
        "player": game.player,
        "points": game.points,
        "recall": _recall(sitting) if setup.mode == "recall" else None,
        "result": _result(sitting) if game.over else None,
    }


def _cards(sitting: Sitting) -> list[dict[str, Any]]:
    game = sitting.game
    face_up, faces = game.face_up, sitting.faces
    never_forgets = sitting.attempt.setup.mode == "recall"
    cards: list[dict[str, Any]] = []
    for card, owner in enumerate(game.owners):
        if owner is not None:
            cards.append({"state": "matched", "face": faces[card], "owner": owner})
        elif card in face_up:
            cards.append({"state": "up", "face": faces[card]})
        elif never_forgets and game.seen_on[card]:
            cards.append({"state": "down", "face": faces[card]})
        else:
            cards.append({"state": "down"})
    return cards


def _turn_cards(sitting: Sitting) -> tuple[int, ...]:
    """The cards of the turn in progress, or the pair that was just found."""
    game = sitting.game
    if game.face_up or not game.events or not isinstance(last := game.events[-1], int):
        return game.face_up
    return game.partner(last), last


def _recall(sitting: Sitting) -> dict[str, float]:
    position = Position.of(sight(sitting.game))
    return {
        "alpha": position.singles + position.known,
        "beta": position.unseen,
        "left": float(turns_left(position)),
    }


def _result(sitting: Sitting) -> dict[str, Any]:
    game = sitting.game
    if game.players > 1:
        return {"winner": game.winner, "review": None}
    return {"winner": None, "review": review_view(game, sitting.review)}
