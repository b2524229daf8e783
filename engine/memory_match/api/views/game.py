"""A game as plain data for the page. It holds only what the player can see."""

from typing import Any

from memory_match.analysis.par import Position, turns_left
from memory_match.api.review_view import review_view
from memory_match.app.active_game import ActiveGame
from memory_match.app.context import RequestContext
from memory_match.app.session import Session
from memory_match.rules.game import OneUp, Over, Paused, Ready
from memory_match.rules.observation import observe

_PHASES = {Ready: "ready", OneUp: "one_up", Paused: "paused", Over: "over"}


def view(session: Session, context: RequestContext) -> dict[str, Any]:
    active = session.active
    saved, game, deck = active.saved, active.game, active.deck
    spec = saved.spec
    settings = session.settings.get()
    return {
        **spec._asdict(),
        "attempt": saved.id,
        "link": session.link,
        "title": deck.title,
        "max_pairs": deck.max_pairs,
        "longest_text": active.longest_text,
        "replay": saved.replay,
        "daily": active.is_daily(context),
        "pause": settings.pause,
        "phase": _PHASES[type(game.phase)],
        "locked": active.locked,
        "wait": active.wait(settings),
        "ticket": active.ticket,
        "moves": len(game.events),
        "cards": _cards(active),
        "turn_cards": _turn_cards(active),
        "marked": game.marked,
        "score": game.score,
        "hints": game.hints,
        "player": game.seat,
        "points": game.points,
        "recall": _recall(active) if game.mode.shows_seen else None,
        "result": _result(active) if game.over else None,
    }


def _cards(active: ActiveGame) -> list[dict[str, Any]]:
    game = active.game
    face_up, faces = game.face_up, active.faces
    never_forgets = game.mode.shows_seen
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


def _turn_cards(active: ActiveGame) -> tuple[int, ...]:
    """The cards of the turn in progress, or the pair that was just found."""
    game = active.game
    if game.face_up or not game.events or not isinstance(last := game.events[-1], int):
        return game.face_up
    return game.partner(last), last


def _recall(active: ActiveGame) -> dict[str, float]:
    position = Position.of(observe(active.game))
    return {
        "alpha": position.singles + position.known,
        "beta": position.unseen,
        "left": float(turns_left(position)),
    }


def _result(active: ActiveGame) -> dict[str, Any]:
    game = active.game
    if game.mode.versus:
        return {"winner": game.winner, "review": None}
    return {"winner": None, "review": review_view(game, active.review)}
