"""All that Learn keeps for one player."""

from memory_match.decks.deck import Deck
from memory_match.rules.knowledge import Knowledge
from memory_match.storage.editions import Editions
from memory_match.storage.progress import ByPair, Progress
from memory_match.storage.rounds import Rounds
from memory_match.storage.store import AnyStore
from memory_match.storage.studied import STUDIED, studied_titles


class Learning:
    def __init__(self, store: AnyStore, editions: Editions) -> None:
        self._store = store
        self._progress: dict[str, Progress] = {}
        self.editions = editions
        self.rounds = Rounds(store)

    def progress(self, deck_id: str) -> Progress:
        if deck_id not in self._progress:
            self._progress[deck_id] = Progress(self._store, deck_id)
        return self._progress[deck_id]

    def knowledge(self, deck: Deck) -> Knowledge:
        by_pair = self.progress(deck.id).by_pair()
        if not by_pair:
            return [None] * len(deck.pairs)
        return list(map(by_pair.get, self.editions.pair_ids(deck)))

    def studied(self) -> dict[str, str]:
        return studied_titles(self._store)

    def note_studied(self, deck_id: str, title: str) -> None:
        if self.studied().get(deck_id) != title:
            self._store.put(STUDIED + deck_id, title)

    def take_later(self, deck_id: str, title: str, arrived: ByPair) -> int:
        """Take the progress that is later than this device's. Returns the number of such pairs."""
        have = self.progress(deck_id).by_pair()
        later = {p: each for p, each in arrived.items() if p not in have or each > have[p]}
        if later:
            self.note_studied(deck_id, self.studied().get(deck_id, title))
            self.progress(deck_id).add(later)
            # A round that was planned without this progress would ask the wrong pairs.
            saved = self.rounds.get(deck_id)
            if saved and not saved.events:
                self.rounds.delete(deck_id)
        return len(later)

    def forget(self, deck_id: str) -> None:
        self.progress(deck_id).clear()
        self.rounds.delete(deck_id)
        self._store.delete(STUDIED + deck_id)
