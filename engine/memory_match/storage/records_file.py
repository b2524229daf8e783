"""Records as a file to export and import."""

from collections.abc import Iterable, Mapping

from memory_match.decks.deck import MAX_CHARACTERS
from memory_match.decks.text import tidy
from memory_match.errors import Refusal
from memory_match.schema import conforms
from memory_match.storage.progress_file import DeckProgress, from_fields, to_fields
from memory_match.storage.records import Record, checked, points_from_lead
from memory_match.versioned import Fields, Format, Newer, Unreadable, expect, require

MAX_MEGABYTES = 50
_KIND = "memory-match-records"
_FIELDS = ["lost_to_memory" if name == "mistakes" else name for name in Record._fields]


def _add_points(fields: Fields) -> Fields:
    for game in expect(fields.get("games"), list):
        if isinstance(game, dict):
            game["points"] = points_from_lead(game.get("pairs"), game.get("mode"), game.get("lead"))
    return fields


_FORMAT = Format(_add_points)


def write(
    records: Iterable[Record], titles: Mapping[str, str], learning: Iterable[DeckProgress]
) -> str:
    games = [dict(zip(_FIELDS, record, strict=True)) for record in records]
    decks = list(map(to_fields, learning))
    return _FORMAT.write({"kind": _KIND, "titles": titles, "games": games, "learning": decks})


def read(text: str) -> tuple[list[Record], dict[str, str], list[DeckProgress]]:
    """The games, their decks' titles by id, and the progress in Learn."""
    try:
        fields = _FORMAT.read(text)
        require(fields.get("kind") == _KIND)
        games, titles = expect(fields.get("games"), list), fields.get("titles", {})
        require(conforms(titles, dict[str, str]))
        decks = expect(fields.get("learning", []), list)
        learning = [from_fields(expect(deck, dict)) for deck in decks]
    except Newer as error:
        raise Refusal("file_newer") from error
    except Unreadable as error:
        raise Refusal("not_a_records_file") from error
    records = []
    for number, game in enumerate(games, 1):
        try:
            records.append(checked(list(map(expect(game, dict).get, _FIELDS))))
        except Unreadable as error:
            raise Refusal("record_damaged", place=number) from error
    titles = {deck: tidy(title[:MAX_CHARACTERS]) for deck, title in titles.items()}
    return records, titles, learning
