"""The numbers and bullets that begin the lines of a typed list, and are no part of its cards."""

import re
from itertools import pairwise

# A dash before a digit is a minus. A number before several tabs is a column of a table.
_BULLET = r"(?m)^ *(?:[•◦▪·*]|[-–](?! *\d))[ \t]+(?=\S)"
_NUMBER = r"(?m)^ *(\d{1,5})[.)](?: +|\t(?!.*\t))(?=\S)"


def without_markers(text: str) -> str:
    """Only if most lines have one, and numbers count up from 1: "3. Oktober" is a card."""
    filled = sum(bool(line.strip()) for line in text.split("\n"))
    numbers = map(int, re.findall(_NUMBER, text))
    counting = all(later in (1, earlier + 1) for earlier, later in pairwise([0, *numbers]))
    for marker in (_BULLET, _NUMBER) if counting else (_BULLET,):
        bare, count = re.subn(marker, "", text)
        if count > 1 and 2 * count >= filled:
            return bare
    return text
