"""Everything that is kept on the device, over one store."""

from collections.abc import Mapping

from memory_match.decks.deck import Deck
from memory_match.decks.shapes import SHAPES
from memory_match.decks.themes import Themes
from memory_match.rules.offering import Offering
from memory_match.rules.spec import GameSpec
from memory_match.storage.drafts import Drafts
from memory_match.storage.library import Library, Summary
from memory_match.storage.records import Records
from memory_match.storage.saves import Saves
from memory_match.storage.seen import Seen
from memory_match.storage.settings import StoredSettings
from memory_match.storage.store import Store

_STANDARD = Offering()


class Device:
    def __init__(
        self,
        site_decks: Mapping[str, Deck],
        home: str,
        offering: Offering = _STANDARD,
        themes: Themes | None = None,
    ) -> None:
        self.offering = offering
        self.store = Store()
        self.saves = Saves(self.store)
        self.seen = Seen(self.store)
        self.records = Records(self.store)
        self.settings = StoredSettings(self.store)
        self.drafts = Drafts(self.store)
        self.library = Library(self.store, site_decks, home, offering, themes or Themes())

    @property
    def locked(self) -> bool:
        """Whether an adult has locked the controls of gentle mode."""
        return self.settings.get().controls_locked and "gentle" in self.offering.modes

    def offers(self, deck_id: str) -> bool:
        """What a site leaves out stays stored, in case it is offered again."""
        if deck_id == SHAPES.id:
            return deck_id not in self.offering.withheld
        return self.offering.editor or deck_id in self.library.built_in

    def usual_pairs(self, deck: Deck | Summary) -> int:
        """The size of a board when nobody has asked for one."""
        return (deck.id == self.library.home.id and self.offering.pairs) or deck.default_pairs

    def daily_spec(self, date: int) -> GameSpec | None:
        """The puzzle of a day, as in 20270131, if this site has one."""
        deck = self.library.daily
        return deck and GameSpec(deck.id, self.offering.daily_pairs, date)

    def is_daily(self, spec: GameSpec) -> bool:
        """Whether this is the puzzle of the date that its deal spells, if it spells one."""
        return spec == self.daily_spec(spec.deal)
