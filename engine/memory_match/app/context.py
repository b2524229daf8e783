"""What the page tells the engine about now, since the engine has no clock and no dice."""

from typing import NamedTuple


class RequestContext(NamedTuple):
    time: int
    """Milliseconds since 1970."""
    date: int
    """The local date, as in 20270131."""
    utc_offset: int
    """Minutes east of UTC."""
    random: int
    """53 fresh random bits."""
