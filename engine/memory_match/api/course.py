"""The game as a package, and inside a course site."""

import re
from typing import TypedDict

from memory_match.api.package import Package, Release, make_package
from memory_match.app.course import Assignment, Credit, read_progress, write_progress
from memory_match.app.links import read_link, unknown_names
from memory_match.app.session import Session
from memory_match.errors import Refusal

_DONE = ("completed", "passed", "failed")
"""The statuses of a finished lesson.

A course site may turn `completed` into `passed` or `failed`, by its own pass mark.
"""


class CourseRecord(TypedDict):
    """A pupil's `lesson_status`, `score.raw` and `suspend_data`, as SCORM 1.2 writes them."""

    status: str
    score: str
    progress: str


class CourseReport(TypedDict):
    record: CourseRecord
    credit: Credit


def deck_media(session: Session, *, deck: str) -> list[str]:
    return sorted(session.device.library.get(deck).media)


def package(
    session: Session,
    *,
    deck: str,
    parts: list[tuple[str, str]],
    release: Release,
    media: dict[str, str],
    untitled: str,
) -> Package:
    """`parts` are the parts of a link to the package's opening game, without the deck."""
    library, link = session.device.library, read_link(parts)
    chosen = library.get(deck)
    session.device.offering.check_mode(link.mode)
    if unknown_names(parts) or link.deck or link.cards or media.keys() != chosen.media:
        raise Refusal("bad_request")
    if link.pairs and link.pairs > chosen.max_pairs:
        raise Refusal("deck_too_few", wanted=link.pairs, count=chosen.max_pairs)
    text = "&".join(map("=".join, parts))
    name = library.name(chosen.id)
    return make_package(release, name, chosen, link=text, media=media, untitled=untitled)


def open_package(session: Session, *, link: str, progress: str = "") -> None:
    assignment = Assignment(session, link)
    if progress:
        assignment.load_progress(read_progress(progress))
    assignment.open()


def course_report(session: Session, *, link: str, earlier: CourseRecord) -> CourseReport:
    """What the course site should hold, now that the game on screen has moved on."""
    assignment = Assignment(session, link)
    progress = assignment.advance(read_progress(earlier["progress"]))
    status, score = earlier["status"], earlier["score"]
    if status not in _DONE:
        status = "completed" if progress.completed else "incomplete"
    held = float(score) if re.fullmatch(r"\d+(\.\d*)?", score) else -1
    if progress.best is not None and progress.best > held:
        score = str(progress.best)
    record: CourseRecord = {"status": status, "score": score, "progress": write_progress(progress)}
    return {"record": record, "credit": assignment.credit}
