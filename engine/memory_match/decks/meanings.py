"""Finding cards that say the same thing, in another letter case or as another way to write a
number.

The dealer depends on this, and a deal number must always give the same board. So a change here may
only join cards that a player would take for a right answer.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from math import gcd

Value = tuple[int, int]
"""A numerator and a denominator in lowest terms. `fractions` is too slow to import at the start."""

_USUAL_MARKS = str.maketrans("−–⁄∕٪％٫٬\u2019", "--//%%.,'")  # noqa: RUF001
_MARKS = "+-−–/⁄∕%٪％.,٫٬'\u2019 "  # noqa: RUF001
_WITHOUT_MARKS = str.maketrans("", "", _MARKS)
_FRACTION = r"(?:(\d+) )?(\d+) ?/ ?(\d+)"
_DECIMAL = r"(\d*)([.,])(\d+)"
_GROUPED = r"(\d{1,3}([., '])\d{3}(?:\2\d{3})*|\d\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,](\d+))?"


def meanings_of(texts: Sequence[str]) -> list[str | Value]:
    """For each of a deck's cards, a key that is equal for cards that mean the same."""
    numerals = {text: _plain(text) for text in texts if _may_be_number(text)}
    decimal_marks = _decimal_marks(numerals.values())
    values = {text: _value(plain, decimal_marks) for text, plain in numerals.items()}
    return [values.get(text) or _caseless(text) for text in texts]


def alternatives_in(text: str) -> list[str]:
    """The answers that a card lists, as in "bonito, lindo". A sum or a fraction lists none."""
    parts = map(str.strip, re.split("[,;/،؛、，；／]", text))  # noqa: RUF001
    return [_caseless(part) for part in parts if any(map(str.isalpha, part))]


def _caseless(text: str) -> str:
    """Turkish has a dotted and a dotless i, each in both cases, which `casefold` does not know."""
    return text.replace("İ", "i").replace("\u0131", "i").casefold()


def _may_be_number(text: str) -> bool:
    digits = text.translate(_WITHOUT_MARKS)
    return not digits or digits.isnumeric()


def _plain(text: str) -> str:
    """Rewrite a number with ASCII digits and marks, and write 1½ as 1 1/2."""
    characters = []
    for character in text:
        if character.isdecimal():
            characters.append(str(int(character)))
        elif unicodedata.decomposition(character).startswith("<fraction>"):
            characters.append(" " + unicodedata.normalize("NFKC", character))
        else:
            characters.append(character)
    return " ".join("".join(characters).translate(_USUAL_MARKS).split())


def _decimal_marks(numerals: Iterable[str]) -> set[str]:
    """The decimal marks of the numbers in a deck that can only be decimals.

    They decide what an ambiguous number such as 1,250 means.
    """
    marks = set()
    for numeral in numerals:
        digits = numeral.strip("+-% ")
        decimal = not digits.isdecimal() and re.fullmatch(_DECIMAL, digits)
        if decimal and (digits.startswith("0") or not re.fullmatch(_GROUPED, digits)):
            marks.add(decimal[2])
    return marks


def _value(numeral: str, decimal_marks: set[str]) -> Value | None:
    sign = -1 if numeral.startswith("-") else 1
    unsigned = numeral[1:] if numeral.startswith(("+", "-")) else numeral
    # Turkish puts the percent sign first.
    digits = unsigned.removesuffix("%") if unsigned.endswith("%") else unsigned.removeprefix("%")
    numerator, denominator = _ratio(digits.strip(), decimal_marks)
    if not denominator:
        return None
    if digits != unsigned:
        denominator *= 100
    common = gcd(numerator, denominator)
    return sign * numerator // common, denominator // common


def _ratio(digits: str, decimal_marks: set[str]) -> Value:
    """The value of some digits, with a denominator of 0 if they are not a number.

    Digits with a leading zero, such as 007, are a code rather than a number.
    """
    if digits.isdecimal():
        return int(digits), int(digits == "0" or not digits.startswith("0"))
    if fraction := re.fullmatch(_FRACTION, digits):
        whole, above, below = (int(part or 0) for part in fraction.groups())
        return whole * below + above, below
    decimal = re.fullmatch(_DECIMAL, digits)
    if decimal and decimal[2] in decimal_marks:
        return int(decimal[1] + decimal[3]), 10 ** len(decimal[3])
    if grouped := re.fullmatch(_GROUPED, digits):
        return int("".join(filter(str.isdecimal, digits))), 10 ** len(grouped[3] or "")
    return 0, 0
