"""What surrounds every action: the request and the reply."""

from typing import TypedDict

from memory_match.api.messages.game import View
from memory_match.rules.outcomes import OutcomeKind
from memory_match.storage.store import Write


class Context(TypedDict):
    """A `RequestContext`."""

    time: int
    date: int
    utc_offset: int
    random: int


class Request(TypedDict):
    """`stored` has the entries that changed since the last request: null for one that has gone."""

    action: str
    args: object
    context: Context
    stored: dict[str, str | None]


class OutcomeView(TypedDict):
    kind: OutcomeKind
    cards: tuple[int, ...]
    seat: int


class Problem(TypedDict):
    """The page turns the code and the facts into a sentence."""

    code: str
    facts: dict[str, str | int]


class Reply(TypedDict):
    """A `refusal` means that the action was not done. `warnings` are about something else."""

    view: View
    outcomes: list[OutcomeView]
    answer: object
    refusal: Problem | None
    warnings: list[Problem]
    writes: list[Write]
