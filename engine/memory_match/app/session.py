"""Which game is on screen: what each address opens, new deals, and keeping up with other tabs."""

from collections.abc import Iterator, Sequence

from memory_match.app.active_game import Sitting
from memory_match.app.context import Moment
from memory_match.app.daily import daily_setup
from memory_match.app.links import Link, write_link
from memory_match.decks import serialize
from memory_match.decks.deck import SHAPES, Deck
from memory_match.errors import Refusal
from memory_match.rules.dealer import DEAL_COUNT
from memory_match.rules.game import Game
from memory_match.rules.spec import COMPUTER, Setup
from memory_match.storage.library import Library
from memory_match.storage.records import Records
from memory_match.storage.saves import Attempt, Saves
from memory_match.storage.settings import StoredSettings
from memory_match.storage.store import Store


class Session:
    sitting: Sitting
    link: str
    """The address of the game on screen."""

    def __init__(self, built_in: Sequence[Deck], home: str) -> None:
        self.store = Store()
        self.saves = Saves(self.store)
        self.records = Records(self.store)
        self.settings = StoredSettings(self.store)
        self.library = Library(self.store, built_in, home)

    @property
    def playing(self) -> bool:
        return hasattr(self, "sitting")

    def open_link(self, link: Link, now: Moment, shown: int | None = None) -> None:
        """`shown` is the attempt this tab was showing, whose ending a reload shows again."""
        if link.cards is not None:
            deck = serialize.from_link(link.cards)
        elif found := self.library.find(link.deck or self.library.home.id):
            deck = found
        else:
            raise Refusal("deck_missing")
        pairs = link.pairs or deck.default_pairs
        if pairs > deck.most_pairs:
            raise Refusal("deck_too_few", wanted=pairs, count=len(deck.pairs))
        # A reload must not bring back a deck that another tab has deleted.
        if shown is None and not self.library.find(deck.id):
            self.library.save(deck, now.time, now.random)
        deal = now.random % DEAL_COUNT if link.deal is None else link.deal
        self._open(Setup(deck.id, pairs, deal, link.mode, link.level), deck, now, shown)

    def open_latest(self, now: Moment) -> None:
        for setup, deck in self._unfinished():
            if loaded := self._load(setup, deck):
                self._sit(*loaded, deck, now)
                return
        self.new_deal(*self._next_kind(), now)

    def open_daily(self, now: Moment) -> None:
        setup = daily_setup(now.date)
        saved = self.saves.peek(setup)
        self._open(setup, SHAPES, now, saved.id if saved else None)

    def open_deal(self, deal: int, now: Moment) -> None:
        self._open(self.sitting.attempt.setup._replace(deal=deal), self.sitting.deck, now)

    def new_deal(self, deck: Deck, pairs: int, mode: str, level: str, now: Moment) -> None:
        self._open(Setup(deck.id, pairs, now.random % DEAL_COUNT, mode, level), deck, now)

    def change_deck(self, deck: Deck, now: Moment) -> None:
        """A game under way goes on if the cards are the same, as after a rename."""
        setup = self.sitting.attempt.setup
        if deck.id == setup.deck and not self.sitting.game.over:
            self._open(setup, deck, now)
        else:
            self.new_deal(deck, deck.default_pairs, setup.mode, setup.level, now)

    def replay(self, now: Moment) -> None:
        self._begin(self.sitting.attempt.setup, self.sitting.deck, now)

    def follow_other_tabs(self) -> None:
        mine = self.sitting.attempt
        stored = self.saves.peek(mine.setup)
        if stored is None or stored == mine:
            return
        if stored.id == mine.id and len(stored.events) < len(mine.events):
            # A tab that had not yet heard of the latest moves wrote over them.
            self.saves.save(mine)
        elif loaded := self._load(mine.setup, self.sitting.deck):
            self.sitting = Sitting(*loaded, self.sitting.deck, self.saves, self.records)

    def leave_note_for_launch(self) -> None:
        """Say what a bare address will open, so the page can paint it before the engine starts."""
        current = self.sitting.attempt
        if current.under_way:
            deck_id, pairs, _, mode, _ = current.setup
        elif latest := next(self._unfinished(), None):
            deck_id, pairs, _, mode, _ = latest[0]
        else:
            deck, pairs, mode, _ = self._next_kind()
            deck_id = deck.id
        self.store.put("launch", f"pairs={pairs}&mode={mode}&deck={deck_id}")

    def _unfinished(self) -> Iterator[tuple[Setup, Deck]]:
        """The games under way whose decks are here, latest first."""
        for attempt in self.saves.unfinished():
            if deck := self.library.find(attempt.setup.deck):
                yield attempt.setup, deck

    def _next_kind(self) -> tuple[Deck, int, str, str]:
        settings = self.settings.get()
        deck = self.library.find(settings.deck or self.library.home.id)
        pairs = settings.pairs if deck and settings.pairs <= deck.most_pairs else 0
        deck = deck or self.library.home
        return deck, pairs or deck.default_pairs, settings.mode, settings.level

    def _load(self, setup: Setup, deck: Deck) -> tuple[Attempt, Game] | None:
        return self.saves.load(setup, len(deck.pairs))

    def _open(self, setup: Setup, deck: Deck, now: Moment, shown: int | None = None) -> None:
        loaded = self._load(setup, deck)
        if loaded is None or (loaded[0].finished and loaded[0].id != shown):
            self._begin(setup, deck, now)
        else:
            self._sit(*loaded, deck, now)

    def _begin(self, setup: Setup, deck: Deck, now: Moment) -> None:
        first_player = 0
        if setup.mode == "computer":
            settings = self.settings.get()
            first_player = COMPUTER if settings.computer_starts else 0
            self.settings.put(settings._replace(computer_starts=not settings.computer_starts))
        replay = self.records.has_seen(setup)
        attempt = Attempt(setup, now.random, len(deck.pairs), first_player, replay)
        self._sit(attempt, attempt.game(), deck, now)

    def _sit(self, attempt: Attempt, game: Game, deck: Deck, now: Moment) -> None:
        setup = attempt.setup
        attempt = attempt._replace(updated=self.saves.stamp(now.time))
        self.sitting = Sitting(attempt, game, deck, self.saves, self.records)
        self.link = write_link(setup, self.library.link_part(deck))
        self.saves.prune(setup)
        self.saves.save(attempt)
        self.settings.put(
            self.settings.get()._replace(
                deck="" if deck.id == self.library.home.id else deck.id,
                pairs=0 if setup.pairs == deck.default_pairs else setup.pairs,
                mode=setup.mode,
                level=setup.level,
            )
        )
