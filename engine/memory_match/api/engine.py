"""The page's one way in: a JSON request, a JSON reply."""

import json

from memory_match.api.actions import ACTIONS
from memory_match.api.messages.envelope import Problem, Reply, Request
from memory_match.api.views.game import game_view
from memory_match.app.context import RequestContext
from memory_match.app.session import Session
from memory_match.decks import serialize
from memory_match.errors import Refusal
from memory_match.schema import has_fields

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Engine:
    """One open page. `site` is JSON: the decks built in, and the id of the one to open on."""

    def __init__(self, site: str) -> None:
        given = json.loads(site)
        self._session = Session(list(map(serialize.from_fields, given["decks"])), given["home"])

    def __call__(self, request: str) -> str:
        return _encode(self._handle(json.loads(request)))

    def _handle(self, request: Request) -> Reply:
        session = self._session
        session.begin_request(RequestContext(**request["context"]), request["stored"])
        answer = refusal = None
        try:
            answer = self._perform(request["action"], request["args"])
        except Refusal as error:
            refusal = _problem(error)
        if session.store.has_writes:
            session.leave_note_for_launch()
        return {
            "view": game_view(session),
            "outcomes": [
                {"kind": kind, "cards": cards, "seat": seat}
                for kind, cards, seat in session.active.take_outcomes()
            ],
            "answer": answer,
            "refusal": refusal,
            "warnings": list(map(_problem, session.store.take_warnings())),
            "writes": session.store.take_writes(),
        }

    def _perform(self, name: str, args: object) -> object:
        if name in ACTIONS and isinstance(args, dict):
            action = ACTIONS[name]
            args = (action.__kwdefaults__ or {}) | args
            parameters = dict(action.__annotations__)
            del parameters["session"], parameters["return"]
            if has_fields(args, parameters):
                return action(self._session, **args)
        raise Refusal("bad_request")


def _problem(refusal: Refusal) -> Problem:
    return {"code": refusal.code, "facts": refusal.facts}
