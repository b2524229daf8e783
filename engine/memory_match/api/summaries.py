"""How the page is told of a class, a task and a score.

The class book needs these but none of Learn's code, which is slow to import.
"""

from collections import Counter
from typing import TypedDict

from memory_match.app.scores import Score
from memory_match.app.session import Session
from memory_match.storage.class_book import HandIn, Pupil, SchoolClass, SetTask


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


def find_class(session: Session, *wishes: str) -> SchoolClass:
    """The first of these classes that exists, or else the book's first."""
    classes = {each.id: each for each in session.device.class_book.classes()}
    return classes[next(each for each in (*wishes, *classes) if each in classes)]


def class_name(school_class: SchoolClass) -> ClassName:
    return {"id": school_class.id, "name": school_class.name}


def namesakes_marks(pupils: list[Pupil], hand_ins: list[HandIn]) -> dict[str, list[str]]:
    """For each pupil who has a namesake, the pictures that their results bore."""
    names = Counter(pupil.name.casefold() for pupil in pupils)
    namesakes = {pupil.id for pupil in pupils if names[pupil.name.casefold()] > 1}
    marks: dict[str, list[str]] = {pupil.id: [] for pupil in pupils}
    for each in hand_ins:
        if each.pupil in namesakes and each.mark and each.mark not in marks[each.pupil]:
            marks[each.pupil].append(each.mark)
    return marks


def hand_in_score(each: HandIn) -> ScoreView:
    return score_view(Score(each.check, each.pairs, each.known, each.stars, each.turns, each.hints))
