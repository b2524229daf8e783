"""The decks on hand: the shapes, those built into the site, and the player's own."""

from collections.abc import Sequence

from memory_match import versioned
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.decks.shapes import SHAPES
from memory_match.errors import Refusal
from memory_match.storage.store import Entries, Store
from memory_match.versioned import Unreadable


class Library:
    def __init__(self, store: Store, built_in: Sequence[Deck], home: str) -> None:
        self._store = store
        self._entries = Entries(store, "deck:", _decode)
        self.built_in = {deck.id: deck for deck in (SHAPES, *built_in)}
        self.home = self.built_in[home]
        """The deck that an address means when it names none."""

    def own(self) -> dict[str, Deck]:
        return self._entries.all()

    def get(self, key: str) -> Deck:
        deck = self.built_in.get(key) or self._entries.get(key)
        if deck is None:
            raise Refusal("deck_missing")
        return deck

    def find(self, deck_id: str) -> Deck | None:
        """A deck with these cards. Its key holds the id, so no other deck is read."""
        if deck_id in self.built_in:
            return self.built_in[deck_id]
        stored = map(self._entries.get, sorted(self._store.keys_under(f"deck:{deck_id}:")))
        return next((deck for deck in stored if deck and deck.id == deck_id), None)

    def save(self, deck: Deck, time: int, random: int) -> str:
        """Keep a deck beside the others, unless exactly this one is here. Returns its key."""
        for key in self._store.keys_under(f"deck:{deck.id}:"):
            if self._entries.get(key) == deck:
                return key
        key = f"deck:{deck.id}:{time}:{random:x}"
        self._entries.put(key, deck, versioned.write(**serialize.to_fields(deck)))
        return key

    def remove(self, key: str) -> None:
        if key not in self.built_in:
            self._store.delete(key)

    def link_part(self, deck: Deck) -> str:
        """How an address names a deck: whole where it can, so the link works anywhere."""
        if deck.id == self.home.id:
            return ""
        cards = None if deck == self.built_in.get(deck.id) else serialize.to_link(deck)
        return f"cards={cards}" if cards else f"deck={deck.id}"


def saved_at(key: str) -> int:
    """When the deck with this key was stored, or 0 for one that is built in."""
    time = "".join(key.split(":")[2:3])
    return int(time) if time.isdecimal() else 0


def _decode(text: str) -> Deck:
    try:
        return serialize.from_fields(versioned.read(text))
    except Refusal as error:
        raise Unreadable from error
