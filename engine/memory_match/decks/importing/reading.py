"""The choices in reading a table. Each has a default that suits most lists."""

from typing import NamedTuple, TypedDict


class Reading(NamedTuple):
    separator: str = ""
    """A name from `separators.NAMED`, or the separator itself. If empty, it is worked out."""
    header: bool | None = None
    """Whether the first row holds labels. If None, its words and its columns decide."""
    columns: tuple[str, ...] = ()
    """One column for twins, or two for other pairs: each a number from 1, a label or a letter."""
    html: bool = False
    """Read markup, even if the text does not declare any."""
    continued: bool = False
    """A line with only one cell continues the card above it."""


class ReadingChoices(TypedDict):
    """A `Reading`, as the page holds it."""

    separator: str
    header: bool | None
    columns: list[str]
    html: bool
    continued: bool


NO_CHOICES = ReadingChoices(separator="", header=None, columns=[], html=False, continued=False)
