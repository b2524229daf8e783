"""Each device gives its own ids to pairs, and to the site's decks. This finds the target's."""

from collections.abc import Mapping

from memory_match.app.backup.decks import Placed
from memory_match.decks.identity import NO_EDITION, Edition, next_edition, pair_texts
from memory_match.decks.text import is_digest
from memory_match.storage.device import Device


class Ids:
    """Making one of these also stores the editions that the target lacks."""

    def __init__(self, source: Device, target: Device, placed: Mapping[str, Placed]) -> None:
        self._target = target
        self.site_decks = _site_decks(source, target)
        self._copies: dict[str, str] = {}
        self._pairs: dict[str, dict[str, str]] = {}
        self._editions: dict[str, Edition] = {}
        for key in source.store.under("edition:"):
            deck_id = key.removeprefix("edition:")
            self._match_pairs(deck_id, _current_edition(source, deck_id), placed.get(deck_id))

    def deck(self, deck_id: str) -> str:
        return self.site_decks.get(deck_id, deck_id)

    def pair(self, deck_id: str, pair_id: str, text: str = "") -> str:
        """A pair that the source has deleted can be found only by its `text`."""
        if pair_id in self._pairs.get(deck_id, {}):
            return self._pairs[deck_id][pair_id]
        here = self._editions.get(deck_id, NO_EDITION)
        return here.ids[here.pairs.index(text)] if text in here.pairs else pair_id

    def deck_with(self, deck_id: str, pair_ids: set[str]) -> str:
        """The target's deck for a task on these pairs, which are given by the target's ids.

        It is the copy that was kept beside the target's own version, if only that has them all.
        """
        if deck_id in self._copies:
            wanted = pair_ids & set(self._pairs[deck_id].values())
            if not wanted <= set(self._editions[deck_id].ids):
                return self._copies[deck_id]
        return self.deck(deck_id)

    def _match_pairs(self, deck_id: str, given: Edition, placed: Placed | None) -> None:
        editions, own_id = self._target.editions, self.deck(deck_id)
        if editions.get(own_id) == NO_EDITION:
            editions.put(own_id, given)
        before = editions.get(own_id)
        updated = placed is not None and placed.outcome == "updated"
        matched = _matched(before if updated else _current_edition(self._target, own_id), given)
        self._pairs[deck_id] = dict(zip(given.ids, matched.ids, strict=True))
        if updated:
            editions.put(own_id, matched)
        elif placed and placed.id != own_id:
            self._copies[deck_id] = placed.id
            if editions.get(placed.id) == NO_EDITION:
                editions.put(placed.id, matched)
        self._editions[deck_id] = _current_edition(self._target, own_id)


def _site_decks(source: Device, target: Device) -> dict[str, str]:
    """The target's id for each of the site's decks, by the source's.

    If the target's site lacks a deck, its id is noted in case a later build has it.
    """
    ids = {}
    for key, deck_id in source.store.under("built:").items():
        if is_digest(deck_id):
            if target.store.get(key) is None:
                target.store.put(key, deck_id)
            ids[deck_id] = target.store.get(key) or deck_id
    return ids


def _current_edition(device: Device, deck_id: str) -> Edition:
    """The stored edition may be from before the deck's latest edit."""
    deck, edition = device.library.find(deck_id), device.editions.get(deck_id)
    return next_edition(edition, pair_texts(deck)) if deck else edition


def _matched(here: Edition, given: Edition) -> Edition:
    """The given pairs, with the ids that they have here."""
    by_text = next_edition(here, given.pairs)
    # After several corrections a pair's text is beyond recognition, but its id may be shared.
    unmatched = set(here.ids) - set(by_text.ids)
    known = set(here.ids)
    ids = [
        theirs if theirs in unmatched and ours not in known else ours
        for theirs, ours in zip(given.ids, by_text.ids, strict=True)
    ]
    own = dict(zip(given.ids, ids, strict=True))
    corrected = {text: own[pair] for text, pair in given.corrected.items() if pair in own}
    return Edition(given.pairs, ids, corrected | by_text.corrected)
