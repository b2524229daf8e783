"""Everything that is kept on the device, over one store."""

from collections.abc import Mapping

from memory_match.decks.deck import Deck
from memory_match.storage.drafts import Drafts
from memory_match.storage.library import Library
from memory_match.storage.records import Records
from memory_match.storage.saves import Saves
from memory_match.storage.seen import Seen
from memory_match.storage.settings import StoredSettings
from memory_match.storage.store import Store


class Device:
    def __init__(self, site_decks: Mapping[str, Deck], home: str) -> None:
        self.store = Store()
        self.saves = Saves(self.store)
        self.seen = Seen(self.store)
        self.records = Records(self.store)
        self.settings = StoredSettings(self.store)
        self.drafts = Drafts(self.store)
        self.library = Library(self.store, site_decks, home)
