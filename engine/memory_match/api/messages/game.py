"""The game on screen. It holds only what the player can see."""

from typing import Literal, TypedDict

from memory_match.api.messages.review import ReviewView
from memory_match.decks.deck import FaceKind
from memory_match.rules.modes import ModeName
from memory_match.rules.spec import OptionalLevel
from memory_match.storage.settings import GentleCards, Pause

Role = Literal["you", "player", "team", "computer"]
CardState = Literal["down", "up", "matched"]
Look = Literal["symbols", "pictures", "words"]
PhaseName = Literal["ready", "one_up", "paused", "over"]


class FaceView(TypedDict):
    """`text` is the shape's name, the card's words, or the picture's description."""

    kind: FaceKind
    text: str
    picture: str
    language: str
    sound: str
    spoken: bool
    sound_only: bool


class Dealt(TypedDict):
    """What is on the board's cards, sorted so as not to say where."""

    texts: list[str]
    pictures: list[str]
    sounds: list[str]


class CardView(TypedDict):
    state: CardState
    face: FaceView | None
    owner: int | None


class DeckView(TypedDict):
    """`drawn` is true of the shapes. `longest_text` is 0 if no card shows words."""

    id: str
    title: str
    drawn: bool
    look: Look
    default_pairs: int
    max_pairs: int
    longest_text: int


class ModeView(TypedDict):
    """What a mode offers. The page asks this, and uses the name only to label it."""

    name: ModeName
    seats: list[Role]
    versus: bool
    hints: bool
    best_move: bool
    shows_seen: bool
    has_computer: bool
    gentle: bool
    teams: bool


class RecallView(TypedDict):
    """The state of the Markov chain, and the turns that best play would still need."""

    alpha: int
    beta: int
    left: float


class GentleView(TypedDict):
    cards: GentleCards
    peeking: bool
    controls_locked: bool


class DailyView(TypedDict):
    """The day that a daily deal belongs to, as in 20270131. A `late` one was begun after it."""

    date: int
    today: bool
    late: bool


class Result(TypedDict):
    """Where seats compete, `leaders` have most pairs. If there is just one, it is the `winner`."""

    winner: int | None
    leaders: tuple[int, ...]
    review: ReviewView | None
    stars: int | None


class View(TypedDict):
    """`wait` is the milliseconds after which to send `tick` with `ticket`.

    `teams` and `team_names` are those of this game, or else of the latest that had teams.
    """

    id: int
    deck: DeckView
    pairs: int
    deal: int
    mode: ModeView
    level: OptionalLevel
    link: str
    link_travels: bool
    challenged: bool
    replay: bool
    can_undo_replay: bool
    daily: DailyView | None
    replay_forfeits: bool
    pause: Pause
    muted: bool
    numbered: bool
    teams: int
    team_names: tuple[str, ...]
    phase: PhaseName
    locked: bool
    wait: int | None
    ticket: str
    moves: int
    cards: list[CardView]
    turn_cards: tuple[int, ...]
    marked: int | None
    score: int
    hints: int
    seat: int
    points: tuple[int, ...]
    recall: RecallView | None
    gentle: GentleView | None
    result: Result | None


class GameOffer(TypedDict):
    id: int
    finished: bool


class UnfinishedGame(TypedDict):
    id: int
    title: str
    pairs: int
    deal: int
    mode: ModeName
    level: OptionalLevel
    found: int
    daily: DailyView | None
    replay: bool
