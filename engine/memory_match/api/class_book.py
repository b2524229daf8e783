"""The class book: who has handed in what, and which words they know.

Each result is taken in by a request of its own, so the page stays responsive through a long paste.
"""

import re
from collections import Counter, defaultdict
from typing import TypedDict

from memory_match.api.class_changes import Undo, changed_entries
from memory_match.api.game_view import FaceView, pair_view
from memory_match.api.summaries import ClassName, ScoreView, TaskSummary, score_view, task_summary
from memory_match.app.challenge import tidy_name
from memory_match.app.challenge_links import check_length, find_links, link_parts
from memory_match.app.class_book import in_order, take_in
from memory_match.app.result_code import find_codes
from memory_match.app.scores import Score
from memory_match.app.session import Session
from memory_match.app.set_tasks import places
from memory_match.app.spreadsheet import csv_text
from memory_match.decks.deck import Deck, Face
from memory_match.decks.text import tidy
from memory_match.errors import Refusal
from memory_match.rules.boards import MIN_PAIRS
from memory_match.rules.dealer import DEAL_COUNT
from memory_match.rules.modes import ModeName
from memory_match.rules.spec import GameSpec, teams_for
from memory_match.rules.task import CHECK_PAIRS
from memory_match.storage.class_book import HandIn, Pupil, SchoolClass

MAX_RESULTS = 500
_QUOTED_CHARACTERS = 60
_PROJECTOR_PAIRS = 12
_PROJECTOR_MODES: tuple[ModeName, ...] = ("teams", "two", "solo", "gentle")


class GridCell(TypedDict):
    """A pupil's latest try at a task. `replay` means that they had seen its deal before, and
    `copied` that another pupil sent the very same game as one of their tries.
    """

    score: ScoreView
    tries: int
    replay: bool
    copied: bool


class GridRow(TypedDict):
    """There is a cell for each task, which is None if the pupil has not handed it in.

    If another pupil has the same name, `marks` are the pictures that this one's results bore.
    """

    pupil: str
    name: str
    marks: list[str]
    cells: list[GridCell | None]


class ClassGrid(TypedDict):
    """`tasks` are latest first, and `rows` are in no particular order."""

    school_class: ClassName
    classes: list[ClassName]
    tasks: list[TaskSummary]
    rows: list[GridRow]


class TryView(TypedDict):
    """`number` counts the pupil's tries at this task. It and `ended`, in milliseconds since 1970,
    are 0 for a challenge's link. `name` and `mark` are those that it was sent under.
    """

    id: str
    task: TaskSummary
    number: int
    ended: int
    name: str
    mark: str
    replay: bool
    copied: bool
    score: ScoreView


class WordStanding(TypedDict):
    """Of the pupils who were asked this pair, how many knew it when they were last asked.

    In `not_known_by`, a namesake's name is followed by their pictures.
    """

    id: str
    faces: tuple[FaceView, FaceView]
    asked: int
    known: int
    not_known_by: list[str]


class DeckWords(TypedDict):
    """A deck's words, least known first. `to_practise` are the ids of those to set or play next,
    and it is empty if every word is known or the deck has gone.
    """

    deck: str
    title: str
    words: list[WordStanding]
    to_practise: list[str]


class PupilPage(TypedDict):
    """`tries` are latest first."""

    name: str
    tries: list[TryView]
    decks: list[DeckWords]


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


def class_grid(session: Session, *, school_class: str = "") -> ClassGrid:
    """By default this is the class that was last set a task."""
    book = session.device.class_book
    every_task = list(reversed(book.tasks().values()))
    shown = find_class(session, school_class, *(task.school_class for task in every_task))
    hand_ins, pupils = book.hand_ins(shown.id), book.pupils(shown.id)
    copied, with_results = _copied(hand_ins), {each.task for each in hand_ins}
    tasks = [t for t in every_task if t.school_class == shown.id or t.id in with_results]
    tries: dict[tuple[str, str], list[HandIn]] = defaultdict(list)
    for each in hand_ins:
        tries[each.pupil, each.task].append(each)
    marks = _marks(pupils, hand_ins)
    return {
        "school_class": _class_name(shown),
        "classes": list(map(_class_name, book.classes())),
        "tasks": list(map(task_summary, tasks)),
        "rows": [
            {
                "pupil": pupil.id,
                "name": pupil.name,
                "marks": marks[pupil.id],
                "cells": [_cell(tries.get((pupil.id, task.id), []), copied) for task in tasks],
            }
            for pupil in pupils
        ],
    }


def pupil_page(session: Session, *, school_class: str, pupil: str) -> PupilPage:
    book = session.device.class_book
    found = next((each for each in book.pupils(school_class) if each.id == pupil), None)
    if found is None:
        raise Refusal("pupil_missing")
    hand_ins, tasks = book.hand_ins(school_class), book.tasks()
    own = in_order(each for each in hand_ins if each.pupil == pupil and each.task in tasks)
    copied = _copied(hand_ins)
    tries: list[TryView] = [
        {
            "id": each.id,
            "task": task_summary(tasks[each.task]),
            "number": sum(o.task == each.task for o in own[:count]) if each.ended else 0,
            "ended": 1000 * each.ended,
            "name": each.name,
            "mark": each.mark,
            "replay": each.replay,
            "copied": each.id in copied,
            "score": _score(each),
        }
        for count, each in enumerate(own, 1)
    ]
    return {"name": found.name, "tries": tries[::-1], "decks": _words(session, school_class, own)}


def class_words(session: Session, *, school_class: str, task: str = "") -> list[DeckWords]:
    """What the class knows, from one task or from all. Only checks count."""
    hand_ins = session.device.class_book.hand_ins(school_class)
    wanted = in_order(each for each in hand_ins if task in ("", each.task))
    return _words(session, school_class, wanted)


def play_words(session: Session, *, deck: str, words: list[str]) -> None:
    """Deal the first of these pairs for the whole class, in teams if the site offers those."""
    device = session.device
    found, modes = device.library.get(deck), device.offering.modes
    only = tuple(found.conflicts.fair_part(places(device, found, words[:_PROJECTOR_PAIRS])))
    mode = next((each for each in _PROJECTOR_MODES if each in modes), None)
    if mode is None or len(only) < MIN_PAIRS:
        raise Refusal("words_no_board")
    teams = teams_for(mode, device.settings.remembered().teams)
    deal = session.context.random % DEAL_COUNT
    session.enter(None)
    session.open(GameSpec(found.id, len(only), deal, mode, "", teams, only), found)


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
        "school_class": _class_name(filed.school_class),
        "pupil": filed.pupil.id,
        "name": filed.pupil.name,
        "mark": filed.hand_in.mark,
        "task": task_summary(filed.task),
        "score": _score(filed.hand_in),
        "repeated": filed.repeated,
        "undo": changed_entries(session),
    }


def write_csv(session: Session, *, rows: list[list[str | int]]) -> str:
    """The text must be saved as UTF-16."""
    return csv_text(rows)


def find_class(session: Session, *wishes: str) -> SchoolClass:
    """The first of these classes that exists, or else the book's first."""
    classes = {each.id: each for each in session.device.class_book.classes()}
    return classes[next(each for each in (*wishes, *classes) if each in classes)]


def _class_name(school_class: SchoolClass) -> ClassName:
    return {"id": school_class.id, "name": school_class.name}


def _marks(pupils: list[Pupil], hand_ins: list[HandIn]) -> dict[str, list[str]]:
    """For each pupil who has a namesake, the pictures that their results bore."""
    names = Counter(pupil.name.casefold() for pupil in pupils)
    namesakes = {pupil.id for pupil in pupils if names[pupil.name.casefold()] > 1}
    marks: dict[str, list[str]] = {pupil.id: [] for pupil in pupils}
    for each in hand_ins:
        if each.pupil in namesakes and each.mark and each.mark not in marks[each.pupil]:
            marks[each.pupil].append(each.mark)
    return marks


def _score(each: HandIn) -> ScoreView:
    return score_view(Score(each.check, each.pairs, each.known, each.stars, each.turns, each.hints))


def _cell(tries: list[HandIn], copied: set[str]) -> GridCell | None:
    if not tries:
        return None
    latest = in_order(tries)[-1] if len(tries) > 1 else tries[0]
    flagged = not copied.isdisjoint(each.id for each in tries)
    return {
        "score": _score(latest),
        "tries": len(tries),
        "replay": latest.replay,
        "copied": flagged,
    }


def _copied(hand_ins: list[HandIn]) -> set[str]:
    """The results whose game was also sent by another pupil. Two games never share an id, however
    alike their moves are, and a challenge's link has none.
    """
    senders: dict[tuple[str, int], set[str]] = defaultdict(set)
    for each in hand_ins:
        if each.player:
            senders[each.task, each.game].add(each.pupil)
    return {each.id for each in hand_ins if len(senders.get((each.task, each.game), ())) > 1}


def _words(session: Session, school_class: str, oldest_first: list[HandIn]) -> list[DeckWords]:
    book = session.device.class_book
    tasks, pupils = book.tasks(), book.pupils(school_class)
    marks = _marks(pupils, book.hand_ins(school_class))
    names = {pupil.id: " ".join((pupil.name, *marks[pupil.id])) for pupil in pupils}
    knew: dict[str, dict[str, dict[str, bool]]] = defaultdict(lambda: defaultdict(dict))
    """By deck, pair and pupil."""
    for each in oldest_first:
        if (task := tasks.get(each.task)) and each.pupil in names:
            for pair, known in zip(task.editions.get(each.edition, ()), each.knew, strict=False):
                knew[task.deck][pair][each.pupil] = known == "1"
    return [_deck_words(session, deck, pairs, names) for deck, pairs in reversed(knew.items())]


def _deck_words(
    session: Session, deck_id: str, knew: dict[str, dict[str, bool]], names: dict[str, str]
) -> DeckWords:
    """A pair is shown as the deck has it now, or if it has gone, as its task last had it."""
    device = session.device
    deck = device.library.find(deck_id)
    tasks = [task for task in device.class_book.tasks().values() if task.deck == deck_id]
    texts = {pair: text for task in tasks for pair, text in task.words.items()}
    now = {pair: n for n, pair in enumerate(device.editions.pair_ids(deck))} if deck else {}
    words: list[WordStanding] = [
        {
            "id": pair,
            "faces": pair_view(deck, now[pair]) if deck and pair in now else _as_text(texts[pair]),
            "asked": len(pupils),
            "known": sum(pupils.values()),
            "not_known_by": sorted(names[pupil] for pupil, known in pupils.items() if not known),
        }
        for pair, pupils in knew.items()
        if pair in now or pair in texts
    ]
    words.sort(key=lambda word: (word["known"] - word["asked"], word["known"]))
    here = [word for word in words if word["id"] in now]
    unknown = sum(word["known"] < word["asked"] for word in here)
    count = min(max(unknown, MIN_PAIRS), CHECK_PAIRS)
    return {
        "deck": deck_id,
        "title": deck.title if deck else tasks[-1].title,
        "words": words,
        "to_practise": [w["id"] for w in here[:count]]
        if unknown and len(here) >= MIN_PAIRS
        else [],
    }


def _as_text(pair_text: str) -> tuple[FaceView, FaceView]:
    first, second, *_ = pair_text.split("\t")
    return pair_view(Deck("", "", "", ((Face(first), Face(second)),)), 0)
