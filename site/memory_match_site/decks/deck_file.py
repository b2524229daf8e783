"""A deck that the page saved as a file."""

import json
import re
from base64 import b64decode
from pathlib import Path

from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row
from memory_match.decks.text import tidy
from memory_match.errors import Refusal, check_file_size
from memory_match_site.decks.files import shown_name
from memory_match_site.decks.source import Original, Originals, Source

_DATA_URL = r"data:(?:image/(?:jpeg|png|webp)|audio/wav);base64,"


def read_deck_file(path: Path) -> Source:
    name = shown_name(path)
    check_file_size(name, path.stat().st_size, serialize.MAX_FILE_MEGABYTES)
    try:
        fields = json.loads(path.read_bytes())
        media = dict(fields.pop("pictures", {})) | dict(fields.pop("sounds", {}))
        deck = serialize.from_file(json.dumps(fields))
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise Refusal("deck_file_unreadable", name=name) from error
    except Refusal as refusal:
        # The usual messages for these two refusals are written for the page, not a terminal.
        if refusal.code == "not_a_deck_file":
            raise Refusal("deck_file_unreadable", name=name) from refusal
        if refusal.code == "file_newer":
            raise Refusal("deck_file_newer", name=name) from refusal
        raise
    contents = {key: content for key in deck.media if (content := _bytes(media.pop(key, "")))}
    serialize.check_media(deck, contents)
    originals = Originals()

    def face(given: Face) -> Face:
        name, picture, sound = tidy(given.text), given.picture, given.sound
        return given._replace(
            picture=picture and originals.add_picture(Original(name, contents[picture])),
            sound=sound and originals.add_sound(Original(name, contents[sound])),
        )

    rows = [Row(number, *map(face, pair)) for number, pair in enumerate(deck.pairs, 1)]
    return Source(deck.title, rows, deck.languages, deck.aids, originals, [])


def _bytes(address: object) -> bytes:
    """Decode the data URL of a picture or a sound. Anything else gives empty bytes."""
    start = re.match(_DATA_URL, str(address))
    try:
        return b64decode(str(address)[start.end() :]) if start else b""
    except ValueError:
        return b""
