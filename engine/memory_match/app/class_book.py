"""Taking a result into the class book: which task it is for, and whose it is."""

from collections.abc import Iterable
from typing import NamedTuple

from memory_match.app.challenge_links import replay_result
from memory_match.app.result_code import Result, edition_of, is_code, read_code
from memory_match.app.scores import known_pairs, score_of
from memory_match.app.set_tasks import with_edition
from memory_match.decks.identity import pair_texts
from memory_match.decks.text import digest
from memory_match.rules.round import Round
from memory_match.storage.class_book import ClassBook, HandIn, Pupil, SchoolClass, SetTask
from memory_match.storage.device import Device
from memory_match.storage.library import derived_id
from memory_match.storage.players import MARKS


class Filed(NamedTuple):
    school_class: SchoolClass
    pupil: Pupil
    task: SetTask
    hand_in: HandIn
    repeated: bool


def take_in(device: Device, open_class: SchoolClass, code: str, time: int) -> Filed:
    """File a result under the class that is open, unless its sender is known only in another."""
    book = device.class_book
    classes = sorted(book.classes(), key=lambda each: each.id != open_class.id)
    earlier = {each: book.hand_ins(each.id) for each in classes}
    read = _from_code if is_code(code) else _from_challenge
    task, hand_in = read(device, code, time)
    for school_class, hand_ins in earlier.items():
        for other in hand_ins:
            if other.id == hand_in.id and (pupil := _pupil(book, school_class, other.pupil)):
                return Filed(school_class, pupil, task, other, True)
    school_class = next((c for c in classes if _by_sender(earlier[c], hand_in)), open_class)
    pupil = _whose(book, school_class, hand_in) or Pupil(hand_in.id, hand_in.name)
    hand_in = hand_in._replace(pupil=pupil.id)
    book.put_class(school_class)
    book.put_task(task._replace(school_class=task.school_class or school_class.id))
    book.put_pupil(school_class.id, pupil)
    book.put_hand_in(school_class.id, hand_in)
    return Filed(school_class, pupil, task, hand_in, False)


def in_order(hand_ins: Iterable[HandIn]) -> list[HandIn]:
    """Oldest first, by the pupils' own clocks, whatever order they were handed in.

    A clock may have been set back between two tries, so a device's own count of tries comes first.
    """
    by_time = sorted(hand_ins, key=lambda each: (each.ended, each.replay, each.id))
    tries: dict[tuple[str, int, int], list[HandIn]] = {}
    for each in sorted(by_time, key=lambda each: each.attempt):
        tries.setdefault((each.task, each.device, each.player), []).append(each)
    return [tries[each.task, each.device, each.player].pop(0) for each in by_time]


def _whose(book: ClassBook, school_class: SchoolClass, new: HandIn) -> Pupil | None:
    """The pupil who last sent from the same place, or else the only one it could be by name.

    Two players of one device are two people, and so are two who have each done the same task.
    """
    hand_ins = book.hand_ins(school_class.id)
    if same_sender := _by_sender(hand_ins, new):
        return _pupil(book, school_class, in_order(same_sender)[-1].pupil)
    name = new.name.casefold()
    if not name:
        return None
    also_called = {each.pupil for each in hand_ins if each.name.casefold() == name}
    others = {
        each.pupil
        for each in hand_ins
        if new.player and each.player and (each.device == new.device or each.task == new.task)
    }
    pupils = book.pupils(school_class.id)
    exactly = [each for each in pupils if each.name.casefold() == name or each.id in also_called]
    namesakes = exactly + [p for p in pupils if p not in exactly and _is_short_for(name, p.name)]
    possible = [pupil for pupil in namesakes if pupil.id not in others]
    if len(namesakes) > 1:
        # Any namesake may have changed device. It is safe to pick only among those who have sent
        # nothing, and only if their names are the same.
        unheard = {pupil.id for pupil in possible}.isdisjoint(each.pupil for each in hand_ins)
        alike = len({pupil.name.casefold() for pupil in possible}) == 1
        possible = possible if unheard and alike else []
    return possible[0] if possible else None


def _is_short_for(typed: str, listed: str) -> bool:
    """Whether a child who typed "emma" or "emma b" could be the register's "Brown, Emma"."""
    first, *initials = typed.replace(".", " ").split() or [""]
    names = listed.casefold().replace(",", " ").split()
    rest = [name for name in names if name != first]
    return first in names and all(any(name.startswith(i) for name in rest) for i in initials)


def _by_sender(hand_ins: list[HandIn], new: HandIn) -> list[HandIn]:
    sender = new.device, new.player
    return [each for each in hand_ins if new.player and (each.device, each.player) == sender]


def _pupil(book: ClassBook, school_class: SchoolClass, pupil_id: str) -> Pupil | None:
    return next((each for each in book.pupils(school_class.id) if each.id == pupil_id), None)


def _from_code(device: Device, code: str, time: int) -> tuple[SetTask, HandIn]:
    result = read_code(code)
    score, sender, played = score_of(result.played), result.sender, result.played
    task = device.class_book.tasks().get(result.task)
    if task is None or task.check != score.check:
        task = _unknown_task(device, result, time)
    knew = ""
    if isinstance(played, Round):
        task = _with_words(device, task, played.plan.pairs, result.edition)
        knew = "".join(str(int(known)) for known in known_pairs(played))
    return task, HandIn(
        digest(code.encode()),
        task.id,
        sender.name,
        result.replay,
        **score._asdict(),
        device=sender.device,
        player=sender.id,
        mark=MARKS[sender.mark],
        game=result.game,
        ended=result.ended,
        attempt=result.attempt,
        edition=str(result.edition),
        knew=knew,
        code=code,
    )


def _unknown_task(device: Device, result: Result, time: int) -> SetTask:
    """A task whose link was written by hand, or was set on another device."""
    check, pairs, *_ = score_of(result.played)
    task_id = derived_id(result.task, result.deck, check)
    deck = device.library.find(result.deck)
    title = f"{deck.title} ({result.task})" if deck and deck.title else result.task
    new = SetTask(task_id, deck.id if deck else "", title, check, pairs, time, "", {}, {})
    return device.class_book.tasks().get(task_id, new._replace(set_here=False))


def _with_words(device: Device, task: SetTask, asked: tuple[int, ...], edition: int) -> SetTask:
    """If this version of the pairs was never shown here, it may still be the deck's present one."""
    deck = None if str(edition) in task.editions else device.library.find(task.deck)
    if deck and max(asked) < len(deck.pairs):
        texts = pair_texts(deck)
        if edition_of([texts[pair] for pair in asked]) == edition:
            noted = with_edition(device, task, deck, asked)
            return task._replace(editions=noted.editions) if task.set_here else noted
    return task


def _from_challenge(device: Device, link: str, time: int) -> tuple[SetTask, HandIn]:
    """A challenge's link names no task, so its deck and size stand for one."""
    name, deck, spec, moves, game, replay = replay_result(link, device.library)
    task_id = derived_id(deck.id, spec.pairs)
    new = SetTask(task_id, deck.id, deck.title, False, spec.pairs, time, "", {}, {}, set_here=False)
    identity = derived_id(task_id, name.casefold(), spec.deal, moves)
    hand_in = HandIn(identity, task_id, name, replay, **score_of(game)._asdict())
    return device.class_book.tasks().get(task_id, new), hand_in
