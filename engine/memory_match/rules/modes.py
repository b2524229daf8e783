"""The ways to play. Other code asks a mode for its traits, and never for its name."""

from typing import Literal, NamedTuple, get_args

ModeName = Literal["solo", "two", "recall", "computer", "gentle", "teams", "learn"]
Level = Literal["easy", "normal", "strong", "perfect"]
Seat = Literal["person", "computer"]

LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "normal"
DEFAULT_MODE: ModeName = "solo"
MIN_TEAMS = 2
MAX_TEAMS = 6
TEAM_COUNTS = range(MIN_TEAMS, MAX_TEAMS + 1)
_PERSON: tuple[Seat, ...] = ("person",)


class Mode(NamedTuple):
    seats: tuple[Seat, ...] = ("person",)
    hints: bool = False
    best_move: bool = False
    """The player may ask the engine to make the best move."""
    shows_seen: bool = False
    """Cards stay faintly visible once seen."""
    ranked: bool = False
    """Scores in this mode can count as a best score."""
    gentle: bool = False
    """Nothing is scored or recorded, the cards may be shown, and the controls can be locked."""
    teams: bool = False
    """The seats can be named, their number is chosen, and they take turns to start."""
    learn: bool = False
    """It is played in rounds of questions, with no board, deal or score."""

    @property
    def versus(self) -> bool:
        """Whether seats compete for pairs.

        If not, the score is the number of turns, and the game gets a review.
        """
        return len(self.seats) > 1

    @property
    def has_computer(self) -> bool:
        return "computer" in self.seats


MODES: dict[ModeName, Mode] = {
    "solo": Mode(hints=True, ranked=True),
    "learn": Mode(learn=True),
    "gentle": Mode(gentle=True),
    "two": Mode(seats=("person", "person")),
    "teams": Mode(seats=_PERSON * MIN_TEAMS, teams=True),
    "recall": Mode(best_move=True, shows_seen=True),
    "computer": Mode(seats=("person", "computer")),
}


def traits_of(name: ModeName, teams: int) -> Mode:
    mode = MODES[name]
    return mode._replace(seats=_PERSON * teams) if mode.teams else mode
