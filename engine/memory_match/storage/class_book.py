"""A teacher's tasks, her classes and their pupils, and the results that they have handed in.

Each has an entry of its own, so two tabs can take in results at once.
"""

from typing import NamedTuple

from memory_match.decks.identity import is_pair_list
from memory_match.rules.boards import PLAYABLE_PAIRS
from memory_match.storage.store import Entries, Store
from memory_match.versioned import Fields, Format, build, compact, expect, parse, require

KINDS = ("class:", "handin:", "pupil:", "task:")
FIRST_CLASS = "1"
"""The class that there is before the teacher has named any."""
_FORMAT = Format()


class SchoolClass(NamedTuple):
    id: str
    name: str = ""
    added: int = 0


class Pupil(NamedTuple):
    id: str
    name: str
    merged: tuple[str, ...] = ()
    """The ids of the pupils who were merged into this one, so that no backup brings them back."""

    def joined_by(self, other: "Pupil") -> "Pupil":
        ids = {*self.merged, other.id, *other.merged} - {self.id}
        return self._replace(merged=tuple(sorted(ids)))


class SetTask(NamedTuple):
    """A task as the teacher keeps it. Its pairs are given by their ids, which outlast edits."""

    id: str
    deck: str
    title: str
    check: bool
    pairs: int
    added: int
    school_class: str
    words: dict[str, str]
    """Each of its pairs as `pair_texts` last wrote it. It is empty if the dealer picks them."""
    editions: dict[str, list[str]]
    """For each version of those pairs that has been handed out, their ids in its order."""
    deal: int | None = None
    language: str = ""
    pass_mark: int = 0
    link: str = ""
    """The link as it was last shown, in case the deck is deleted."""
    set_here: bool = True
    """If not, all that is known of the task came from its results."""


class HandIn(NamedTuple):
    """One result. What its replay came to is kept with it, so that the book opens quickly."""

    id: str
    task: str
    name: str
    replay: bool
    check: bool
    pairs: int
    known: int
    stars: int
    turns: int
    hints: int
    pupil: str = ""
    device: int = 0
    """With `player`, who sent it. A challenge's link says none of the facts from here on."""
    player: int = 0
    mark: str = ""
    game: int = 0
    ended: int = 0
    """Seconds since 1970."""
    attempt: int = 0
    edition: str = ""
    knew: str = ""
    """For each pair of the check's edition, 1 if it was known and 0 if not."""
    code: str = ""


_HAND_IN_TYPES = tuple(HandIn.__annotations__.values())


class ClassBook:
    def __init__(self, store: Store) -> None:
        self._classes = Entries(store, "class:", _decode_class)
        self._pupils = Entries(store, "pupil:", _decode_pupil)
        self._hand_ins = Entries(store, "handin:", _decode_hand_in)
        self._tasks = Entries(store, "task:", _decode_task)

    def classes(self) -> list[SchoolClass]:
        return sorted(self._classes.all(), key=lambda each: each.added) or [
            SchoolClass(FIRST_CLASS)
        ]

    def put_class(self, school_class: SchoolClass) -> None:
        self._classes.put(school_class.id, school_class, _FORMAT.write(school_class._asdict()))

    def delete_class(self, class_id: str) -> None:
        for pupil in self.pupils(class_id):
            self._pupils.delete(f"{class_id}:{pupil.id}")
        for hand_in in self.hand_ins(class_id):
            self.delete_hand_in(class_id, hand_in.id)
        self._classes.delete(class_id)

    def pupils(self, class_id: str) -> list[Pupil]:
        return self._pupils.all(f"{class_id}:")

    def put_pupil(self, class_id: str, pupil: Pupil) -> None:
        self._pupils.put(f"{class_id}:{pupil.id}", pupil, _FORMAT.write(pupil._asdict()))

    def delete_pupil(self, class_id: str, pupil_id: str) -> None:
        for hand_in in self.hand_ins(class_id):
            if hand_in.pupil == pupil_id:
                self.delete_hand_in(class_id, hand_in.id)
        self._pupils.delete(f"{class_id}:{pupil_id}")

    def hand_ins(self, class_id: str) -> list[HandIn]:
        return self._hand_ins.all(f"{class_id}:")

    def put_hand_in(self, class_id: str, hand_in: HandIn) -> None:
        text = compact([_FORMAT.version, *hand_in])
        self._hand_ins.put(f"{class_id}:{hand_in.id}", hand_in, text)

    def delete_hand_in(self, class_id: str, hand_in_id: str) -> None:
        self._hand_ins.delete(f"{class_id}:{hand_in_id}")

    def tasks(self) -> dict[str, SetTask]:
        """By id, oldest first."""
        return {task.id: task for task in sorted(self._tasks.all(), key=lambda task: task.added)}

    def put_task(self, task: SetTask) -> None:
        if task != self._tasks.get(task.id):
            self._tasks.put(task.id, task, _FORMAT.write(task._asdict()))

    def delete_task(self, task_id: str) -> None:
        for school_class in self.classes():
            for hand_in in self.hand_ins(school_class.id):
                if hand_in.task == task_id:
                    self.delete_hand_in(school_class.id, hand_in.id)
        self._tasks.delete(task_id)


def _decode_class(text: str) -> SchoolClass:
    school_class: SchoolClass = build(SchoolClass, _FORMAT.read(text))
    return school_class


def _decode_pupil(text: str) -> Pupil:
    pupil: Pupil = build(Pupil, {"merged": [], **_FORMAT.read(text)})
    return pupil._replace(merged=tuple(pupil.merged))


def _decode_task(text: str) -> SetTask:
    task: SetTask = build(SetTask, _FORMAT.read(text))
    require(task.pairs in PLAYABLE_PAIRS)
    require(is_pair_list(task.words.values()))
    return task


def _decode_hand_in(text: str) -> HandIn:
    """A list is checked many times faster than an object, and a class has a thousand of these."""
    version, *values = expect(parse(text), list) or [None]
    fields: Fields = _FORMAT.upgrade({"format": version, "values": values})
    require(tuple(map(type, fields["values"])) == _HAND_IN_TYPES)
    return HandIn._make(fields["values"])
