"""The choices in reading a table. Each has a default that suits most lists."""

from typing import NamedTuple, TypedDict


class Reading(NamedTuple):
    separator: str = ""
    """A name from `separators.NAMED`, or the text itself. Empty to work it out."""
    header: bool | None = None
    """Whether the first row of cards holds labels. None: if they are usual ones."""
    columns: tuple[str, ...] = ()
    """One for twins, or two. Each is a number from 1, a label or a letter."""
    html: bool = False
    """Read markup, even if the text does not declare any."""
    continued: bool = False
    """A line with one cell is more of the card above it."""


class ReadingChoices(TypedDict):
    """A `Reading`, as the page holds it."""

    separator: str
    header: bool | None
    columns: list[str]
    html: bool
    continued: bool


NO_CHOICES = ReadingChoices(separator="", header=None, columns=[], html=False, continued=False)
