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
    """`read` has, for each prefix read since the last request, all the entries under it."""

    action: str
    args: object
    context: Context
    read: dict[str, dict[str, str]]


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

    view: View | None
    outcomes: list[OutcomeView]
    answer: object
    refusal: Problem | None
    warnings: list[Problem]
    writes: list[Write]
    changed: list[str]
    launch: str | None


class Needs(TypedDict):
    """In place of a reply: read the entries under this prefix, and ask again."""

    needs: str
