"""The daily puzzle's week: a theme on each day from Monday to Saturday, on a growing board."""

from datetime import date
from typing import NamedTuple

_FIRST_MONDAY = date(2027, 2, 1)
_PAIRS = (6, 8, 10, 12, 15, 18)
# Everyone must get the same board on the same day, so this table must never change, even when a
# theme is added. Each theme falls on every weekday whose board it has enough pictures for.
_WEEKS = (
    ("animals", "sea", "vehicles", "food", "home", "fruit"),
    ("vehicles", "clothes", "home", "sea", "animals", "food"),
    ("farm", "fruit", "playtime", "home", "nature", "animals"),
    ("home", "food", "farm", "clothes", "vehicles", "fruit"),
    ("playtime", "animals", "fruit", "nature", "clothes", "food"),
    ("nature", "farm", "food", "vehicles", "fruit", "animals"),
    ("food", "nature", "clothes", "animals", "playtime", "fruit"),
    ("sea", "home", "animals", "fruit", "farm", "food"),
    ("fruit", "vehicles", "nature", "playtime", "food", "animals"),
    ("clothes", "playtime", "sea", "farm", "nature", "food"),
)


class ThemedDay(NamedTuple):
    theme: str
    pairs: int


def themed_day(day: date) -> ThemedDay | None:
    """A day's theme and size. Sundays have none, and nor do the days before the themes began."""
    week, weekday = divmod(day.toordinal() - _FIRST_MONDAY.toordinal(), 7)
    if week < 0 or weekday >= len(_PAIRS):
        return None
    return ThemedDay(_WEEKS[week % len(_WEEKS)][weekday], _PAIRS[weekday])
