"""What makes a valid deck, whether it was typed, pasted, linked or built."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from memory_match.decks.text import digest, is_digest, tidy, tidy_lines, visible
from memory_match.errors import Refusal, excerpt
from memory_match.rules.boards import MAX_BOARD_PAIRS, MIN_PAIRS, PLAYABLE_PAIRS, STANDARD_PAIRS

MAX_PAIRS = 1000
MAX_CHARACTERS = 200
MAX_MEGAPIXELS = 100
PICTURE_PIXELS = 640
"""The longer side of a picture once it is scaled down."""
_SELECTION_PAIRS = 12

FaceKind = Literal["shape", "text", "picture"]


class Face(NamedTuple):
    text: str
    """What the card says or, for a picture, its description."""
    picture: str = ""
    """The `digest` that names the picture."""
    drawn: bool = False
    """Whether `text` names one of the game's own drawings."""

    @property
    def kind(self) -> FaceKind:
        if self.drawn:
            return "shape"
        return "picture" if self.picture else "text"


class Row(NamedTuple):
    """One pair as it was given. `place` is a row number or a file name, for messages."""

    place: int | str
    first: Face
    second: Face


class Deck(NamedTuple):
    id: str
    """Stays the same through every edit, and on every device that the deck is sent to."""
    revision: str
    """Changes when pairs move, so that a saved game never resumes onto other cards."""
    title: str
    pairs: tuple[tuple[Face, Face], ...]
    languages: tuple[str, str] = ("", "")
    edited: int = 0
    """Milliseconds since 1970, or 0 if not known."""

    def same_content(self, other: "Deck") -> bool:
        return (self.title, self.pairs, self.languages) == (
            other.title,
            other.pairs,
            other.languages,
        )

    def succeeding(self, old: "Deck") -> "Deck":
        """This deck as a new version of another. Games go on if each pair keeps a face in place."""
        in_place = len(self.pairs) == len(old.pairs) and all(
            set(map(_content, new_pair)) & set(map(_content, old_pair))
            for new_pair, old_pair in zip(self.pairs, old.pairs, strict=True)
        )
        return self._replace(id=old.id, revision=old.revision if in_place else self.revision)

    @property
    def drawn(self) -> bool:
        return self.pairs[0][0].drawn

    @property
    def max_pairs(self) -> int:
        return min(len(self.pairs), MAX_BOARD_PAIRS)

    @property
    def sizes(self) -> range:
        """The boards that it can fill, in pairs."""
        return range(MIN_PAIRS, self.max_pairs + 1)

    @property
    def default_pairs(self) -> int:
        if self.drawn:
            return STANDARD_PAIRS[0]
        return len(self.pairs) if len(self.pairs) in PLAYABLE_PAIRS else _SELECTION_PAIRS

    @property
    def longest_text(self) -> int:
        return max(
            len(face.text) if face.kind == "text" else 0 for pair in self.pairs for face in pair
        )

    @property
    def pictures(self) -> set[str]:
        return {face.picture for pair in self.pairs for face in pair if face.picture}


def make_deck(title: str, rows: Iterable[Row], languages: Sequence[str] = ("", "")) -> Deck:
    """Tidy and check a deck. Blank rows are passed over; twins give the same face twice.

    Its id is made from its cards, which suits a deck that came without one.
    """
    pairs: list[tuple[Face, Face]] = []
    places: dict[str, int | str] = {}
    for place, *given in rows:
        first, second = (Face(tidy_lines(face.text), face.picture) for face in given)
        if not any((*first, *second)):
            continue
        check_pair_count(len(pairs) + 1)
        for face in (first, second):
            _check_face(face, place)
            if _look(face) in places:
                raise _repeated(face, place, places[_look(face)])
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
    revision = digest(cards.encode())
    return Deck(revision, revision, title, tuple(pairs), (left, right))


def check_pair_count(count: int) -> None:
    if count > MAX_PAIRS:
        raise Refusal("deck_too_large", max=MAX_PAIRS)


def check_picture_size(name: str, width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise Refusal("picture_too_large", name=name, max=MAX_MEGAPIXELS)


def _check_face(face: Face, place: int | str) -> None:
    from_file = isinstance(place, str)
    if face.picture and not is_digest(face.picture):
        raise Refusal("row_picture_missing", place=place)
    if not visible(face.text):
        if from_file:
            raise Refusal("file_undescribed", place=place)
        if face.picture:
            raise Refusal("row_undescribed", place=place)
        raise Refusal("row_half_filled", place=place)
    if len(face.text) > MAX_CHARACTERS:
        if from_file:
            raise Refusal("file_text_too_long", place=place, max=MAX_CHARACTERS)
        raise Refusal("row_text_too_long", place=place, max=MAX_CHARACTERS)


def _repeated(face: Face, place: int | str, other: int | str) -> Refusal:
    if isinstance(place, str):
        return Refusal("file_same_face", place=place, other=other)
    return Refusal("row_same_face", place=place, other=other, text=excerpt(face.text))


def _content(face: Face) -> str:
    return "\t" + face.picture if face.picture else face.text


def _look(face: Face) -> str:
    """Equal for faces that a player cannot tell apart."""
    return visible(_content(face))


def _language(tag: str) -> str:
    tag = tag.strip().replace("_", "-")
    if tag and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", tag):
        raise Refusal("language", value=excerpt(tag))
    return tag
