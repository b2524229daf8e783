"""Write the Anki packages in this folder, with Anki's own library.

The library is large, so it is not one of the project's tools. Today's cannot write the oldest
format, so run this twice, each time in an environment of its own:

    pip install pillow anki==26.9.3 && python write_anki.py
    pip install pillow anki==2.1.54 "protobuf<3.21" && python write_anki.py --oldest
"""

import io
import math
import struct
import sys
import tempfile
import wave
from contextlib import contextmanager
from pathlib import Path

import anki.collection
from anki.exporting import AnkiPackageExporter
from PIL import Image

HERE = Path(__file__).parent
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
SVG += b'<circle r="2" fill="blue"/></svg>'


def picture(colour, kind):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, kind)
    return file.getvalue()


def tone(tenths):
    """A sound whose length tells it from the others."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        cycle = struct.pack("<8h", *(round(9000 * math.sin(at * math.pi / 4)) for at in range(8)))
        sound.writeframes(cycle * 100 * tenths)
    return file.getvalue()


@contextmanager
def collection():
    with tempfile.TemporaryDirectory() as folder:
        made = anki.collection.Collection(f"{folder}/collection.anki2")
        for name, content in {
            "red.png": picture("#f00", "PNG"),
            "green leaf.gif": picture("#0f0", "GIF"),
            "blue.svg": SVG,
            "perro.wav": tone(1),
            "búho.wav": tone(2),
            "speech.wav": tone(110),
        }.items():
            made.media.write_data(name, content)
        yield made
        made.close()


def add(made, deck, kind, *notes):
    for fields in notes:
        note = made.new_note(made.models.by_name(kind))
        note.fields = list(fields)
        made.add_note(note, made.decks.id(deck))


def add_type(made, name, fields, question):
    kind = made.models.new(name)
    for field in fields:
        made.models.add_field(kind, made.models.new_field(field))
    template = made.models.new_template("Card 1")
    template.update(qfmt=question, afmt="".join(f"{{{{{field}}}}}" for field in fields))
    made.models.add_template(kind, template)
    made.models.add(kind)


def export(made, name, *, legacy=False, media=True):
    options = anki.collection.ExportAnkiPackageOptions(with_media=media, legacy=legacy)
    made.export_anki_package(out_path=str(HERE / f"{name}.apkg"), options=options, limit=None)


with collection() as made:
    add(
        made,
        "Spanish::Unit 1::Animals",
        "Basic",
        ("<b>dog</b>", "perro [sound:perro.wav]"),
        ("CO<sub>2</sub> &amp; air", "uno<br>dos"),
        ('<img alt="A red square" src="red.png">', "rojo"),
        ('<img src="green leaf.gif">', "verde"),
        ('<img src="blue.svg" alt="Blue">', "azul"),
        ("half", ""),
    )
    add(made, "Spanish::Unit 1", "Cloze", ("El {{c1::gato}} duerme", ""))
    add(made, "Spanish::Unit 1", "Basic (optional reversed card)", ("owl", "búho", "y"))
    add_type(made, "Capitals", ["Country", "Capital"], "{{Country}}")
    add(made, "Spanish::Unit 1", "Capitals", ("Peru", "Lima"), ("Chile", "Santiago"))
    if "--oldest" in sys.argv:
        AnkiPackageExporter(made).exportInto(str(HERE / "anki2.apkg"))
        sys.exit()
    export(made, "anki21b")
    export(made, "anki21", legacy=True)

with collection() as made:
    add_type(made, "Words", ["No", "Spanish", "Audio", "English"], "{{Spanish}} {{Audio}}")
    add(
        made,
        "Words",
        "Words",
        ("1", "perro", "[sound:perro.wav]", "dog"),
        ("2", "búho", "[sound:búho.wav]", "owl"),
        ("3", "gato", "[sound:speech.wav]", "cat"),
    )
    export(made, "sound-field")

with collection() as made:
    add_type(made, "Verbs", ["Base", "Past", "Participle"], "{{Base}}")
    add(made, "Default", "Verbs", ("go", "went", "gone"), ("see", "saw", "seen"))
    add(made, "Default", "Verbs", ("eat", "ate", "eaten"))
    export(made, "verbs")

with collection() as made:
    add(
        made,
        "Colours",
        "Basic",
        ('Which colour? <img src="red.png">', "rojo"),
        ('Which colour? <img src="blue.svg">', "azul"),
    )
    export(made, "prompts")
    export(made, "no-media", media=False)

with collection() as made:
    add(made, "Gaps", "Cloze", ("El {{c1::gato}} duerme", ""), ("El {{c1::perro}} come", ""))
    export(made, "cloze")
