"""The game that a package sets, and what a course site keeps of a pupil's work on it.

A pupil may come back on any computer, so all of it fits in SCORM 1.2's `cmi.suspend_data`.
"""

from string import ascii_lowercase
from typing import Literal, NamedTuple

from memory_match.analysis.stars import memory_score
from memory_match.app.links import Link, read_link, write_link
from memory_match.app.opening import open_link
from memory_match.app.session import Session
from memory_match.errors import Refusal
from memory_match.rules.dealer import FAIR_DEALER, FIRST_DEALER
from memory_match.rules.game import CONTINUE, HINT, Event, IllegalMove
from memory_match.rules.spec import GameSpec
from memory_match.storage.saves import SavedGame
from memory_match.storage.settings import Pause
from memory_match.versioned import Format, Unreadable, build, require

Credit = Literal["full", "unscored", "none"]
"""What a game earns.

"full" is all that its mode can earn, "unscored" is completion without a score because the deal had
been seen, and "none" is nothing.
"""
MAX_CHARACTERS = 4096
_MAX_SEEN = 80
_CARDS = "0123456789" + ascii_lowercase.upper() + ascii_lowercase
_EVENTS: dict[str, Event] = {"-": CONTINUE, "_": HINT, **{s: n for n, s in enumerate(_CARDS)}}
_SYMBOLS = {event: symbol for symbol, event in _EVENTS.items()}
_FORMAT = Format()


class Progress(NamedTuple):
    completed: bool = False
    best: int | None = None
    """The best score in a game whose deal had not been seen before."""
    pause: Pause = "normal"
    muted: bool = False
    revision: str = ""
    """The revision of the deck, which the teacher may since have replaced.

    The fields below apply only to that revision.
    """
    seen: tuple[int, ...] = ()
    """The deals in which a card has been turned, oldest first."""
    game: str = ""
    """The link of the unfinished game, if there is one. The fields below come from its save."""
    id: int = 0
    first_seat: int = 0
    replay: bool = False
    events: str = ""
    dealer: int = FIRST_DEALER


def read_progress(text: str) -> Progress:
    """Unreadable progress counts as a fresh start.

    The course site still has the pupil's status and score.
    """
    try:
        progress: Progress = build(Progress, _FORMAT.read(text))
        require(0 <= (progress.best or 0) <= 100)
    except Unreadable:
        return Progress()
    return progress._replace(seen=tuple(progress.seen))


def write_progress(progress: Progress) -> str:
    """If the unfinished game is too long to fit, it is left out entirely.

    Its deal still counts as seen.
    """
    text = _FORMAT.write(progress._asdict())
    if len(text) <= MAX_CHARACTERS:
        return text
    return _FORMAT.write(progress._replace(game="", events="")._asdict())


class Assignment:
    """The game that a package sets: its home deck, with the size and mode that its link gives."""

    def __init__(self, session: Session, link: str) -> None:
        self._session = session
        self._link = _read(link)
        self._deck = session.device.library.home
        pairs = self._link.pairs or session.device.usual_pairs(self._deck)
        self._board = GameSpec(self._deck.id, min(pairs, self._deck.max_pairs), 0)

    @property
    def credit(self) -> Credit:
        """What the game on screen earns."""
        if self._session.round:
            is_set = self._link.mode == "learn" and self._session.deck.id == self._deck.id
            return "full" if is_set else "none"
        saved = self._session.active.saved
        if not self._counts(saved.spec):
            return "none"
        return "unscored" if saved.replay and saved.spec.traits.ranked else "full"

    def open(self) -> None:
        """Carry on with the pupil's game, or else begin the one that was set."""
        saved = self._unfinished()
        if saved and self._session.device.saves.replayed(saved, len(self._deck.pairs)):
            self._session.resume(saved.id)
        else:
            open_link(self._session, self._link, None)

    def load_progress(self, progress: Progress) -> None:
        device = self._session.device
        device.settings.update(pause=progress.pause, muted=progress.muted)
        if progress.revision == self._deck.revision:
            device.seen.add(self._board._replace(deal=deal) for deal in progress.seen)
            if progress.game:
                self._load_game(progress)

    def advance(self, progress: Progress) -> Progress:
        """Update the progress from the game on screen.

        Nothing that was earned is ever taken back.
        """
        settings = self._session.device.settings.get()
        if self._session.round:
            finished = self._session.round.round.over and self.credit != "none"
            completed = progress.completed or finished
            return progress._replace(
                completed=completed, pause=settings.pause, muted=settings.muted
            )
        active = self._session.active
        spec, best = active.saved.spec, progress.best
        finished = active.game.over and self.credit != "none"
        if finished and spec.traits.ranked and self.credit == "full":
            score = memory_score(active.review.parts.mistakes, active.game.hints, spec.pairs)
            best = max(score, best or 0)
        progress = Progress(
            completed=progress.completed or finished,
            best=best,
            pause=settings.pause,
            muted=settings.muted,
            revision=self._deck.revision,
            seen=self._seen(progress.seen if progress.revision == self._deck.revision else ()),
        )
        saved = self._unfinished()
        if saved is None:
            return progress
        return progress._replace(
            game=write_link(saved.spec, ""),
            id=saved.id,
            first_seat=saved.first_seat,
            replay=saved.replay,
            events="".join(_SYMBOLS[event] for event in saved.events),
            dealer=saved.dealer,
        )

    def _counts(self, spec: GameSpec) -> bool:
        return self._on_board(spec) and spec.mode == self._link.mode

    def _on_board(self, spec: GameSpec) -> bool:
        return self._board.same_board(spec._replace(deal=0))

    def _unfinished(self) -> SavedGame | None:
        """The pupil's latest game of this assignment, or None if that game is finished."""
        for saved in self._session.device.saves.latest():
            if saved.touched and self._counts(saved.spec) and saved.revision == self._deck.revision:
                return None if saved.finished else saved
        return None

    def _seen(self, earlier: tuple[int, ...]) -> tuple[int, ...]:
        spec = self._session.active.saved.spec
        if spec.deal in earlier or not (self._on_board(spec) and spec in self._session.device.seen):
            return earlier
        deals = (*earlier, spec.deal)
        # The oldest deals are forgotten, except the deal that the teacher set.
        kept = (deal for deal in deals[:-_MAX_SEEN] if deal == self._link.deal)
        return (*kept, *deals[-_MAX_SEEN:])

    def _load_game(self, progress: Progress) -> None:
        session = self._session
        try:
            open_link(session, _read(progress.game), None)
            fresh = session.active.saved
            require(progress.first_seat in range(len(session.active.game.seats)))
            saved = fresh._replace(
                id=progress.id,
                first_seat=progress.first_seat,
                replay=progress.replay,
                events=tuple(_EVENTS[symbol] for symbol in progress.events),
                dealer=progress.dealer,
            )
            require(not saved.game().over and saved.dealer in (FIRST_DEALER, FAIR_DEALER))
        except (Refusal, Unreadable, IllegalMove, KeyError):
            return
        session.device.saves.save(saved)


def _read(link: str) -> Link:
    """A package's links contain no escaped characters, so they need no decoding."""
    return read_link(part.partition("=")[::2] for part in link.split("&"))
