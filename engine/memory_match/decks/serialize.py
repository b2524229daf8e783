"""A deck as stored data, as a file, and inside a link."""

import binascii
import zlib
from collections.abc import Collection
from typing import Any

from memory_match import versioned
from memory_match.decks.deck import Deck, Face, Row, make_deck
from memory_match.errors import Refusal
from memory_match.versioned import Newer, Unreadable, expect, require

FILE_KIND = "memory-match-deck"
MAX_FILE_MEGABYTES = 200
MAX_LINK_CHARACTERS = 8000
_MAX_UNPACKED_BYTES = 2_000_000
_PICTURE_TYPES = ("data:image/jpeg;base64,", "data:image/png;base64,", "data:image/webp;base64,")


def to_fields(deck: Deck) -> dict[str, Any]:
    pairs = [
        [_stored(first)] if first == second else [_stored(first), _stored(second)]
        for first, second in deck.pairs
    ]
    return {"title": deck.title, "languages": list(deck.languages), "pairs": pairs}


def from_fields(fields: dict[str, Any]) -> Deck:
    languages = [expect(tag, str) for tag in expect(fields.get("languages"), list)]
    require(len(languages) == 2)
    rows = []
    for number, pair in enumerate(expect(fields.get("pairs"), list), 1):
        require(len(expect(pair, list)) in {1, 2})
        rows.append(Row(number, _face(pair[0]), _face(pair[-1])))
    return make_deck(expect(fields.get("title"), str), rows, languages)


def to_file(deck: Deck, pictures: dict[str, str]) -> str:
    return versioned.write(kind=FILE_KIND, **to_fields(deck), pictures=pictures)


def from_file(text: str) -> tuple[Deck, dict[str, str]]:
    """A deck, and each of its pictures as a data URL."""
    try:
        fields = versioned.read(text)
        require(fields.get("kind") == FILE_KIND)
        deck = from_fields(fields)
        given = expect(fields.get("pictures"), dict)
    except Newer as error:
        raise Refusal("file_newer") from error
    except Unreadable as error:
        raise Refusal("not_a_deck_file") from error
    # Anything but embedded data could make the page ask for another address.
    check_pictures(deck, {name for name in given if str(given[name]).startswith(_PICTURE_TYPES)})
    return deck, {picture: given[picture] for picture in sorted(deck.pictures)}


def check_pictures(deck: Deck, on_hand: Collection[str]) -> None:
    for number, pair in enumerate(deck.pairs, 1):
        if any(face.picture and face.picture not in on_hand for face in pair):
            raise Refusal("row_picture_missing", place=number)


def to_link(deck: Deck) -> str | None:
    """The deck in characters safe for an address; None if it has pictures or is too long."""
    if deck.pictures:
        return None
    packed = zlib.compress(versioned.write(**to_fields(deck)).encode(), 9)
    # Unpadded base64url, which chat apps leave whole.
    text = binascii.b2a_base64(packed, newline=False).decode()
    text = text.rstrip("=").replace("+", "-").replace("/", "_")
    return text if len(text) <= MAX_LINK_CHARACTERS else None


def from_link(text: str) -> Deck:
    if len(text) > MAX_LINK_CHARACTERS:
        raise Refusal("link_too_long", max=MAX_LINK_CHARACTERS)
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(text.replace("-", "+").replace("_", "/") + "==")
        unpacked = unpacker.decompress(packed, _MAX_UNPACKED_BYTES)
        require(unpacker.eof)
        deck = from_fields(versioned.read(unpacked.decode()))
        require(not deck.pictures)
    except Newer as error:
        raise Refusal("link_newer") from error
    except (ValueError, zlib.error, Unreadable) as error:
        raise Refusal("link_cards") from error
    return deck


def _stored(face: Face) -> str | dict[str, str]:
    return {"text": face.text, "picture": face.picture} if face.picture else face.text


def _face(given: object) -> Face:
    if isinstance(given, dict):
        return Face(expect(given.get("text"), str), expect(given.get("picture"), str))
    return Face(expect(given, str))
