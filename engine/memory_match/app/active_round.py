"""The round of Learn on screen: what a tap or a timer means, and saving after every event."""

from datetime import date
from typing import Final, Literal, NamedTuple

from memory_match.app.active_game import RequestContext
from memory_match.decks.deck import Deck
from memory_match.rules import round as rules
from memory_match.rules.boards import MIN_PAIRS
from memory_match.rules.game import CONTINUE, HINT, Event
from memory_match.rules.knowledge import (
    KNOWN,
    MISSED,
    Knowledge,
    PairProgress,
    plan_check,
    plan_round,
)
from memory_match.rules.modes import MODES
from memory_match.rules.outcomes import Outcome
from memory_match.rules.round import Result, Round
from memory_match.rules.spec import GameSpec
from memory_match.storage.device import Device
from memory_match.storage.records import calendar_day
from memory_match.storage.rounds import SavedRound, replayed

_ANSWER_MILLISECONDS = 1000
"""How long an answered pair shows, before the next card is asked."""


class Check(NamedTuple):
    """A round that a task sets."""

    task: str
    pairs: tuple[int, ...]
    seed: int


class ActiveRound:
    kind: Literal["round"] = "round"
    mode_name: Final = "learn"
    saved: SavedRound
    round: Round

    def __init__(
        self,
        deck: Deck,
        device: Device,
        context: RequestContext,
        shown: int | None,
        check: Check | None = None,
    ) -> None:
        """Carry on with the deck's unfinished round, or else begin a new one.

        A finished round comes back only if its id is `shown`, as when its ending is reloaded.
        """
        self.deck = deck
        deck_part = device.library.link_part(deck)
        self.link = f"mode=learn&{deck_part or f'deck={deck.id}'}"
        self.link_travels = deck_part is not None
        self.task = check.task if check else ""
        self._check = check
        self._name = self.task or deck.id
        self._device = device
        self._learning = learning = device.learning
        self._progress = learning.progress(deck.id)
        self._painted: Round | None = None
        # An answer cannot wait for the store, so read now all that it will need.
        learning.studied()
        saved = learning.rounds.get(self._name)
        self._progress.compact()
        self._ids = learning.editions.pair_ids(deck)
        current = saved and replayed(saved, deck, self._ids)
        wanted = saved and (saved.events or saved.day == today(context))
        if saved and current and (saved.id == shown or (wanted and not current.over)):
            self.saved, self.round = saved, current
        else:
            self._begin(context)

    @property
    def id(self) -> int:
        return self.saved.id

    @property
    def over(self) -> bool:
        return self.round.over

    @property
    def knowledge(self) -> Knowledge:
        return list(map(self._progress.by_pair().get, self._ids))

    @property
    def locked(self) -> bool:
        return self.round.phase == "answered"

    @property
    def ticket(self) -> str:
        return f"{self.id}:{len(self.round.events)}:{hash(self.round.events)}"

    @property
    def wait(self) -> int | None:
        return _ANSWER_MILLISECONDS if self.locked else None

    def face_down(self, deal: int) -> GameSpec | None:
        """This round's pairs as a memory game, if the site offers one for a single player.

        Missed pairs come first, so they are the ones to stay if two pairs cannot share a board.
        """
        results = self.round.results
        wanted = sorted(self.round.plan.pairs, key=lambda pair: results.get(pair) != "missed")
        only = tuple(sorted(self.round.conflicts.fair_part(wanted)))
        modes = [
            mode
            for mode in self._device.offering.modes
            if not (MODES[mode].versus or MODES[mode].learn)
        ]
        if not modes or len(only) < MIN_PAIRS:
            return None
        return GameSpec(self.deck.id, len(only), deal, modes[0], only=only)

    def take_outcomes(self) -> list[Outcome]:
        """What has happened since the page was last told, in this tab or another."""
        before, self._painted = self._painted, self.round
        events = self.round.events
        if (
            not before
            or before.plan != self.round.plan
            or events[: len(before.events)] != before.events
        ):
            return [Outcome("opened", (), 0)]
        return list(rules.outcomes(before, events[len(before.events) :]))

    def follow_other_tabs(self, context: RequestContext) -> None:
        """Two tabs share a deck's round, but an ending stays until the player leaves it."""
        rounds = self._learning.rounds
        stored = rounds.get(self._name)
        if stored == self.saved or self.round.over:
            return
        if stored is None:
            # The deck has been started afresh, so this round's plan is out of date.
            self._begin(context)
        elif stored.id == self.id and len(stored.events) < len(self.saved.events):
            # Another tab, which did not yet know of the latest answers, has saved over them.
            rounds.save(self._name, self.saved)
        elif current := replayed(stored, self.deck, self._ids):
            self.saved, self.round = stored, current

    def tap(self, card: int | None, context: RequestContext) -> None:
        """While an answered pair shows, a tap only goes on to the next question."""
        event: Event | None = CONTINUE if self.locked else card
        if event is not None and self.round.allows(event):
            self._play(event, context)

    def tick(self, ticket: str, context: RequestContext) -> None:
        if ticket == self.ticket:
            self.tap(None, context)

    def hint(self, context: RequestContext) -> None:
        """Show me."""
        if self.round.allows(HINT):
            self._play(HINT, context)
        else:
            self.tap(None, context)

    def _begin(self, context: RequestContext) -> None:
        conflicts = self.deck.conflicts
        if self._check:
            plan = plan_check(self._check.pairs, len(self.deck.pairs), conflicts, self._check.seed)
        else:
            plan = plan_round(self.knowledge, conflicts, today(context), context.random)
        ids = tuple(self._ids[pair] for pair in plan.pairs + plan.others)
        self.saved = SavedRound(plan, context.random, ids, today(context))
        self.round = rules.start(plan, conflicts)
        # A look at an older version of the deck must not end the round that is under way.
        earlier = self._learning.rounds.get(self._name)
        if not (earlier and earlier.events and not replayed(earlier, self.deck, self._ids)):
            self._learning.rounds.save(self._name, self.saved)
            self._device.forget_round(self.deck.id)

    def _play(self, event: Event, context: RequestContext) -> None:
        pair = self.round.question.pair
        before = self.round.results.get(pair)
        self.round = rules.play(self.round, event)
        self.saved = self.saved._replace(events=self.round.events, answers=self.round.answers)
        self._learning.rounds.save(self._name, self.saved)
        if self.round.over:
            self._device.forget_round(self.deck.id)
        else:
            self._device.remember(round_deck=self.deck.id)
        result = self.round.results.get(pair)
        if result and result != before:
            self._note(self._ids[pair], result, context)

    def _note(self, pair_id: str, result: Result, context: RequestContext) -> None:
        from memory_match.analysis.schedule import reviewed

        earlier = self._progress.by_pair().get(pair_id)
        if earlier and result == "met":
            return
        progress = earlier or PairProgress()
        progress = progress._replace(updated=max(context.time // 1000, progress.updated + 1))
        if result == "known":
            progress = reviewed(progress, today(context), right=True)._replace(status=KNOWN)
        elif result == "missed":
            progress = reviewed(progress, today(context), right=False)
            progress = progress._replace(status=MISSED, misses=progress.misses + 1)
        self._progress.add({pair_id: progress})
        self._learning.note_studied(self.deck.id, self.deck.title)


def today(context: RequestContext) -> int:
    return (calendar_day(context.date) or date.min).toordinal()
