"""Merging class books. Whatever the target says of a class, a pupil or a result stands."""

from typing import NamedTuple

from memory_match.app.backup.ids import Ids
from memory_match.app.backup.matching import Roll, match_classes, match_pupils, rolls
from memory_match.app.class_book import in_order
from memory_match.app.result_code import read_code
from memory_match.errors import Refusal
from memory_match.storage.class_book import FIRST_CLASS, ClassBook, HandIn, SetTask
from memory_match.storage.device import Device
from memory_match.storage.library import derived_id


class BookCounts(NamedTuple):
    tasks: int
    classes: int
    pupils: int
    results: int


def merge_class_book(source: Device, target: Device, ids: Ids, spare_name: str) -> BookCounts:
    """Returns how many of each were added."""
    book = target.class_book
    given, before = rolls(source.class_book), rolls(book)
    tasks_before = set(book.tasks())
    filed = {each.id: each for roll in before for each in roll.hand_ins}
    matches = match_classes(given, before)
    # The first class may exist only by default, which would end as another is added.
    for roll in before if given else ():
        book.put_class(roll.school_class)
    class_ids = {
        roll.id: _merge_class(book, roll, matches.get(roll.id), before, spare_name)
        for roll in given
    }
    # A task that is known only from its results comes only with new ones.
    needed = {each.task for roll in given for each in roll.hand_ins if each.id not in filed}
    tasks = [t for t in source.class_book.tasks().values() if t.set_here or t.id in needed]
    task_ids = _merge_tasks(book, tasks, ids, class_ids)
    for roll in given:
        here = matches.get(roll.id) or Roll(roll.school_class._replace(id=class_ids[roll.id]))
        _merge_results(book, roll, here, filed, task_ids)
    _file_under_real_tasks(book)
    after = rolls(book)
    return BookCounts(
        len(set(book.tasks()) - tasks_before),
        len(after) - len(before),
        sum(len(roll.pupils) for roll in after) - sum(len(roll.pupils) for roll in before),
        sum(len(roll.hand_ins) for roll in after) - len(filed),
    )


def _merge_class(
    book: ClassBook, given: Roll, match: Roll | None, before: list[Roll], spare_name: str
) -> str:
    """Returns the class's id in the target."""
    name = given.school_class.name
    if match:
        if not match.school_class.name and name != spare_name:
            book.put_class(match.school_class._replace(name=name))
        return match.id
    class_id = given.id
    if class_id == FIRST_CLASS and before:
        # Every device's first class has this id, so it needs one of its own here.
        class_id = derived_id(name, *sorted(given.tasks), *given.pupils[:1])
    if not name and not all(roll.school_class.name for roll in before):
        name = spare_name
    book.put_class(given.school_class._replace(id=class_id, name=name))
    return class_id


def _merge_tasks(
    book: ClassBook, tasks: list[SetTask], ids: Ids, class_ids: dict[str, str]
) -> dict[str, str]:
    """Returns each task's id in the target, by its id in the source."""
    here, task_ids = book.tasks(), {}
    for given in tasks:
        task = _translated(given, ids)
        task_ids[given.id] = task.id
        if task.id in here:
            book.put_task(_with_editions(here[task.id], task))
        else:
            book.put_task(task._replace(school_class=class_ids.get(task.school_class, "")))
    return task_ids


def _translated(task: SetTask, ids: Ids) -> SetTask:
    """The task with the target's ids for its deck and its pairs."""

    def own(pair: str) -> str:
        return ids.pair(task.deck, pair, task.words.get(pair, ""))

    words = {own(pair): text for pair, text in task.words.items()}
    deck = ids.deck_with(task.deck, set(words))
    # The task that stands for challenges' links is named after its deck.
    of_challenges = task.id == derived_id(task.deck, task.pairs)
    return task._replace(
        id=derived_id(deck, task.pairs) if of_challenges else task.id,
        deck=deck,
        words=words,
        editions={name: list(map(own, pairs)) for name, pairs in task.editions.items()},
    )


def _with_editions(task: SetTask, other: SetTask) -> SetTask:
    """Add the versions of a task's pairs that were handed out elsewhere, so their results read."""
    editions = task.editions | {n: p for n, p in other.editions.items() if n not in task.editions}
    words = task.words if task.set_here else other.words | task.words
    return task._replace(editions=editions, words=words)


def _merge_results(
    book: ClassBook, given: Roll, here: Roll, filed: dict[str, HandIn], task_ids: dict[str, str]
) -> None:
    """`filed` has the results that the target held before, in any class."""
    pupils, owners = {pupil.id: pupil for pupil in here.pupils}, match_pupils(given, here)
    new = [each for each in given.hand_ins if each.id not in filed]
    for pupil in given.pupils:
        if owner := pupils.get(owners.get(pupil.id, "")):
            pupils[owner.id] = owner.joined_by(pupil)
            if pupils[owner.id] != owner:
                book.put_pupil(here.id, pupils[owner.id])
        elif not given.sent_by(pupil) or any(each.pupil == pupil.id for each in new):
            book.put_pupil(here.id, pupil)
    # If the teacher has moved a sender's latest result to another pupil, their others follow it.
    moved = {
        (each.pupil, each.device, each.player): filed[each.id].pupil
        for each in in_order(given.hand_ins)
        if each.id in filed and filed[each.id].pupil in pupils
    }
    for each in new:
        pupil_id = moved.get((each.pupil, each.device, each.player), owners.get(each.pupil))
        task = task_ids.get(each.task, each.task)
        book.put_hand_in(here.id, each._replace(pupil=pupil_id or each.pupil, task=task))


def _file_under_real_tasks(book: ClassBook) -> None:
    """A result that came before its task was filed under a stand-in, which can now go."""
    tasks, classes = book.tasks(), rolls(book)
    for stand_in in [task for task in tasks.values() if not task.set_here]:
        results = [(r.id, each) for r in classes for each in r.hand_ins if each.task == stand_in.id]
        real = tasks.get(_named_task(results[0][1])) if results else None
        if real and real.set_here and real.check == stand_in.check:
            book.put_task(_with_editions(real, stand_in))
            for class_id, each in results:
                book.put_hand_in(class_id, each._replace(task=real.id))
            book.delete_task(stand_in.id)


def _named_task(hand_in: HandIn) -> str:
    """The id of the task that a result's code names. A challenge's link names none."""
    try:
        return read_code(hand_in.code).task
    except Refusal:
        return ""
