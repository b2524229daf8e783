"""Which classes and pupils of two class books are the same, even if each book met them alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from memory_match.app.class_book import in_order
from memory_match.storage.class_book import FIRST_CLASS, ClassBook, HandIn, Pupil, SchoolClass


class Roll(NamedTuple):
    """A class and all that it holds. `tasks` are the ids of those that were set for it."""

    school_class: SchoolClass
    pupils: Sequence[Pupil] = ()
    hand_ins: Sequence[HandIn] = ()
    tasks: Sequence[str] = ()

    @property
    def id(self) -> str:
        return self.school_class.id

    def sent_by(self, pupil: Pupil) -> list[HandIn]:
        return [each for each in self.hand_ins if each.pupil == pupil.id]


def rolls(book: ClassBook) -> list[Roll]:
    """The book's classes, leaving out a first class that has never been used."""
    tasks = [task for task in book.tasks().values() if task.set_here]
    found = [
        Roll(
            each,
            sorted(book.pupils(each.id)),
            book.hand_ins(each.id),
            [task.id for task in tasks if task.school_class == each.id],
        )
        for each in book.classes()
    ]
    return [roll for roll in found if roll.school_class.name or roll.pupils or roll.tasks]


def match_classes(given: list[Roll], here: list[Roll]) -> dict[str, Roll]:
    """The target's class for each of the source's that it has, by the source's id."""
    tests: tuple[Callable[[Roll, Roll], bool], ...] = (
        lambda a, b: a.id == b.id != FIRST_CLASS,
        lambda a, b: not set(a.tasks).isdisjoint(b.tasks),
        _have_same_pupils,
        lambda a, b: a.school_class.name.casefold() == b.school_class.name.casefold() != "",
    )
    matches: dict[str, Roll] = {}
    for is_same in tests:
        for roll in given:
            taken = {match.id for match in matches.values()}
            found = (other for other in here if other.id not in taken and is_same(roll, other))
            if roll.id not in matches and (match := next(found, None)):
                matches[roll.id] = match
    return matches


def match_pupils(given: Roll, here: Roll, *, by_name: bool = True) -> dict[str, str]:
    """The id of the target's pupil for each of the source's that it has, by the source's id."""
    known_as = {name: pupil.id for pupil in here.pupils for name in pupil.merged}
    known_as |= {pupil.id: pupil.id for pupil in here.pupils}
    results = in_order(each for each in here.hand_ins if each.pupil in known_as)
    by_result = {each.id: each.pupil for each in results}
    by_sender = {(each.device, each.player): each.pupil for each in results if each.player}
    owners = {}
    for pupil in given.pupils:
        found = [known_as.get(name) for name in (pupil.id, *pupil.merged)]
        if owner := next(filter(None, found), None):
            owners[pupil.id] = owner
    # The rest are matched one to one, so that pupils whom the source tells apart stay apart.
    for pupil in [each for each in given.pupils if each.id not in owners]:
        sent = in_order(given.sent_by(pupil))[::-1]
        found = [by_result.get(each.id) for each in sent]
        found += [by_sender.get((each.device, each.player)) for each in sent]
        if owner := next((each for each in found if each and each not in owners.values()), None):
            owners[pupil.id] = owner
    for name in {pupil.name.casefold() for pupil in given.pupils} if by_name else ():
        theirs = [p for p in given.pupils if p.name.casefold() == name and p.id not in owners]
        ours = [p for p in here.pupils if p.name.casefold() == name and p.id not in owners.values()]
        # Among namesakes, it is safe to pick only if one book has no results from any of them.
        unheard = not any(map(given.sent_by, theirs)) or not any(map(here.sent_by, ours))
        for one, other in zip(theirs, ours, strict=False):
            alone = len(theirs) == len(ours) == 1
            if unheard or (alone and not _are_two(given.sent_by(one), here.sent_by(other))):
                owners[one.id] = other.id
    return owners


def _have_same_pupils(given: Roll, here: Roll) -> bool:
    """Whether most of the smaller class is in the other.

    Pupils' names count for nothing if the teacher has given the classes different names.
    """
    names = {roll.school_class.name.casefold() for roll in (given, here)} - {""}
    shared = set(match_pupils(given, here, by_name=len(names) < 2).values())
    return 2 * len(shared) > min(len(given.pupils), len(here.pupils))


def _are_two(some: list[HandIn], others: list[HandIn]) -> bool:
    """Two players of one device are two people, and so are two who have each done the same task."""
    return any(
        a.player and b.player and (a.device == b.device or a.task == b.task)
        for a in some
        for b in others
    )
