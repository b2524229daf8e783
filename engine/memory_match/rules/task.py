"""A task: what a teacher has set a class to do with a deck."""

from typing import NamedTuple

from memory_match.rules.modes import ModeName

CHECK_PAIRS = 20
"""A check of a longer deck asks this many pairs, which is 40 questions."""
MAX_ID_LENGTH = 32


class Task(NamedTuple):
    id: str
    check: bool
    """Whether it is a Learn check, which asks each pair both ways. If not, it is a memory game."""
    pairs: int
    only: tuple[int, ...] = ()
    """The indexes of its pairs in the deck. In a memory game, the dealer may be left to pick."""
    deal: int | None = None
    """The deal or order of everyone's first try, or None if each pupil gets their own."""
    pass_mark: int = 0
    """The mark out of 100 that a course site takes for a pass, or 0 if there is none."""

    @property
    def mode(self) -> ModeName:
        return "learn" if self.check else "solo"


def is_task_id(text: str) -> bool:
    return text.isascii() and text.isalnum() and len(text) <= MAX_ID_LENGTH
