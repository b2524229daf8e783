"""The page's one way in: a JSON request, a JSON reply."""

import json
from collections.abc import Callable
from typing import Any

from memory_match.api import deck_actions, play_actions, record_actions
from memory_match.api.game_view import view
from memory_match.app.context import RequestContext
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.errors import Refusal

_ACTIONS: dict[str, Callable[..., object]] = {
    action.__name__: action
    for module in (play_actions, record_actions, deck_actions)
    for action in module.ACTIONS
}
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Engine:
    """One open page. `site` is JSON: the decks built in, and the id of the one to open on."""

    def __init__(self, site: str) -> None:
        given = json.loads(site)
        self.session = Session(list(map(serialize.from_fields, given["decks"])), given["home"])

    def __call__(self, request: str) -> str:
        return _encode(self.handle(**json.loads(request)))

    def handle(
        self,
        action: str,
        args: dict[str, Any],
        now: dict[str, int],
        stored: dict[str, str | None],
    ) -> dict[str, Any]:
        session, context = self.session, RequestContext(**now)
        session.store.absorb(stored)
        if session.playing and stored:
            session.follow_other_tabs()
        answer = refusal = None
        try:
            answer = _ACTIONS[action](session, context, **args)
        except Refusal as error:
            refusal = {"code": error.code, "facts": error.facts}
        if session.store.has_writes:
            session.leave_note_for_launch()
        return {
            "view": view(session, context),
            "answer": answer,
            "refusal": refusal,
            "troubles": session.store.take_troubles(),
            "writes": session.store.take_writes(),
        }
