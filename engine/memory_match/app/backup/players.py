"""Merging the players, and the records and progress of each and of the device itself."""

from collections.abc import Iterator

from memory_match.app.backup.ids import Ids
from memory_match.app.links import parse_link
from memory_match.errors import Refusal
from memory_match.storage.device import Device
from memory_match.storage.learning import Learning
from memory_match.storage.library import derived_id
from memory_match.storage.players import OpenedTask
from memory_match.storage.records import Records
from memory_match.storage.seen import Seen
from memory_match.storage.store import AnyStore, PlayerStore


def merge_players(source: Device, target: Device, ids: Ids) -> tuple[int, int]:
    """Returns how many players and results were added.

    A player keeps their id and device, by which a class book knows their next result.
    """
    here = target.players
    new_players = [player for player in source.players.all() if here.get(player.id) is None]
    for player in new_players:
        here.put(player)
    keys = {task.key: _task_key(task, ids) for task in source.players.tasks()}
    for task in source.players.tasks():
        if here.task(keys[task.key]) is None:
            here.note_task(task._replace(key=keys[task.key]))
    kept = {(result.player, result.game) for result in here.results()}
    new_results = [
        each for each in source.players.results() if (each.player, each.game) not in kept
    ]
    for result in new_results:
        here.keep_result(result._replace(task=keys.get(result.task, result.task)))
    return len(new_players), len(new_results)


def merge_records(source: Device, target: Device, ids: Ids, players: list[int]) -> int:
    """Returns how many games were added."""
    count = 0
    for from_store, to_store in _stores(source, target, players):
        given, here = Records(from_store), Records(to_store)
        have = {(record.id, record.deal) for record in here.all()}
        new = [record for record in given.all() if (record.id, record.deal) not in have]
        moved = [record._replace(deck=ids.deck(record.deck)) for record in new]
        here.add(moved)
        Seen(to_store).add(record.spec for record in moved)
        for deck in {record.deck for record in new}:
            here.name_deck(ids.deck(deck), here.title(ids.deck(deck)) or given.title(deck) or "")
        count += len(new)
    return count


def merge_progress(source: Device, target: Device, ids: Ids, players: list[int]) -> int:
    """Returns the number of pairs whose progress was later than the target's."""
    count = 0
    for from_store, to_store in _stores(source, target, players):
        given, here = Learning(from_store, source.editions), Learning(to_store, target.editions)
        for deck, title in given.studied().items():
            by_pair = given.progress(deck).by_pair()
            arrived = {ids.pair(deck, pair): progress for pair, progress in by_pair.items()}
            count += here.take_later(ids.deck(deck), title, arrived)
    return count


def _stores(
    source: Device, target: Device, players: list[int]
) -> Iterator[tuple[AnyStore, AnyStore]]:
    yield source.store, target.store
    for player in players:
        yield PlayerStore(source.store, player), PlayerStore(target.store, player)


def _task_key(task: OpenedTask, ids: Ids) -> str:
    """An opened task's key is made from its deck's id, as in `Homework`."""
    try:
        task_id = parse_link(task.link).task
    except Refusal:
        return task.key
    for theirs, ours in ids.site_decks.items():
        if task.key == derived_id(task_id, theirs, task.check):
            return derived_id(task_id, ours, task.check)
    return task.key
