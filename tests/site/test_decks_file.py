import base64
import io
import json

import pytest
from PIL import Image

from memory_match.decks import serialize
from memory_match.decks.deck import PICTURE_PIXELS, Face, Row, make_deck
from memory_match_site.decks import read_deck

PICTURE = "0123456789abcdef"


@pytest.fixture
def saved(tmp_path):
    """A deck file as the page writes it, with any fields changed."""
    png = io.BytesIO()
    Image.new("RGB", (1280, 1280), "red").save(png, "PNG")
    pictures = {PICTURE: "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()}
    rows = [Row(1, Face("Rex", PICTURE), Face("perro")), Row(2, Face("a\nb"), Face("a\nb"))]
    fields = json.loads(serialize.to_file(make_deck("Pets", rows, ("en", "es"))))

    def save(**changes):
        path = tmp_path / "mine.deck.json"
        path.write_text(json.dumps({**fields, "pictures": pictures, **changes}))
        return path

    return save


def test_a_deck_file_keeps_its_cards_and_its_pictures_are_converted(saved, check):
    assert check(saved())[:2] == ("Pets", [["Rex", "perro"], ["a\nb", "a\nb"]])
    built = read_deck(saved())
    assert built.deck.languages == ("en", "es")
    picture = Image.open(io.BytesIO(built.pictures[built.deck.pairs[0][0].picture]))
    assert (picture.format, picture.width) == ("WEBP", PICTURE_PIXELS)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": "other"}, "“mine.deck.json” is not a deck file"),
        ({"pictures": 3}, "“mine.deck.json” is not a deck file"),
        ({"format": 99}, "“mine.deck.json” was saved by a newer version"),
        ({"pictures": {}}, "Row 1 has a picture that is missing"),
        ({"pictures": {PICTURE: "dog.png"}}, "Row 1 has a picture that is missing"),
        ({"pictures": {PICTURE: "data:image/png;base64,AAAA"}}, "“Rex” can’t be read as a picture"),
    ],
)
def test_a_damaged_deck_file_is_named(saved, check, changes, message):
    assert check(saved(**changes)).refusal.startswith(message)


@pytest.mark.parametrize("text", ["", "[]", "3", '{"kind":', "[" * 5000], ids=range(5))
def test_other_json_is_no_deck_file(tmp_path, check, text):
    (tmp_path / "a.json").write_text(text)
    assert check(tmp_path / "a.json").refusal.startswith("“a.json” is not a deck file")
