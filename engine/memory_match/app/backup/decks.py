"""Merging decks and drafts. Of two versions of a deck, the later is the one that Cards shows."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from memory_match.app.mixes import update_mixes
from memory_match.app.restoring import restore_deleted
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.decks.draft import DraftContent, filled_rows, from_deck
from memory_match.decks.identity import NO_EDITION, next_edition, pair_texts
from memory_match.storage.device import Device
from memory_match.storage.drafts import Draft
from memory_match.storage.library import Library, beside_id, derived_id


class Placed(NamedTuple):
    """What became of one of the source's decks. `id` is that of the target's deck that holds it."""

    outcome: Literal["added", "updated", "beside", "known"]
    id: str
    title: str


def own_decks(device: Device) -> list[Deck]:
    return [deck for each in device.library.own() if (deck := device.library.find(each.id))]


def restore_deleted_decks(source: Device, target: Device) -> None:
    """Take the source's decks out of Recently deleted, so that none is in two places."""
    for deck in source.library.own():
        if not target.library.summary(deck.id) and (
            deleted := target.deleted_decks.of_deck(deck.id)
        ):
            restore_deleted(target, deleted)


def merge_decks(source: Device, target: Device) -> dict[str, Placed]:
    """The result is by each deck's id in the source."""
    known = target.class_book.tasks()
    newly_set = {task.deck for task in source.class_book.tasks().values() if task.id not in known}
    return {
        deck.id: _merge_deck(
            target.library, deck, source.library.previous(deck.id), in_new_task=deck.id in newly_set
        )
        for deck in own_decks(source)
    }


def merge_mixes(source: Device, target: Device, deck_id: Callable[[str], str]) -> None:
    """Decks that were played together have records and progress of their own, which need the mix.

    `deck_id` gives the target's id for each part.
    """
    for mix in source.library.mixes():
        if (deck := source.library.find(mix.id)) and target.library.summary(mix.id) is None:
            target.library.save(deck, parts=list(map(deck_id, mix.parts)))


def merge_drafts(source: Device, target: Device) -> int:
    """Returns how many were added.

    A draft changes its key when it is continued, so it is recognised by what it holds.
    """
    here = target.drafts.latest()
    drafts = source.drafts.latest()
    decks = own_decks(target) if drafts else []
    new = [draft for draft in drafts if not _is_superseded(draft, here, decks)]
    for draft in new:
        target.drafts.put(draft)
    return len(new)


def _merge_deck(
    library: Library, given: Deck, given_previous: Deck | None, *, in_new_task: bool
) -> Placed:
    deck, status = library.compare_with_stored(given)
    if status == "new":
        if given_previous:
            library.save(given_previous._replace(id=deck.id))
        (library.replace if given_previous else library.save)(deck)
        return Placed("added", deck.id, deck.title)
    here, previous = library.get(deck.id), library.previous(deck.id)
    if status == "same":
        if deck.media and deck.id not in library.built_in:
            # Saving it again brings back any pictures and sounds that were lost.
            library.save(deck, has_previous=previous is not None)
        return Placed("known", deck.id, deck.title)
    # A task needs its pairs, even those that the later version has dropped.
    needed = in_new_task and deck.edited < here.edited and _has_dropped_pairs(here, deck)
    if previous and previous.same_content(deck) and not needed:
        return Placed("known", deck.id, deck.title)
    if needed or deck.edited == here.edited:
        return _keep_beside(library, given._replace(id=deck.id))
    if deck.edited < here.edited:
        if previous is None:
            library.keep_as_previous(deck)
        return Placed("known", deck.id, deck.title)
    # A deck has room for one previous version, and the one that gives way may hold some work.
    if previous and not set(previous.pairs) <= {*here.pairs, *deck.pairs}:
        _keep_beside(library, previous)
    library.replace(deck)
    update_mixes(library, deck.id, deck.edited)
    return Placed("updated", deck.id, deck.title)


def _has_dropped_pairs(later: Deck, earlier: Deck) -> bool:
    """A pair that was only corrected is not dropped."""
    edition = next_edition(NO_EDITION, pair_texts(earlier))
    return not set(edition.ids) <= set(next_edition(edition, pair_texts(later)).ids)


def _keep_beside(library: Library, deck: Deck) -> Placed:
    """A copy that was kept before is left alone, even if it has been edited since."""
    copy_id = beside_id(deck)
    other = library.find(copy_id)
    if other and other.edited == deck.edited and not other.same_content(deck):
        copy_id = derived_id(serialize.to_text(deck))
    if library.find(copy_id):
        return Placed("known", copy_id, deck.title)
    library.save(deck._replace(id=copy_id))
    return Placed("beside", copy_id, deck.title)


def _is_superseded(draft: Draft, drafts: list[Draft], decks: list[Deck]) -> bool:
    """Whether this draft is here already, or all of it is in some later draft or deck."""
    later = [other for other in drafts if other["updated"] >= draft["updated"]]
    if any(other["key"] == draft["key"] for other in later):
        return True
    contents: list[DraftContent] = [each for each in later if draft["paste"] in each["paste"]]
    if not draft["paste"]:
        contents += [from_deck(deck) for deck in decks if deck.edited >= draft["updated"]]
    return any(
        draft["title"] in ("", other["title"]) and _cells(draft) <= _cells(other)
        for other in contents
    )


def _cells(draft: DraftContent) -> set[str]:
    """Every text, picture and sound in a draft."""
    cells = (cell for row in filled_rows(draft) for cell in row)
    return {cell[part] for cell in cells for part in ("text", "picture", "sound")} - {""}
