"""What makes a valid deck, whether it was typed, pasted, linked or built."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memory_match.errors import Refusal, excerpt
from memory_match.rules.boards import MAX_BOARD_PAIRS, MIN_PAIRS, PLAYABLE_PAIRS, STANDARD_PAIRS

MAX_PAIRS = 1000
MAX_CHARACTERS = 200
MAX_MEGAPIXELS = 100
PICTURE_PIXELS = 640
"""The longer side of a picture once it is scaled down."""
_SELECTION_PAIRS = 12


class Face(NamedTuple):
    text: str
    """What the card says or, for a picture, its description."""
    picture: str = ""
    """The `digest` that names the picture."""


class Row(NamedTuple):
    """One pair as it was given. `place` is a row number or a file name, for messages."""

    place: int | str
    first: Face
    second: Face


class Deck(NamedTuple):
    id: str
    """Changes when any card does, so saves and records never pass to a changed deck."""
    title: str
    pairs: tuple[tuple[Face, Face], ...]
    languages: tuple[str, str] = ("", "")

    @property
    def max_pairs(self) -> int:
        return min(len(self.pairs), MAX_BOARD_PAIRS)

    @property
    def default_pairs(self) -> int:
        if self.id == SHAPES.id:
            return STANDARD_PAIRS[0]
        return len(self.pairs) if len(self.pairs) in PLAYABLE_PAIRS else _SELECTION_PAIRS

    @property
    def longest_text(self) -> int:
        return max(0 if face.picture else len(face.text) for pair in self.pairs for face in pair)

    @property
    def pictures(self) -> set[str]:
        return {face.picture for pair in self.pairs for face in pair if face.picture}


# Deals index into this order, so it is fixed for good.
SHAPE_NAMES = (
    *("star", "heart", "moon", "lightning", "cloud", "tree", "tulip", "cherries"),
    *("fish", "duck", "cat", "butterfly", "rabbit", "turtle", "house", "key"),
    *("anchor", "umbrella", "boat", "rocket", "crown", "bell", "note", "cup"),
)
SHAPES = Deck("shapes", "", tuple((Face(name),) * 2 for name in SHAPE_NAMES))


def make_deck(title: str, rows: Iterable[Row], languages: Sequence[str] = ("", "")) -> Deck:
    """Tidy and check a deck. Blank rows are passed over; twins give the same face twice."""
    pairs: list[tuple[Face, Face]] = []
    places: dict[str, int | str] = {}
    for place, *given in rows:
        first, second = (Face(tidy(face.text), face.picture) for face in given)
        if not any((*first, *second)):
            continue
        check_pair_count(len(pairs) + 1)
        for face in (first, second):
            _check_face(face, place)
            if _look(face) in places:
                raise _at(place, "same_face", text=excerpt(face.text), other=places[_look(face)])
        places[_look(first)] = places[_look(second)] = place
        pairs.append((first, second))
    if len(pairs) < MIN_PAIRS:
        raise Refusal("deck_too_small", min=MIN_PAIRS)
    title = tidy(title)
    if not title:
        raise Refusal("title_missing")
    if len(title) > MAX_CHARACTERS:
        raise Refusal("title_too_long", max=MAX_CHARACTERS)
    cards = "\n".join(_content(face) for pair in pairs for face in pair)
    left, right = map(_language, languages)
    return Deck(digest(cards.encode()), title, tuple(pairs), (left, right))


def check_pair_count(count: int) -> None:
    if count > MAX_PAIRS:
        raise Refusal("deck_too_large", max=MAX_PAIRS)


def check_picture_size(name: str, width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise Refusal("picture_too_large", name=name, max=MAX_MEGAPIXELS)


def digest(content: bytes) -> str:
    """A short name for some content. It tells decks apart; it is no defence against forgery."""
    return f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"


def is_digest(text: str) -> bool:
    return len(text) == len(digest(b"")) and not text.strip("0123456789abcdef")


def is_deck_id(text: str) -> bool:
    return text == SHAPES.id or is_digest(text)


def tidy(text: str) -> str:
    """One line, singly spaced, composed, and without the characters that only do harm."""
    words = " ".join(text.split())
    if not words.isprintable():
        harmful = "[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\ud800-\udfff\ufeff]"
        words = " ".join(re.sub(harmful, "", words).split())
    return unicodedata.normalize("NFC", words)


def _check_face(face: Face, place: int | str) -> None:
    if face.picture and not is_digest(face.picture):
        raise _at(place, "picture_missing")
    if not _visible(face.text):
        raise _at(place, "undescribed" if face.picture else "half_filled")
    if len(face.text) > MAX_CHARACTERS:
        raise _at(place, "text_too_long", max=MAX_CHARACTERS)


def _content(face: Face) -> str:
    return "\t" + face.picture if face.picture else face.text


def _look(face: Face) -> str:
    """Equal for faces that a player cannot tell apart."""
    return _visible(_content(face))


def _visible(text: str) -> str:
    if text.isprintable():
        return text
    # Joiners and tags stay: they change how emoji and some scripts are drawn.
    return re.sub("[\u00ad\u061c\u200e\u200f\u2060-\u2069]", "", text).strip("\u200c\u200d ")


def _language(tag: str) -> str:
    tag = tag.strip().replace("_", "-")
    if tag and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", tag):
        raise Refusal("language", value=excerpt(tag))
    return tag


def _at(place: int | str, problem: str, **facts: str | int) -> Refusal:
    kind = "row" if isinstance(place, int) else "file"
    return Refusal(f"{kind}_{problem}", place=place, **facts)
