"""Finding the card that a file is named after.

A file's name often lacks the card's capitals, accents or punctuation, and may end in the number
that a computer gives to a second file of the same name.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from memory_match.decks.text import tidy, visible

_ACCENTS = "[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670]"
"""The marks that Latin, Greek, Cyrillic, Hebrew and Arabic are often written without.

The marks of other scripts are their vowels, and stay.
"""
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "œ": "oe", "æ": "ae"},
)
_COPY_NUMBER = r" ?\((\d{1,3})\)$| ([2-9]|[1-9]\d)$"
"""Windows and browsers write "perro (2)", and a Mac writes "perro 2"."""
_SAME_WORDS = 2
"""Up to this distance, a name differs only in its capitals and in what stands between its words."""


class Match(NamedTuple):
    texts: set[str]
    """The cards that are closest to the name. If there are several, the name is ambiguous."""
    distance: int = 0
    """0 if the name is exact, and more the more of it had to be ignored."""
    copy: int = 0
    """The 2 of "perro (2)"."""

    @property
    def is_sure(self) -> bool:
        """Whether the name spells the card's words. "si" may be another word than "sí"."""
        return self.distance <= _SAME_WORDS


class CardNames:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts: dict[tuple[int, str], set[str]] = {}
        for text in set(texts):
            for distance, spelling in enumerate(_spellings(text)):
                if spelling:
                    self._texts.setdefault((distance, spelling), set()).add(tidy(text))

    def match(self, name: str) -> Match:
        """`name` has no extension. The texts that are found are tidy."""
        numbered = re.search(_COPY_NUMBER, name)
        whole = self._closest(name)
        if whole.texts or not numbered:
            return whole
        return self._closest(name[: numbered.start()])._replace(
            copy=int(numbered[1] or numbered[2])
        )

    def _closest(self, name: str) -> Match:
        for distance, spelling in enumerate(_spellings(name)):
            if texts := self._texts.get((distance, spelling)):
                return Match(texts, distance)
        return Match(set())


def _spellings(text: str) -> list[str]:
    """The text itself, and then without its case, its punctuation, its gaps and its accents."""
    exact = tidy(text)
    caseless = visible(exact).casefold()
    spaced = "".join(" " if unicodedata.category(each)[0] == "P" else each for each in caseless)
    words = " ".join(spaced.split())
    # A gap between digits stays, so that 1/2 is not taken for 12.
    bare = re.sub(r"(?<!\d) | (?!\d)", "", words)
    plain = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", bare[:1000]))
    return [exact, caseless, words, bare, plain.translate(_PLAIN_LETTERS)]
