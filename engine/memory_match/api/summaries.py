"""How the page is told of a class, a task and a score.

The class book needs these but none of Learn's code, which is slow to import.
"""

from typing import TypedDict

from memory_match.app.scores import Score
from memory_match.storage.class_book import SetTask


class ClassName(TypedDict):
    """`name` is empty for a class that has not been given one."""

    id: str
    name: str


class TaskSummary(TypedDict):
    """`added` is in milliseconds since 1970. A task that was not `set_here` has no link to show."""

    id: str
    deck: str
    title: str
    check: bool
    pairs: int
    added: int
    school_class: str
    set_here: bool


class ScoreView(TypedDict):
    """A check has `known` of its `pairs`. A memory game has `stars` and `turns` instead."""

    check: bool
    pairs: int
    known: int
    stars: int
    turns: int
    hints: int


def task_summary(task: SetTask) -> TaskSummary:
    return {
        "id": task.id,
        "deck": task.deck,
        "title": task.title,
        "check": task.check,
        "pairs": task.pairs,
        "added": task.added,
        "school_class": task.school_class,
        "set_here": task.set_here,
    }


def score_view(score: Score) -> ScoreView:
    check, pairs, known, earned, turns, hints = score
    return {
        "check": check,
        "pairs": pairs,
        "known": known,
        "stars": earned,
        "turns": turns,
        "hints": hints,
    }
