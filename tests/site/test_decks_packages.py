"""Anki's and H5P's packages. `packages/write_anki.py` wrote the Anki ones with Anki's library."""

import io
import json
import sqlite3
import wave
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
import zstandard
from PIL import Image

from memory_match.decks.importing.reading import Reading
from memory_match.errors import Refusal
from memory_match_site.decks import archive, read_deck
from memory_match_site.decks.options import Options
from memory_match_site.messages import explain

PACKAGES = Path(__file__).parent / "packages"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def members(name):
    with ZipFile(PACKAGES / f"{name}.apkg") as file:
        return {member: file.read(member) for member in file.namelist()}


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return path


def edited(folder, script):
    """The oldest package, after running SQL on its collection."""
    files, collection = members("anki2"), folder / "collection"
    collection.write_bytes(files["collection.anki2"])
    with closing(sqlite3.connect(collection)) as database:
        database.executescript(script)
    return zipped(folder / "edited.apkg", files | {"collection.anki2": collection.read_bytes()})


def colours(built, side=0):
    """Each picture's colour, with every channel rounded to off or on."""
    keys = [pair[side].picture for pair in built.deck.pairs if pair[side].picture]
    pixels = [Image.open(io.BytesIO(built.pictures[key])).getpixel((4, 4)) for key in keys]
    return [tuple(255 * (level > 127) for level in pixel[:3]) for pixel in pixels]


def tenths(built):
    """The length of each card's sound, in tenths of a second, by the card's text."""
    lengths = {}
    for face in (face for pair in built.deck.pairs for face in pair if face.sound):
        with wave.open(io.BytesIO(built.sounds[face.sound])) as sound:
            lengths[face.text] = round(10 * sound.getnframes() / sound.getframerate())
    return lengths


def texts(built):
    return [[face.text for face in pair] for pair in built.deck.pairs]


@pytest.mark.parametrize("version", ["anki2", "anki21", "anki21b"])
def test_each_version_of_an_anki_package_gives_the_same_deck(version, capsys):
    assert max(name for name in members(version) if "." in name) == f"collection.{version}"
    built = read_deck(PACKAGES / f"{version}.apkg")
    assert built.deck.title == "Unit 1"
    assert texts(built) == [
        ["dog", "perro"],
        ["CO₂ & air", "uno\ndos"],
        ["A red square", "rojo"],
        ["green leaf", "verde"],
        ["Blue", "azul"],
        ["owl", "búho"],
    ]
    assert colours(built) == [RED, GREEN, BLUE]
    assert tenths(built) == {"perro": 1}
    assert built.deck.aids.sound_only == (False, False)
    notes = capsys.readouterr().out
    assert "Row 6 has only “half”" in notes
    assert "Left out 1 note of the type “Cloze”, starting with “El {{c1::gato}} duerme”" in notes
    assert "Left out 2 notes of the type “Capitals”, starting with “Peru”" in notes


def test_columns_choose_the_note_type_that_has_those_fields(check):
    checked = check(PACKAGES / "anki21b.apkg", "--columns", "capital,country")
    assert checked.pairs == [["Lima", "Peru"], ["Santiago", "Chile"]]
    assert "Left out 6 notes of the type “Basic”" in checked.notes


def test_a_note_type_with_three_likely_fields_is_asked_about(check):
    refusal = check(PACKAGES / "verbs.apkg").refusal
    assert "“Participle”, “gone”" in refusal
    assert "--columns" in refusal


def test_a_note_that_looks_like_labels_is_still_a_note(tmp_path, check):
    path = edited(tmp_path, "UPDATE notes SET flds = replace(flds, 'Peru', 'Term')")
    assert check(path, "--columns", "Country").pairs == [["Term", "Term"], ["Chile", "Chile"]]
    script = """
        UPDATE col SET models = replace(replace(models, 'Country', 'Aa'), '"Capital"', '"Bb"');
        UPDATE notes SET flds = replace(replace(flds, 'Peru', 'Term'), 'Lima', 'Definition');
    """
    checked = check(edited(tmp_path, script), "--columns", "Aa,Bb")
    assert checked.pairs == [["Term", "Definition"], ["Chile", "Santiago"]]


def test_a_long_note_is_left_out_by_its_number(tmp_path, check):
    checked = check(
        edited(tmp_path, "UPDATE notes SET flds = replace(flds, 'dos', hex(zeroblob(200)))")
    )
    assert len(checked.pairs) == 5
    assert "Row 2 " in checked.notes


def test_the_chosen_fields_are_read_and_a_deck_with_no_name_takes_the_files(check):
    checked = check(PACKAGES / "verbs.apkg", "--columns", "Base,3")
    assert checked[:2] == ("verbs", [["go", "gone"], ["see", "seen"], ["eat", "eaten"]])


def test_a_sound_in_its_own_field_joins_the_card_that_anki_asks_it_with(capsys):
    built = read_deck(PACKAGES / "sound-field.apkg")
    assert texts(built) == [["perro", "dog"], ["búho", "owl"], ["gato", "cat"]]
    assert built.deck.languages == ("es", "en")
    assert tenths(built) == {"perro": 1, "búho": 2}
    assert "Left out a sound, and kept its card. “speech.wav”" in capsys.readouterr().out


def test_a_card_that_is_only_a_sound_cannot_do_without_it():
    with pytest.raises(Refusal) as refused:
        read_deck(PACKAGES / "sound-field.apkg", Options(Reading(columns=("Audio", "English"))))
    assert "“speech.wav”" in explain(refused.value)


def test_a_question_that_is_asked_of_every_picture_gives_way_to_the_pictures():
    assert colours(read_deck(PACKAGES / "prompts.apkg")) == [RED, BLUE]


def test_a_note_whose_picture_is_missing_is_left_out(tmp_path, check):
    checked = check(edited(tmp_path, "UPDATE notes SET flds = replace(flds, 'red.png', 'x.png')"))
    assert [back for _, back in checked.pairs] == ["perro", "uno\ndos", "verde", "azul", "búho"]
    assert "“x.png”" in checked.notes
    assert "row 3 had a blank card" in checked.notes


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("cloze", [], "“cloze.apkg” holds only cloze notes"),
        ("no-media", [], "“red.png” and “blue.svg”. Export it again with its media."),
        ("verbs", ["--columns", "Base,Future"], "“Future”"),
        ("verbs", ["--html"], "--html does not apply to an Anki package"),
    ],
)
def test_an_anki_package_that_makes_no_deck_says_why(check, name, options, message):
    assert message in check(PACKAGES / f"{name}.apkg", *options).refusal


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"collection.anki21b": None}, "damaged"),
        ({"collection.anki21b": b"not zstd"}, "damaged"),
        ({"collection.anki21b": zstandard.compress(b"not a database" * 99)}, "damaged"),
        ({"media": zstandard.compress(b"\xff")}, "damaged"),
        ({"meta": b"\x08\x04"}, "is in a newer format"),
    ],
)
def test_a_faulty_new_package_never_falls_back_on_its_placeholder(
    tmp_path, check, changes, message
):
    files = {name: content for name, content in (members("anki21b") | changes).items() if content}
    assert message in check(zipped(tmp_path / "a.apkg", files)).refusal


@pytest.mark.parametrize(("name", "program"), [("a.apkg", "Anki"), ("a.h5p", "H5P")])
def test_another_kind_of_file_is_refused(tmp_path, check, name, program):
    message = f"“{name}” is not an {program} package"
    (tmp_path / name).write_text("dog,perro")
    assert message in check(tmp_path / name).refusal
    assert message in check(zipped(tmp_path / name, {"list.csv": "dog,perro"})).refusal


COUNT = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n {})"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("DELETE FROM notes", "holds no notes"),
        (
            COUNT.format("LIMIT 20001")
            + "INSERT INTO notes SELECT id, id, 0, 0, 0, '', '', '', 0, 0, '' FROM n",
            "more than 20,000 notes",
        ),
        ("UPDATE notes SET flds = hex(zeroblob(600000))", "more than 10 MB of text"),
        (
            f"DROP TABLE notes; CREATE VIEW notes AS {COUNT.format('')} SELECT id AS flds FROM n",
            "damaged",
        ),
    ],
    ids=["empty", "notes", "text", "endless"],
)
def test_a_collection_past_a_limit_is_refused(tmp_path, check, script, message):
    assert message in check(edited(tmp_path, script)).refusal


def test_the_unpacked_size_counts_both_kinds_of_compression(tmp_path, check, monkeypatch):
    monkeypatch.setattr(archive, "MAX_UNPACKED_MEGABYTES", 1)
    zeros = bytes(600_000)
    for files in (
        members("anki21") | {"collection.anki21": zeros * 2},
        members("anki21b") | {"collection.anki21b": zstandard.compress(zeros * 2)},
        members("prompts") | dict.fromkeys("01", zstandard.compress(zeros)),
    ):
        assert "unpacks to more than 1 MB" in check(zipped(tmp_path / "a.apkg", files)).refusal
    assert "damaged" in check(zipped(tmp_path / "a.apkg", members("anki21"), ZIP_BZIP2)).refusal


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def tone(length):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((b"\0\x20" * 4 + b"\0\xe0" * 4) * 100 * length)
    return file.getvalue()


def image(name):
    return {"path": f"images/{name}.png", "mime": "image/png", "copyright": {"license": "U"}}


def audio(name):
    return [{"path": f"audios/{name}.wav", "mime": "audio/wav"}]


@pytest.fixture
def h5p(tmp_path):
    def write(library, content, files=()):
        about = {"title": "Cats &amp; dogs", "mainLibrary": f"H5P.{library}", "language": "und"}
        return zipped(
            tmp_path / "game.h5p",
            {
                "h5p.json": json.dumps(about),
                "content/content.json": json.dumps(content),
                "content/images/red.png": png(RED),
                "content/images/green.png": png(GREEN),
                "content/images/blue.png": png(BLUE),
                "content/audios/one.wav": tone(1),
                "content/audios/two.wav": tone(2),
                **dict(files),
            },
        )

    return write


def test_a_memory_game_keeps_its_pictures_alt_texts_and_sounds(h5p):
    cards = [
        {"image": image("red"), "imageAlt": "It&#039;s <red>", "audio": audio("one")},
        [],
        {
            "image": {"path": "images/green.png#tmp"},
            "imageAlt": "Green",
            "match": image("blue"),
            "matchAlt": "Blue",
            "matchAudio": audio("two"),
        },
    ]
    built = read_deck(h5p("MemoryGame", {"cards": cards}))
    assert built.deck.title == "Cats & dogs"
    assert texts(built) == [["It's <red>", "It's <red>"], ["Green", "Blue"]]
    assert (colours(built), colours(built, 1)) == ([RED, GREEN], [RED, BLUE])
    assert tenths(built) == {"It's <red>": 1, "Blue": 2}
    assert built.deck.aids.sound_only == (False, False)


def test_a_match_that_is_only_a_sound_shows_nothing(h5p):
    cards = [
        {"image": image("red"), "imageAlt": "Red", "matchAudio": audio("one"), "matchAlt": "rojo"},
        {"image": image("blue"), "imageAlt": "Blue", "matchAudio": audio("two")},
    ]
    built = read_deck(h5p("MemoryGame", {"cards": cards}))
    assert tenths(built) == {"rojo": 1, "two": 2}
    assert built.deck.aids.sound_only == (False, True)


def test_the_first_memory_games_were_lists_of_pictures(h5p):
    built = read_deck(h5p("MemoryGame", {"cards": [image("red"), image("blue")]}))
    assert colours(built) == colours(built, 1) == [RED, BLUE]


DIALOGS = [
    {"text": '<p style="text-align: center;">red</p>\n', "answer": "<p>rojo&nbsp;</p>\n"}
    | {"image": image("red"), "imageAltText": "A square", "audio": audio("one"), "tips": []},
    {"answer": "<p>verde</p>", "image": image("green"), "imageAltText": "Grass"},
    {"text": "<p>blue</p>", "image": image("blue"), "imageAltText": "Sky"},
    {"text": "<p>half</p>"},
]


def test_dialog_cards_pair_the_text_with_the_answer_or_else_the_image(h5p, capsys):
    built = read_deck(h5p("Dialogcards", {"dialogs": DIALOGS}))
    assert texts(built) == [["red", "rojo"], ["Grass", "verde"], ["blue", "Sky"]]
    assert (colours(built), colours(built, 1), tenths(built)) == ([GREEN], [BLUE], {"red": 1})
    notes = capsys.readouterr().out
    assert "Row 4 has only “half”" in notes
    assert "not the picture beside them, in row 1." in notes


def test_a_word_with_two_pictures_stays_a_word(h5p, check):
    dialogs = [
        {"text": "bat", "answer": "bate", "image": image("red")},
        {"text": "bat", "answer": "murciélago", "image": image("blue")},
        {"text": "dog", "answer": "perro"},
    ]
    pairs = check(h5p("Dialogcards", {"dialogs": dialogs})).pairs
    assert [front for front, _ in pairs] == ["bat", "bat", "dog"]


def test_columns_choose_the_images_of_dialog_cards(h5p, check):
    checked = check(h5p("Dialogcards", {"dialogs": DIALOGS}), "--columns", "Image,Answer")
    assert checked.pairs == [["A square", "rojo"], ["Grass", "verde"]]


@pytest.mark.parametrize(
    ("library", "content", "message"),
    [
        ("CoursePresentation", {}, "“game.h5p” is of the type H5P.CoursePresentation."),
        ("MemoryGame", {"cards": 3}, "damaged"),
        ("MemoryGame", {"cards": [{"image": "red.png"}]}, "damaged"),
        ("Dialogcards", {"dialogs": [{}] * 20_001}, "more than 20,000 notes or cards"),
    ],
)
def test_an_h5p_file_that_makes_no_deck_says_why(h5p, check, library, content, message):
    assert message in check(h5p(library, content)).refusal


def test_a_path_in_a_package_never_reaches_the_disk(h5p, tmp_path, check):
    private = tmp_path / "private.png"
    private.write_bytes(png(GREEN))
    paths = ["images/red.png", "../../escaped.png", "../private.png", str(private)]
    cards = [{"image": {"path": path}} for path in paths]
    game = h5p("MemoryGame", {"cards": cards}, {"content/../../escaped.png": png(BLUE)})
    assert check(game).pairs == [["red", "red"], ["escaped", "escaped"]]
    assert not list(tmp_path.parent.glob("escaped.png")) + list(tmp_path.rglob("escaped.png"))
