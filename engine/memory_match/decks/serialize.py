"""A deck as stored data, as a file, and inside a link."""

import binascii
import re
import zlib
from collections.abc import Collection, Mapping
from functools import lru_cache

from memory_match.decks.deck import NO_AIDS, Aids, Deck, Face, Row, make_deck
from memory_match.decks.text import is_digest
from memory_match.errors import Refusal
from memory_match.schema import conforms
from memory_match.versioned import Fields, Format, Newer, Unreadable, build, expect, require

MAX_FILE_MEGABYTES = 400
MAX_FILE_CHARACTERS = 10_000_000
"""This limit does not count the media, which the page takes out before the engine sees a file."""
MAX_LINK_CHARACTERS = 8000
_MAX_UNPACKED_BYTES = 2_000_000
_MAX_TIME = 10**15
_FILE_KIND = "memory-match-deck"
_FORMAT = Format()


def to_text(deck: Deck, **more: object) -> str:
    pairs = [
        [_stored(first)] if first == second else [_stored(first), _stored(second)]
        for first, second in deck.pairs
    ]
    about = {"id": deck.id, "edited": deck.edited, "title": deck.title}
    if deck.aids != NO_AIDS:
        more["aids"] = deck.aids._asdict()
    return _FORMAT.write({**more, **about, "languages": deck.languages, "pairs": pairs})


def from_text(text: str) -> Deck:
    return _from_fields(_FORMAT.read(text))


def to_file(deck: Deck) -> str:
    """The text of a deck file, to which the page then adds the pictures and sounds."""
    return to_text(deck, kind=_FILE_KIND)


def from_file(text: str) -> Deck:
    try:
        fields = _FORMAT.read(text)
        require(fields.get("kind") == _FILE_KIND)
        return _from_fields(fields)
    except Newer as error:
        raise Refusal("file_newer") from error
    except Unreadable as error:
        raise Refusal("not_a_deck_file") from error


def check_media(deck: Deck, on_hand: Collection[str]) -> None:
    for number, pair in enumerate(deck.pairs, 1):
        if any(face.picture and face.picture not in on_hand for face in pair):
            raise Refusal("row_picture_missing", place=number)
        if any(face.sound and face.sound not in on_hand for face in pair):
            raise Refusal("row_sound_missing", place=number)


def check_fits_a_file(deck: Deck, media_bytes: Mapping[str, int]) -> None:
    """Refuse to store a deck that would be too large to export and import again."""
    in_base64 = sum(media_bytes[name] for name in deck.media) * 4 / 3
    check_file_bytes(in_base64 + MAX_FILE_CHARACTERS)


def check_file_bytes(size: float) -> None:
    if size > MAX_FILE_MEGABYTES * 10**6:
        raise Refusal("deck_file_too_large", max=MAX_FILE_MEGABYTES)


@lru_cache(maxsize=1)
def to_link(deck: Deck) -> str | None:
    """The deck in characters safe for an address; None if it has media or is too long."""
    if len(deck.pairs) > MAX_LINK_CHARACTERS // 2 or deck.media:
        return None
    packed = zlib.compress(to_text(deck).encode(), 9)
    # The encoding is base64url without padding, which chat apps leave intact.
    text = binascii.b2a_base64(packed, newline=False).decode()
    text = text.rstrip("=").replace("+", "-").replace("/", "_")
    return text if len(text) <= MAX_LINK_CHARACTERS else None


def from_link(text: str) -> Deck:
    if len(text) > MAX_LINK_CHARACTERS:
        raise Refusal("link_too_long", max=MAX_LINK_CHARACTERS)
    unpacker = zlib.decompressobj()
    # Some sites drop a link's final underscores. Any that are added in excess are never unpacked.
    text = re.sub(r"\s", "", text)
    text += "_" * (4 + -len(text) % 4)
    try:
        packed = binascii.a2b_base64(text.replace("-", "+").replace("_", "/"))
        unpacked = unpacker.decompress(packed, _MAX_UNPACKED_BYTES)
        require(unpacker.eof)
        deck = from_text(unpacked.decode())
        require(not deck.media)
    except Newer as error:
        raise Refusal("link_newer") from error
    except (ValueError, zlib.error, Unreadable) as error:
        raise Refusal("link_cards") from error
    return deck


def _from_fields(fields: Fields) -> Deck:
    languages = [expect(tag, str) for tag in expect(fields.get("languages"), list)]
    require(len(languages) == 2)
    rows = []
    for number, pair in enumerate(expect(fields.get("pairs"), list), 1):
        require(len(expect(pair, list)) in {1, 2})
        rows.append(Row(number, _face(pair[0]), _face(pair[-1])))
    deck = make_deck(expect(fields.get("title"), str), rows, languages, _aids(fields))
    deck_id, edited = expect(fields.get("id", deck.id), str), expect(fields.get("edited", 0), int)
    require(is_digest(deck_id) and 0 <= edited < _MAX_TIME)
    return deck._replace(id=deck_id, edited=edited)


def _aids(fields: Fields) -> Aids:
    given = expect(fields.get("aids", {}), dict)
    spoken, sound_only = (given.get(name, [False, False]) for name in ("spoken", "sound_only"))
    require(conforms([spoken, sound_only], list[tuple[bool, bool]]))
    aids: Aids = build(Aids, given, spoken=tuple(spoken), sound_only=tuple(sound_only))
    return aids


def _stored(face: Face) -> str | dict[str, str]:
    if face.sound:
        return {"text": face.text, "picture": face.picture, "sound": face.sound}
    return {"text": face.text, "picture": face.picture} if face.picture else face.text


def _face(given: object) -> Face:
    if isinstance(given, dict):
        text, picture = expect(given.get("text"), str), expect(given.get("picture"), str)
        return Face(text, picture, sound=expect(given.get("sound", ""), str))
    return Face(expect(given, str))
