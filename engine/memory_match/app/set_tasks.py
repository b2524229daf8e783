"""A task on the teacher's device: which of the deck's pairs it has now, and its link."""

from collections.abc import Sequence

from memory_match.app.links import write_task_link
from memory_match.app.result_code import edition_of
from memory_match.decks import serialize
from memory_match.decks.deck import Deck, Row, make_deck
from memory_match.decks.identity import pair_texts
from memory_match.rules.boards import MIN_PAIRS
from memory_match.rules.task import Task
from memory_match.storage.class_book import SetTask
from memory_match.storage.device import Device
from memory_match.storage.library import derived_id


def with_edition(device: Device, task: SetTask, deck: Deck, only: Sequence[int]) -> SetTask:
    """Note these pairs as they now are, so that a result which asked them can be read later."""
    ids, texts = device.editions.pair_ids(deck), pair_texts(deck)
    edition = str(edition_of([texts[pair] for pair in only]))
    return task._replace(
        words=task.words | {ids[pair]: texts[pair] for pair in only},
        editions=task.editions | {edition: [ids[pair] for pair in only]},
    )


def places(device: Device, deck: Deck, pair_ids: Sequence[str]) -> tuple[int, ...]:
    """Where these pairs are in the deck now, in its order. Any that were deleted are left out."""
    wanted = set(pair_ids)
    return tuple(n for n, pair in enumerate(device.editions.pair_ids(deck)) if pair in wanted)


def as_now(device: Device, kept: SetTask, deck: Deck) -> Task | None:
    """The task on the deck as it is today, or None if too few of its pairs are left."""
    only = places(device, deck, list(kept.words)) if kept.words else ()
    if not kept.check:
        only = tuple(deck.conflicts.fair_part(only))
    pairs = len(only) if kept.words else min(kept.pairs, deck.max_pairs)
    if pairs < MIN_PAIRS:
        return None
    return Task(kept.id, kept.check, pairs, only, kept.deal, kept.pass_mark)


def task_link(device: Device, task: Task, deck: Deck, language: str) -> str:
    """The link is empty if the deck cannot travel in one.

    Of the teacher's own deck it carries only the task's pairs, so that a long deck still gives a
    clear QR code.
    """
    if task.only and len(task.only) < len(deck.pairs) and deck.id not in device.library.built_in:
        rows = (Row(pair, *deck.pairs[pair]) for pair in task.only)
        part = make_deck(deck.title, rows, deck.languages, deck.aids)
        cards = serialize.to_link(part._replace(id=derived_id(deck.id, task.id)))
        if cards and part.max_pairs >= MIN_PAIRS:
            whole = task._replace(only=tuple(range(task.pairs)) if task.check else ())
            return write_task_link(whole, f"cards={cards}", language)
    deck_part = device.library.link_part(deck)
    return write_task_link(task, deck_part, language) if deck_part else ""
