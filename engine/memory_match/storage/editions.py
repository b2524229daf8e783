"""The version of each deck that this device last saw, from which its pairs keep their ids."""

from memory_match.decks.deck import Deck
from memory_match.decks.identity import NO_EDITION, Edition, is_pair_list, next_edition, pair_texts
from memory_match.schema import conforms
from memory_match.storage.store import Entries, Store
from memory_match.versioned import Format, expect, require

_FORMAT = Format()


class Editions:
    def __init__(self, store: Store) -> None:
        self._entries = Entries(store, "edition:", _decode)

    def get(self, deck_id: str) -> Edition:
        return self._entries.get(deck_id) or NO_EDITION

    def put(self, deck_id: str, edition: Edition) -> None:
        if edition != self.get(deck_id):
            self._entries.put(deck_id, edition, _FORMAT.write(edition._asdict()))

    def pair_ids(self, deck: Deck) -> list[str]:
        """The id of each of a deck's pairs. The next version will be compared with this one."""
        edition = next_edition(self.get(deck.id), pair_texts(deck))
        self.put(deck.id, edition)
        return edition.ids


def _decode(text: str) -> Edition:
    fields = _FORMAT.read(text)
    pairs, ids = expect(fields.get("pairs"), list), expect(fields.get("ids"), list)
    require(len(pairs) == len(ids) and is_pair_list(pairs) and set(map(type, ids)) <= {str})
    require(conforms(fields.get("corrected"), dict[str, str]))
    return Edition(pairs, ids, fields["corrected"])
