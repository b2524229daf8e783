"""People's own decks, read from a folder of pictures or from a table."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from memory_match.decks.deck import Deck, Face, Row, make_deck
from memory_match_site import progress
from memory_match_site.decks.sources import Source, read_source

_EXAMPLES = Path(__file__).parent / "examples"


class BuiltDeck(NamedTuple):
    deck: Deck
    pictures: dict[str, bytes]
    """A WebP for each `Face.picture`."""


def read_deck(path: Path, *, header: bool | None = None, title: str = "") -> BuiltDeck:
    """Read and check a deck, and say what was read."""
    source = read_source(path, header)
    for note in source.notes:
        progress.say(note)
    built = _build(source, title.strip() or source.title)
    deck = built.deck
    progress.say(f"Read “{deck.title}”: {len(deck.pairs):,} pairs")
    progress.say(f"  First pair: {_describe(deck.pairs[0])}")
    progress.say(f"  Last pair: {_describe(deck.pairs[-1])}")
    return built


def example_decks() -> list[BuiltDeck]:
    sources = (read_source(path, None) for path in sorted(_EXAMPLES.glob("*.csv")))
    return [_build(source, source.title) for source in sources]


def _build(source: Source, title: str) -> BuiltDeck:
    # Checked before the slow work, so that an error in the last row is reported at once.
    deck = make_deck(title, source.rows, source.languages)
    if not source.files:
        return BuiltDeck(deck, {})
    from memory_match_site.decks import pictures  # noqa: PLC0415 - slow to import

    for file in source.files.values():
        pictures.check(file)
    # Files with the same pixels get the same name, so that `make_deck` refuses the duplicate.
    name_by_webp: dict[bytes, str] = {}
    renamed = {"": ""}  # a text face has no picture
    for name, file in progress.bar(source.files.items(), "Pictures"):
        renamed[name] = name_by_webp.setdefault(pictures.as_webp(file), name)
    rows = (
        Row(place, *(Face(face.text, renamed[face.picture]) for face in faces))
        for place, *faces in source.rows
    )
    deck = make_deck(title, rows, source.languages)
    return BuiltDeck(deck, {name: webp for webp, name in name_by_webp.items()})


def _describe(pair: Sequence[Face]) -> str:
    first, second = (f"{'picture ' if face.picture else ''}“{face.text}”" for face in pair)
    return f"{first} twice" if pair[0] == pair[1] else f"{first} and {second}"
