"""Making a deck from an H5P Memory Game or Dialog Cards.

Each type's fields are defined by the `semantics.json` of its library.
"""

import html
import json
from pathlib import Path
from typing import Any

from memory_match.decks.importing.markup import shown_text
from memory_match.decks.text import tidy, tidy_lines
from memory_match.errors import Refusal, excerpt
from memory_match_site.decks.archive import open_archive
from memory_match_site.decks.fields import (
    Field,
    Rows,
    as_source,
    card_fields,
    pictures_for_prompts,
    read_pairs,
)
from memory_match_site.decks.files import is_sound_name
from memory_match_site.decks.options import Options
from memory_match_site.decks.source import Source

_LISTS = {"H5P.MemoryGame": "cards", "H5P.Dialogcards": "dialogs"}
"""For each type that can be read, the key of its list of cards."""

Card = dict[str, Any]


def read_h5p(path: Path, options: Options) -> Source:
    with open_archive(path, "H5P") as archive:
        about = json.loads(archive.read_text("h5p.json"))
        library = about["mainLibrary"]
        if library not in _LISTS:
            raise Refusal("h5p_type", name=archive.name, type=excerpt(tidy(library)))
        cards = json.loads(archive.read_text("content/content.json"))[_LISTS[library]]
        archive.check_note_count(len(cards))
        # An untouched card is an empty object, which PHP writes as an empty list.
        cards = [card or {} for card in cards]
        columns = options.reading.columns
        rows: Rows
        if library == "H5P.MemoryGame":
            options.check_only((), "an H5P Memory Game")
            labels, rows = ["Image", "Match"], [_memory_pair(card) for card in cards]
        else:
            labels = ["Text", "Answer", "Image", "Audio"]
            rows = pictures_for_prompts([_dialog(card, apart=bool(columns)) for card in cards])
        table = read_pairs(labels, rows, card_fields(labels, rows, columns or ("1", "2")))

        def unpack(name: str) -> bytes | None:
            member = f"content/{name}"
            return archive.read(member) if member in archive.members else None

        title = tidy(_plain(about.get("title"))) or path.stem
        return as_source(title, table, rows, unpack, [])


def _memory_pair(card: Card) -> list[Field]:
    # In version 1.0 a card is just its picture. Old games have a description but no alt text.
    picture = _path(card.get("image", card))
    description = _plain(card.get("imageAlt") or card.get("description"))
    first = Field("", picture, _sound(card.get("audio")), description)
    match = Field(
        "", _path(card.get("match")), _sound(card.get("matchAudio")), _plain(card.get("matchAlt"))
    )
    return [first, match if match.picture or match.sound else first]


def _dialog(card: Card, *, apart: bool) -> list[Field]:
    """Return the text, answer, image and audio. Unless `apart`, the last two join the text."""
    text, answer = (tidy_lines(shown_text(card.get(key) or "")[0]) for key in ("text", "answer"))
    image = Field(picture=_path(card.get("image")), description=_plain(card.get("imageAltText")))
    audio = Field(sound=_sound(card.get("audio")))
    front = Field(text) if apart else image._replace(text=text, sound=audio.sound)
    if front.text and front.picture and not answer:
        return [front._replace(picture=""), image, image, audio]
    return [front, Field(answer), image, audio]


def _plain(text: str | None) -> str:
    """H5P escapes even the fields that hold no markup."""
    return html.unescape(text or "")


def _path(file: Card | None) -> str:
    """The editor adds "#tmp" to the path of a file that it has not saved yet."""
    return str((file or {}).get("path", "")).removesuffix("#tmp")


def _sound(files: list[Card] | None) -> str:
    """Choose among the formats that one sound is given in."""
    return max(map(_path, files or []), key=is_sound_name, default="")
