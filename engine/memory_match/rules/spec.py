"""Which game is being played: all that a link needs to say."""

from typing import Literal, NamedTuple

from memory_match.rules.boards import PLAYABLE_PAIRS
from memory_match.rules.dealer import DEAL_COUNT
from memory_match.rules.modes import (
    DEFAULT_LEVEL,
    DEFAULT_MODE,
    LEVELS,
    MIN_TEAMS,
    MODES,
    TEAM_COUNTS,
    Level,
    Mode,
    ModeName,
    traits_of,
)

OptionalLevel = Level | Literal[""]
"""A level, or an empty string in a mode with no computer."""


class GameSpec(NamedTuple):
    deck: str
    pairs: int
    deal: int
    mode: ModeName = DEFAULT_MODE
    level: OptionalLevel = ""
    teams: int = MIN_TEAMS
    """The number of teams. It keeps its default in a mode with no teams."""
    only: tuple[int, ...] = ()
    """The indexes of the pairs on the board, in order. If it is empty, the dealer picks them."""

    @property
    def traits(self) -> Mode:
        return traits_of(self.mode, self.teams)

    @property
    def valid(self) -> bool:
        return (
            self.pairs in PLAYABLE_PAIRS
            and 0 <= self.deal < DEAL_COUNT
            and self.mode in MODES
            and not MODES[self.mode].learn
            and len(self.only) in (0, self.pairs)
            and self.teams in (TEAM_COUNTS if MODES[self.mode].teams else (MIN_TEAMS,))
            and self.level in (LEVELS if self.traits.has_computer else ("",))
        )

    def same_board(self, other: "GameSpec") -> bool:
        ours = self.deck, self.pairs, self.deal, self.only
        return ours == (other.deck, other.pairs, other.deal, other.only)


def level_for(mode: ModeName, wanted: OptionalLevel) -> OptionalLevel:
    return (wanted or DEFAULT_LEVEL) if MODES[mode].has_computer else ""


def teams_for(mode: ModeName, wanted: int) -> int:
    return wanted if MODES[mode].teams else MIN_TEAMS
