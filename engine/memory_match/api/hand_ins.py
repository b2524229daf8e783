"""Taking in results that were scanned or pasted.

Each is taken in by a request of its own, so the page stays responsive through a long paste.
"""

import re
from typing import TypedDict

from memory_match.api.class_changes import Undo, changed_entries
from memory_match.api.summaries import (
    ClassName,
    ScoreView,
    TaskSummary,
    class_name,
    find_class,
    hand_in_score,
    task_summary,
)
from memory_match.app.challenge import tidy_name
from memory_match.app.challenge_links import check_length, find_links, link_parts
from memory_match.app.class_book import take_in
from memory_match.app.result_code import find_codes
from memory_match.app.session import Session
from memory_match.decks.text import tidy
from memory_match.errors import Refusal

MAX_RESULTS = 500
_QUOTED_CHARACTERS = 60


class FoundResult(TypedDict):
    """`name` lets the page say whose link it is if the link is refused. A code has none."""

    code: str
    name: str


class HandedIn(TypedDict):
    """`repeated` means that the book had this result already."""

    school_class: ClassName
    pupil: str
    name: str
    mark: str
    task: TaskSummary
    score: ScoreView
    repeated: bool
    undo: Undo


def check_pasted_results(session: Session, *, characters: int) -> None:
    check_length(characters)


def find_results(session: Session, *, text: str) -> list[FoundResult]:
    """The result codes and challenges' links in a QR code, or in text from a chat or an email."""
    check_length(len(text))
    links = [link for link in dict.fromkeys(find_links(text)) if "task=" not in link]
    codes = list(dict.fromkeys(find_codes(text)))
    if len(links) + len(codes) > MAX_RESULTS:
        raise Refusal("class_too_many", max=MAX_RESULTS)
    return [
        *(FoundResult(code=code, name="") for code in codes),
        *(FoundResult(code=link, name=tidy_name(link_parts(link).get("by", ""))) for link in links),
    ]


def scanned_result(session: Session, *, text: str) -> str:
    """The result in a QR code's text. A code that holds something else is refused as what it is."""
    if found := find_results(session, text=text):
        return found[0]["code"]
    if re.search("[#&]task=", text):
        raise Refusal("class_task_link")
    raise Refusal("class_not_result", text=tidy(text)[:_QUOTED_CHARACTERS])


def hand_in(session: Session, *, school_class: str, code: str) -> HandedIn:
    """`code` is one that `find_results` found."""
    filed = take_in(session.device, find_class(session, school_class), code, session.context.time)
    return {
        "school_class": class_name(filed.school_class),
        "pupil": filed.pupil.id,
        "name": filed.pupil.name,
        "mark": filed.hand_in.mark,
        "task": task_summary(filed.task),
        "score": hand_in_score(filed.hand_in),
        "repeated": filed.repeated,
        "undo": changed_entries(session),
    }
