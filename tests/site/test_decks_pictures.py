import base64
import io
import os
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from memory_match.decks.deck import PICTURE_PIXELS
from memory_match.errors import Refusal
from memory_match_site.decks import read_deck
from memory_match_site.decks.pictures import as_webps
from memory_match_site.decks.source import Original
from memory_match_site.messages import explain

register_heif_opener()

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def paint(path, colour=RED, size=(60, 40), **options):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", size, colour).save(path, **options)
    return path


def draw(path, inside):
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 20 10">{inside}</svg>'
    )
    return path


def as_webp(path):
    return as_webps({"": Original(path.name, path)})[""]


def converted(path):
    return Image.open(io.BytesIO(as_webp(path))).convert("RGBA")


def colour_at(image, x=0.5, y=0.5):
    return image.getpixel((int(x * image.width), int(y * image.height)))


def near(*channels):
    return pytest.approx((*channels, 255)[:4], abs=8)


def refusal(path):
    with pytest.raises(Refusal) as refused:
        read_deck(path)
    return explain(refused.value)


def table(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "deck.csv").write_text(text, "utf-8")
    return folder / "deck.csv"


def test_a_folder_gives_a_pair_for_each_picture(tmp_path, capsys):
    folder = tmp_path / "Our family"
    for shade, name in enumerate(["day 10.JPG", "day 2.png", "Gran.heic", "Rex.webp", ".x.png"]):
        paint(folder / name, (50 * shade, 0, 0))
    draw(folder / "sun.svg", '<circle r="5"/>')
    (folder / "notes.txt").touch()
    built = read_deck(folder)
    assert built.deck.title == "Our family"
    assert [face.text for face, _ in built.deck.pairs] == ["day 2", "day 10", "Gran", "Rex", "sun"]
    assert all(first == second for first, second in built.deck.pairs)
    assert built.pictures.keys() == built.deck.pictures
    assert "Passed over notes.txt." in capsys.readouterr().out
    assert read_deck(folder) == built


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic"])
def test_a_photo_is_upright_small_and_bare(tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Ana"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    photo = Image.new("RGB", (800, 200), BLUE)
    photo.paste(RED, (0, 0, 400, 200))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    path = tmp_path / f"photo.{suffix}"
    photo.save(path, exif=exif.tobytes(), xmp=b"<x>Ana</x>", icc_profile=profile)
    card = converted(path)
    assert card.size == (PICTURE_PIXELS // 4, PICTURE_PIXELS)
    assert (colour_at(card, y=0.2), colour_at(card, y=0.8)) == (near(*RED), near(*BLUE))
    # The file is one chunk of pixels, with no room for anything else.
    webp = as_webp(path)
    assert struct.unpack("<4sI", webp[12:20]) == (b"VP8 ", len(webp) - 20)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation(tmp_path, orientation):
    photo = Image.new("RGB", (80, 40), BLUE)
    photo.paste(RED, (0, 0, 40, 20))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo.save(tmp_path / "a.png", exif=exif)
    with Image.open(tmp_path / "a.png") as saved:
        expected = ImageOps.exif_transpose(saved)
    card = converted(tmp_path / "a.png")
    assert card.size == expected.size
    for corner in ((0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)):
        assert colour_at(card, *corner) == near(*colour_at(expected, *corner))


@pytest.mark.parametrize(
    ("mode", "stored", "name", "options", "shown"),
    [
        ("CMYK", (0, 255, 255, 0), "a.jpg", {}, RED),
        ("I;16", 0x8000, "a.png", {}, (128, 128, 128)),
        ("1", 1, "a.png", {}, (255, 255, 255)),
        ("RGBA", (*BLUE, 100), "a.png", {}, (*BLUE, 100)),
        ("LA", (200, 100), "a.png", {}, (200, 200, 200, 100)),
        ("RGB", GREEN, "a.jpg", {"icc_profile": b"damaged"}, GREEN),
        ("RGB", GREEN, "misnamed.jpg", {"format": "PNG"}, GREEN),
    ],
)
def test_colours(tmp_path, mode, stored, name, options, shown):
    Image.new(mode, (20, 20), stored).save(tmp_path / name, **options)
    assert colour_at(converted(tmp_path / name)) == near(*shown)


@pytest.mark.parametrize(("mode", "key"), [("P", 0), ("I;16", 0), ("L", 0), ("RGB", (0, 0, 0))])
def test_a_transparent_colour_stays_transparent(tmp_path, mode, key):
    Image.new(mode, (20, 20)).save(tmp_path / "a.png", transparency=key)
    assert colour_at(converted(tmp_path / "a.png"))[3] == 0


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"swap").replace(b"bXYZ", b"rXYZ").replace(b"swap", b"bXYZ")
    path = paint(tmp_path / "a.png", RED, icc_profile=swapped)
    assert colour_at(converted(path)) == near(*BLUE)


@pytest.mark.parametrize("options", [{}, {"comment": "a copy"}])
def test_the_same_photo_twice_is_refused(tmp_path, options):
    paint(tmp_path / "a.jpg")
    paint(tmp_path / "b.jpg", **options)
    assert refusal(tmp_path).startswith("“a.jpg” and “b.jpg” are the same picture")


def test_a_deck_keeps_its_id_when_the_encoder_changes(tmp_path, monkeypatch):
    paint(tmp_path / "a.png", RED)
    paint(tmp_path / "b.png", BLUE)
    before = read_deck(tmp_path)
    monkeypatch.setattr("memory_match_site.decks.pictures._QUALITY", 10)
    monkeypatch.setattr("memory_match_site.decks.converted._recipe", lambda: "later")
    after = read_deck(tmp_path)
    assert after.pictures != before.pictures
    assert after.deck.id == before.deck.id


@pytest.mark.parametrize("name", ["b.jpg", "b.png", "b.webp", "b.heic", "b.svg"])
@pytest.mark.parametrize("kept", [0, 0.7])
def test_a_damaged_picture_is_named(tmp_path, name, kept):
    paint(tmp_path / "a.png")
    path = tmp_path / name
    if name.endswith("svg"):
        draw(path, '<circle r="5"/>')
    else:
        Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50).convert("RGB").save(path)
    os.truncate(path, int(kept * path.stat().st_size))
    assert refusal(tmp_path) == f"“{name}” can’t be read as a picture."


def claiming_to_be(side, path):
    png = paint(path).read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    checksum = struct.pack(">I", zlib.crc32(header))
    return png[:12] + header + checksum + png[33:]


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    (tmp_path / "b.png").write_bytes(claiming_to_be(side, tmp_path / "a.png"))
    assert refusal(tmp_path) == "“b.png” is larger than 100 megapixels."


@pytest.mark.parametrize("side", [10_001, 20_000])
def test_a_huge_picture_inside_an_svg_is_refused(tmp_path, side):
    embedded = base64.encodebytes(claiming_to_be(side, tmp_path / "a.png")).decode()
    draw(tmp_path / "b.svg", f'<circle r="5"/><image href="data:image/png;base64,{embedded}"/>')
    assert refusal(tmp_path) == "“b.svg” is larger than 100 megapixels."


def test_an_svg_that_crashes_the_renderer_is_named(tmp_path):
    draw(tmp_path / "a.svg", '<circle r="5"/>')
    draw(tmp_path / "b.svg", '<g opacity=".99">' * 5000 + '<circle r="5"/>' + "</g>" * 5000)
    assert refusal(tmp_path).startswith("“b.svg” takes too much time or memory")


def test_an_interruption_ends_the_drawing(monkeypatch):
    children = []

    def start(*arguments, **options):
        children.append(subprocess.Popen(*arguments, **options))
        return children[-1]

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("memory_match_site.decks.svg.Popen", start)
    monkeypatch.setattr("pickle.load", interrupt)
    with pytest.raises(KeyboardInterrupt):
        read_deck(Path(__file__).with_name("lists") / "23-slow-svg")
    assert [child.poll() is None for child in children] == [False]


def test_a_folder_without_pictures(tmp_path):
    assert "give the table’s own file" in refusal(table(tmp_path, "a,b").parent)


def test_an_svg_becomes_pixels_with_what_it_embeds(tmp_path):
    embedded = base64.b64encode(paint(tmp_path / "own.png", BLUE, (9, 9)).read_bytes()).decode()
    inside = f'<image width="10" height="10" href="data:image/png;base64,{embedded}"/>'
    inside += '<script>alert(1)</script><defs><rect id="r" width="10" height="10"/></defs>'
    card = converted(draw(tmp_path / "a.svg", inside + '<use href="#r" x="10" fill="red"/>'))
    assert card.size == (PICTURE_PIXELS, PICTURE_PIXELS // 2)
    assert (colour_at(card, 0.25), colour_at(card, 0.75)) == (near(*BLUE), near(*RED))


@pytest.mark.parametrize(
    "link",
    [
        '<image width="20" height="10" href="{path}"/>',
        '<image width="20" height="10" xlink:href="private.png"/>',
        '<filter id="f"><feImage href="{path}"/></filter><rect width="20" height="10" '
        'filter="url(#f)"/>',
        '<image width="20" height="10" href="data:image/svg+xml;base64,{nested}"/>',
    ],
)
def test_an_svg_pulls_in_no_other_file(tmp_path, monkeypatch, link):
    monkeypatch.chdir(tmp_path)
    path = paint(tmp_path / "private.png", RED)
    inner = draw(tmp_path / "inner.svg", f'<image width="20" height="10" href="{path}"/>')
    inside = link.format(path=path, nested=base64.b64encode(inner.read_bytes()).decode())
    card = converted(
        draw(tmp_path / "a.svg", '<rect width="20" height="10" fill="blue"/>' + inside)
    )
    assert colour_at(card) == near(*BLUE)


def test_a_table_mixes_pictures_and_text(tmp_path):
    paint(tmp_path / "Dog.JPG", RED)
    paint(tmp_path / "more" / "bu\u0301ho.png", BLUE)
    built = read_deck(table(tmp_path, "dog.jpg,perro\nowl,more\\búho.png\nNode.js,and/or\n.png,x"))
    faces = [
        (face.text, face.picture in built.pictures) for pair in built.deck.pairs for face in pair
    ]
    assert [text for text, is_picture in faces if is_picture] == ["Dog", "búho"]
    assert [text for text, _ in faces[4:]] == ["Node.js", "and/or", ".png", "x"]


def test_a_gif_gives_its_first_frame_in_a_folder_and_in_a_table(tmp_path):
    later = [Image.new("RGB", (60, 40), BLUE)]
    paint(tmp_path / "deck" / "a.gif", RED, save_all=True, append_images=later)
    paint(tmp_path / "deck" / "b.GIF", GREEN)
    for path in (tmp_path / "deck", table(tmp_path / "deck", "a.gif,rojo\nb.GIF,verde")):
        built = read_deck(path)
        shown = [Image.open(io.BytesIO(built.pictures[one.picture])) for one, _ in built.deck.pairs]
        assert [image.getpixel((9, 9)) for image in shown] == [
            pytest.approx(colour, abs=6) for colour in (RED, GREEN)
        ]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("dog.jpg", "not in the table’s folder"),
        ("dog.bmp", "Pictures can be"),
        ("../private.png", "outside"),
        ("..\\private.png", "outside"),
        ("{private}", "outside"),
        ("C:\\private.png", "outside"),
        ("link.png", "outside"),
        ("up/private.png", "outside"),
    ],
)
def test_a_table_uses_only_pictures_in_its_folder(tmp_path, symlink, cell, message):
    private = paint(tmp_path / "private.png")
    path = table(tmp_path / "deck", f"cat,gato\n{cell.format(private=private)},perro")
    if cell in ("link.png", "up/private.png"):
        symlink(path.parent / "link.png", private)
        symlink(path.parent / "up", tmp_path)
    said = refusal(path)
    assert said.startswith("Row 2 names")
    assert message in said


def test_a_folder_follows_no_link_out(tmp_path, symlink):
    paint(tmp_path / "deck" / "a.png", BLUE)
    symlink(tmp_path / "deck" / "link.png", paint(tmp_path / "private.png"))
    assert refusal(tmp_path / "deck").startswith("“link.png” is a link to a file outside")
