"""The teacher's changes to her class book. Each answers with what is needed to undo it."""

from typing import TypedDict

from memory_match.app.challenge import tidy_name
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.storage.class_book import KINDS, Pupil, SchoolClass
from memory_match.storage.library import derived_id

_MAX_PUPILS = 200

Undo = dict[str, tuple[str | None, str | None]]
"""The text of each changed entry, before and after."""


class Change(TypedDict):
    """`id` is that of the class or pupil that was added, if any."""

    id: str
    undo: Undo


def add_class(session: Session, *, name: str) -> Change:
    book, class_id = session.device.class_book, derived_id(session.context.random)
    classes = book.classes()
    # The first class may exist only by default. It must stay if any task was set for it.
    if any(task.school_class == classes[0].id for task in book.tasks().values()):
        book.put_class(classes[0])
    added = max(session.context.time, classes[-1].added + 1)
    book.put_class(SchoolClass(class_id, _name(name), added))
    return _change(session, class_id)


def rename_class(session: Session, *, school_class: str, name: str) -> Change:
    session.device.class_book.put_class(_class(session, school_class)._replace(name=_name(name)))
    return _change(session)


def delete_class(session: Session, *, school_class: str) -> Change:
    """Its tasks go too, except any that another class has handed in."""
    book = session.device.class_book
    book.delete_class(_class(session, school_class).id)
    in_use = {each.task for other in book.classes() for each in book.hand_ins(other.id)}
    for task in book.tasks().values():
        if task.school_class == school_class and task.id not in in_use:
            book.delete_task(task.id)
    return _change(session)


def add_pupils(session: Session, *, school_class: str, names: str) -> Change:
    """`names` has one a line. A name is added only as often as the class does not yet have it."""
    book, found = session.device.class_book, _class(session, school_class)
    listed = [pupil.name.casefold() for pupil in book.pupils(found.id)]
    lines = list(filter(str.strip, names.splitlines()))
    if len(lines) > _MAX_PUPILS:
        raise Refusal("class_too_large", max=_MAX_PUPILS)
    book.put_class(found)
    for line, name in enumerate(filter(None, map(tidy_name, lines))):
        if name.casefold() in listed:
            listed.remove(name.casefold())
        else:
            book.put_pupil(found.id, Pupil(derived_id(session.context.random, line), name))
    return _change(session)


def rename_pupil(session: Session, *, school_class: str, pupil: str, name: str) -> Change:
    """A pupil who is given a name from the register takes the place of its empty row."""
    book = session.device.class_book
    renamed = _pupil(session, school_class, pupil)._replace(name=_name(name))
    heard = {each.pupil for each in book.hand_ins(school_class)}
    if pupil in heard and renamed not in book.pupils(school_class):
        for other in book.pupils(school_class):
            if other.name.casefold() == renamed.name.casefold() and other.id not in heard:
                book.delete_pupil(school_class, other.id)
                break
    book.put_pupil(school_class, renamed)
    return _change(session)


def delete_pupil(session: Session, *, school_class: str, pupil: str) -> Change:
    session.device.class_book.delete_pupil(school_class, _pupil(session, school_class, pupil).id)
    return _change(session)


def merge_pupils(session: Session, *, school_class: str, pupil: str, into: str) -> Change:
    book = session.device.class_book
    leaving, staying = (_pupil(session, school_class, each) for each in (pupil, into))
    if leaving == staying:
        raise Refusal("bad_request")
    book.put_pupil(school_class, staying.joined_by(leaving))
    for each in book.hand_ins(school_class):
        if each.pupil == pupil:
            book.put_hand_in(school_class, each._replace(pupil=into))
    book.delete_pupil(school_class, pupil)
    return _change(session)


def split_pupil(session: Session, *, school_class: str, hand_ins: list[str], name: str) -> Change:
    """Give these results to a new pupil. Later results follow their sender's latest."""
    book, pupil = session.device.class_book, Pupil(derived_id(session.context.random), _name(name))
    moved = [each for each in book.hand_ins(school_class) if each.id in hand_ins]
    if not moved:
        raise Refusal("pupil_missing")
    book.put_pupil(school_class, pupil)
    for each in moved:
        book.put_hand_in(school_class, each._replace(pupil=pupil.id))
    return _change(session, pupil.id)


def delete_hand_in(session: Session, *, school_class: str, hand_in: str) -> Change:
    book = session.device.class_book
    if any(each.id == hand_in for each in book.hand_ins(school_class)):
        book.delete_hand_in(school_class, hand_in)
    return _change(session)


def delete_task(session: Session, *, task: str) -> Change:
    """Its results go too, in every class."""
    book = session.device.class_book
    if task in book.tasks():
        book.delete_task(task)
    return _change(session)


def undo_change(session: Session, *, undo: Undo) -> None:
    """An entry that has changed again is left alone, and so is a pupil who has new results."""
    store, book = session.device.store, session.device.class_book
    if not all(key.startswith(KINDS) for key in undo):
        raise Refusal("bad_request")
    in_use = {
        key
        for each in book.classes()
        for hand_in in book.hand_ins(each.id)
        if f"handin:{each.id}:{hand_in.id}" not in undo
        for key in (f"class:{each.id}", f"pupil:{each.id}:{hand_in.pupil}")
    }
    for kind in KINDS:
        store.under(kind)
    for key, (before, after) in undo.items():
        if store.get(key) == after and (before is not None or key not in in_use):
            store.put(key, before)


def changed_entries(session: Session) -> Undo:
    """What this request has changed in the class book so far."""
    store = session.device.store
    before = {key: text for key, text in store.overwritten().items() if key.startswith(KINDS)}
    return {key: (text, store.get(key)) for key, text in before.items()}


def _change(session: Session, added: str = "") -> Change:
    return {"id": added, "undo": changed_entries(session)}


def _name(typed: str) -> str:
    if not tidy_name(typed):
        raise Refusal("player_name_missing")
    return tidy_name(typed)


def _class(session: Session, class_id: str) -> SchoolClass:
    for each in session.device.class_book.classes():
        if each.id == class_id:
            return each
    raise Refusal("class_missing")


def _pupil(session: Session, class_id: str, pupil_id: str) -> Pupil:
    for each in session.device.class_book.pupils(class_id):
        if each.id == pupil_id:
            return each
    raise Refusal("pupil_missing")
