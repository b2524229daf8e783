"""Which game is being played."""

from typing import NamedTuple

from memory_match.rules.boards import PLAYABLE_PAIRS
from memory_match.rules.dealer import DEAL_COUNT

MODES = ("solo", "two", "recall", "computer")
LEVELS = ("easy", "normal", "strong", "perfect")
DEFAULT_LEVEL = "normal"
COMPUTER = 1
"""The computer's seat. The person is player 0."""


class GameSpec(NamedTuple):
    deck: str
    pairs: int
    deal: int
    mode: str = "solo"
    level: str = ""
    """Empty unless the mode is `computer`."""

    @property
    def players(self) -> int:
        return 2 if self.mode in {"two", "computer"} else 1

    @property
    def valid(self) -> bool:
        return (
            self.pairs in PLAYABLE_PAIRS
            and 0 <= self.deal < DEAL_COUNT
            and self.mode in MODES
            and self.level in (LEVELS if self.mode == "computer" else ("",))
        )
