"""Which game is on screen: what each address opens, new deals, and keeping up with other tabs."""

from collections.abc import Iterator, Mapping, Sequence

from memory_match.app.active_game import ActiveGame
from memory_match.app.context import RequestContext
from memory_match.app.daily import daily_spec
from memory_match.app.links import Link, write_link
from memory_match.decks import serialize
from memory_match.decks.deck import Deck
from memory_match.decks.shapes import SHAPES
from memory_match.errors import Refusal
from memory_match.rules.dealer import DEAL_COUNT
from memory_match.rules.game import Game
from memory_match.rules.modes import ModeName
from memory_match.rules.spec import GameSpec, OptionalLevel
from memory_match.storage.library import Library
from memory_match.storage.records import Records
from memory_match.storage.saves import SavedGame, Saves
from memory_match.storage.settings import StoredSettings
from memory_match.storage.store import Store


class Session:
    context: RequestContext
    link: str
    """The address of the game on screen."""

    def __init__(self, built_in: Sequence[Deck], home: str) -> None:
        self._active: ActiveGame | None = None
        self.store = Store()
        self.saves = Saves(self.store)
        self.records = Records(self.store)
        self.settings = StoredSettings(self.store)
        self.library = Library(self.store, built_in, home)

    @property
    def playing(self) -> bool:
        return self._active is not None

    @property
    def active(self) -> ActiveGame:
        if self._active is None:
            raise RuntimeError("The first request must open an address.")
        return self._active

    def begin_request(self, context: RequestContext, stored: Mapping[str, str | None]) -> None:
        self.context = context
        self.store.absorb(stored)
        if self.playing and stored:
            self._follow_other_tabs()

    def open_link(self, link: Link, shown: int | None = None) -> None:
        """`shown` is the game this tab was showing, whose ending a reload shows again."""
        if link.cards is not None:
            deck = serialize.from_link(link.cards)
        elif found := self.library.find(link.deck or self.library.home.id):
            deck = found
        else:
            raise Refusal("deck_missing")
        pairs = link.pairs or deck.default_pairs
        if pairs > deck.max_pairs:
            raise Refusal("deck_too_few", wanted=pairs, count=len(deck.pairs))
        # A reload must not bring back a deck that another tab has deleted.
        if shown is None and not self.library.find(deck.id):
            self.library.save(deck, self.context.time, self.context.random)
        deal = self.context.random % DEAL_COUNT if link.deal is None else link.deal
        self._open(GameSpec(deck.id, pairs, deal, link.mode, link.level), deck, shown)

    def open_latest(self) -> None:
        for spec, deck in self._unfinished():
            if loaded := self._load(spec, deck):
                self._activate(*loaded, deck)
                return
        self.new_deal(*self._next_kind())

    def open_daily(self) -> None:
        spec = daily_spec(self.context.date)
        saved = self.saves.peek(spec)
        self._open(spec, SHAPES, saved.id if saved else None)

    def open_deal(self, deal: int) -> None:
        self._open(self.active.saved.spec._replace(deal=deal), self.active.deck)

    def new_deal(self, deck: Deck, pairs: int, mode: ModeName, level: OptionalLevel) -> None:
        self._open(GameSpec(deck.id, pairs, self.context.random % DEAL_COUNT, mode, level), deck)

    def change_deck(self, deck: Deck) -> None:
        """A game under way goes on if the cards are the same, as after a rename."""
        spec = self.active.saved.spec
        if deck.id == spec.deck and not self.active.game.over:
            self._open(spec, deck)
        else:
            self.new_deal(deck, deck.default_pairs, spec.mode, spec.level)

    def replay(self) -> None:
        self._begin(self.active.saved.spec, self.active.deck)

    def _follow_other_tabs(self) -> None:
        mine = self.active.saved
        stored = self.saves.peek(mine.spec)
        if stored is None or stored == mine:
            return
        if stored.id == mine.id and len(stored.events) < len(mine.events):
            # A tab that had not yet heard of the latest moves wrote over them.
            self.saves.save(mine)
        elif loaded := self._load(mine.spec, self.active.deck):
            if stored.id == mine.id:
                self.active.saved, self.active.game = loaded
            else:
                self._active = ActiveGame(*loaded, self.active.deck, self.saves, self.records)

    def leave_note_for_launch(self) -> None:
        """Say what a bare address will open, so the page can paint it before the engine starts."""
        current = self.active.saved
        if current.under_way:
            deck_id, pairs, _, mode, _ = current.spec
        elif latest := next(self._unfinished(), None):
            deck_id, pairs, _, mode, _ = latest[0]
        else:
            deck, pairs, mode, _ = self._next_kind()
            deck_id = deck.id
        self.store.put("launch", f"pairs={pairs}&mode={mode}&deck={deck_id}")

    def _unfinished(self) -> Iterator[tuple[GameSpec, Deck]]:
        """The games under way whose decks are here, latest first."""
        for saved in self.saves.unfinished():
            if deck := self.library.find(saved.spec.deck):
                yield saved.spec, deck

    def _next_kind(self) -> tuple[Deck, int, ModeName, OptionalLevel]:
        settings = self.settings.get()
        deck = self.library.find(settings.deck or self.library.home.id)
        pairs = settings.pairs if deck and settings.pairs <= deck.max_pairs else 0
        deck = deck or self.library.home
        return deck, pairs or deck.default_pairs, settings.mode, settings.level

    def _load(self, spec: GameSpec, deck: Deck) -> tuple[SavedGame, Game] | None:
        return self.saves.load(spec, len(deck.pairs))

    def _open(self, spec: GameSpec, deck: Deck, shown: int | None = None) -> None:
        loaded = self._load(spec, deck)
        if loaded is None or (loaded[0].finished and loaded[0].id != shown):
            self._begin(spec, deck)
        else:
            self._activate(*loaded, deck)

    def _begin(self, spec: GameSpec, deck: Deck) -> None:
        first_player = 0
        if spec.traits.has_computer:
            settings = self.settings.get()
            first_player = spec.traits.seats.index("computer") if settings.computer_starts else 0
            self.settings.put(settings._replace(computer_starts=not settings.computer_starts))
        replay = self.records.has_seen(spec)
        saved = SavedGame(spec, self.context.random, len(deck.pairs), first_player, replay)
        self._activate(saved, saved.game(), deck)

    def _activate(self, saved: SavedGame, game: Game, deck: Deck) -> None:
        spec = saved.spec
        saved = saved._replace(updated=self.saves.stamp(self.context.time))
        self._active = ActiveGame(saved, game, deck, self.saves, self.records)
        self.link = write_link(spec, self.library.link_part(deck))
        self.saves.prune(spec)
        self.saves.save(saved)
        self.settings.put(
            self.settings.get()._replace(
                deck="" if deck.id == self.library.home.id else deck.id,
                pairs=0 if spec.pairs == deck.default_pairs else spec.pairs,
                mode=spec.mode,
                level=spec.level,
            )
        )
