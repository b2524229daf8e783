"""Adding all that one device holds to another. Nothing is deleted, and doing it twice adds nothing.

Throughout this package, `source` is the device that gives and `target` is the one that takes.
"""

from typing import TypedDict

from memory_match.app.backup.class_book import merge_class_book
from memory_match.app.backup.decks import (
    merge_decks,
    merge_drafts,
    merge_mixes,
    own_decks,
    restore_deleted_decks,
)
from memory_match.app.backup.ids import Ids
from memory_match.app.backup.players import merge_players, merge_progress, merge_records
from memory_match.storage.device import Device

_PREFIXES = (
    "cards:", "previous:", "draft:", "edition:", "player:", "done:", "task:", "class:", "pupil:",
    "handin:", "records:", "title:", "learnt:", "studied:", "round:", "records@", "title@",
    "learnt@", "studied@", "round@", "deleted:",
)  # fmt: skip


class Counts(TypedDict):
    """`pairs` counts those with progress in Learn. `results` are in the class book, or kept for a
    player.
    """

    decks: int
    drafts: int
    games: int
    pairs: int
    tasks: int
    classes: int
    pupils: int
    players: int
    results: int


class Arrivals(TypedDict):
    """What was added, and the titles of the decks that differed.

    A deck that is `updated` keeps the target's version as its previous one. A deck that is `beside`
    is now there in both versions. `left_out` counts decks that the site does not allow.
    """

    added: Counts
    updated: list[str]
    beside: list[str]
    left_out: int


def load(device: Device) -> None:
    """Ask the store for all that a merge reads. Otherwise the work would start again at each."""
    for prefix in _PREFIXES:
        device.store.under(prefix)


def merge(source: Device, target: Device, spare_name: str = "") -> Arrivals:
    allowed = target.offering.editor
    decks_before, drafts_before = len(target.library.own()), len(target.drafts.latest())
    drafts = 0
    if allowed:
        restore_deleted_decks(source, target)
        drafts = len(target.drafts.latest()) - drafts_before
        drafts += merge_drafts(source, target)
    decks = merge_decks(source, target) if allowed else {}
    ids = Ids(source, target, decks)
    if allowed:
        merge_mixes(source, target, ids.deck)
    players = [player.id for player in source.players.all()]
    new_players, kept_results = merge_players(source, target, ids)
    book = merge_class_book(source, target, ids, spare_name)
    return {
        "added": {
            "decks": len(target.library.own()) - decks_before,
            "drafts": drafts,
            "games": merge_records(source, target, ids, players),
            "pairs": merge_progress(source, target, ids, players),
            "tasks": book.tasks,
            "classes": book.classes,
            "pupils": book.pupils,
            "players": new_players,
            "results": book.results + kept_results,
        },
        "updated": [each.title for each in decks.values() if each.outcome == "updated"],
        "beside": [each.title for each in decks.values() if each.outcome == "beside"],
        "left_out": 0 if allowed else len(own_decks(source)),
    }
