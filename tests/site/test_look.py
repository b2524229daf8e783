import io
import json

import pytest
from PIL import Image, ImageDraw

from memory_match_site.config.model import Look
from memory_match_site.config.reading import read_config
from memory_match_site.errors import SettingError
from memory_match_site.folder import Folder
from memory_match_site.pages.app import MANIFEST, add_manifest, short_name
from memory_match_site.pages.look import add_look
from memory_match_site.pages.preview import preview_jpeg
from memory_match_site.toolchain import node

EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'


@pytest.fixture(scope="module")
def modules():
    return node.packages()


def ring(path, colour, size=(120, 120), ground=(0, 0, 0, 0)):
    image = Image.new("RGBA", size, ground)
    ImageDraw.Draw(image).ellipse((10, 10, size[0] - 10, size[1] - 10), outline=colour, width=14)
    image.save(path)
    return path


@pytest.mark.parametrize(
    ("drawing", "traits"),
    [
        ({"colour": "black"}, "dark"),
        ({"colour": "white"}, "pale"),
        ({"colour": "#d04040"}, ""),
        ({"colour": "black", "ground": "white"}, ""),
        ({"colour": "navy", "size": (400, 100)}, "wide dark"),
    ],
)
def test_a_logo_gets_a_plate_only_where_it_would_be_lost(tmp_path, modules, drawing, traits):
    look = add_look(Folder(), Look(logo=ring(tmp_path / "logo.png", **drawing)), modules)
    assert f'data-logo="{traits}"' in look.masthead_logo


@pytest.mark.parametrize(
    ("colour", "ground"), [("white", (122, 31, 92)), ("black", (255, 253, 247))]
)
def test_icons_show_the_logo_on_a_ground_that_suits_it(tmp_path, modules, capsys, colour, ground):
    folder = Folder()
    given = Look(accent="#7a1f5c", logo=ring(tmp_path / "logo.png", colour))
    add_manifest(folder, add_look(folder, given, modules), "Title", "About", "cy")
    manifest = json.loads(folder[MANIFEST])
    assert (manifest["theme_color"], manifest["lang"]) == ("#7a1f5c", "cy")
    maskable = Image.open(io.BytesIO(folder[manifest["icons"][-1]["src"]])).convert("RGB")
    assert maskable.getpixel((256, 48)) == ground
    assert abs(maskable.convert("L").getpixel((256, 80)) - 255 * (colour == "white")) < 10
    said = capsys.readouterr().out
    assert "on dark pages" in said
    assert "on light pages" not in said


def test_the_preview_needs_no_pictures_and_is_the_same_each_time(modules):
    first, second = (preview_jpeg(add_look(Folder(), Look(), modules), []) for _ in range(2))
    assert first == second
    assert Image.open(io.BytesIO(first)).size == (1200, 630)


def test_a_stylesheet_brings_its_files_and_stays_inside_its_element(tmp_path, modules):
    (tmp_path / "My Font.woff2").write_bytes(b"font")
    (tmp_path / "fonts.css").write_text('@font-face { src: url("My Font.woff2?v=2") }')
    sheet = tmp_path / "extra.css"
    sheet.write_text('@import "fonts.css"; a { content: "</style>"; mask: url(data:,a), url(#b) }')
    folder = Folder()
    css = add_look(folder, Look(stylesheet=sheet), modules).css
    [(path, content)] = folder.items()
    assert content == b"font"
    assert path in css
    assert "</style" not in css


@pytest.mark.parametrize(
    ("key", "name", "text", "message"),
    [
        ("logo", "gone.png", None, "There is no file at"),
        ("card_back", "back.png", "words", "can’t be read as a picture"),
        ("logo", "a.svg", EMPTY_SVG, "a.svg|wholly"),
        ("stylesheet", "a.scss", "", "must end in .css"),
        ("stylesheet", "a.css", "\na { mask: url(gone.png) }", "a.css, line 2: .*gone.png"),
        ("stylesheet", "a.css", "a { color: red", "a.css, line 1: "),
        ("stylesheet", "a.css", '@import "https://example.org/f";', "save “https://example.org/f”"),
        ("stylesheet", "a.css", "a { mask: url(//example.org/a.png) }", "nothing from other sites"),
    ],
)  # fmt: skip
def test_a_bad_file_is_refused_by_its_key(tmp_path, modules, key, name, text, message):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises(SettingError, match=f"^look.{key}: .*({message})"):
        add_look(Folder(), Look(**{key: tmp_path / name}), modules)


@pytest.fixture
def styled(tmp_path, modules):
    """Reads a site whose stylesheet has the given text, and gives its styles and files."""
    (tmp_path / "site/look").mkdir(parents=True)
    for folder in ("", "site", "site/look"):
        for name in ("secret.txt", "secret.json", "secret.js", "secret", "a.png", "a.css"):
            (tmp_path / folder / name).write_text("/* private */")

    def read(text, sheet="look/extra.css"):
        (tmp_path / "site" / sheet).write_text(text)
        settings = tmp_path / "site/memory-match.toml"
        settings.write_text(f'look.stylesheet = "{sheet}"')
        folder = Folder()
        return add_look(folder, read_config(settings).look, modules).css, folder

    return read


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\na { mask: url(../secret.txt) }", "extra.css, line 2: secret.txt is not a font"),
        ("a { mask: url(secret.txt?.png) }", "secret.txt is not a font"),
        ("a { --b: url(secret.json) }", "secret.json is not a font"),
        ("a { mask: url(secret) }", "secret is not a font"),
        ('@import "secret.js";', "secret.js is not a font"),
        ('@import "secret.txt";', "secret.txt is not a font"),
        ("a { mask: url(../../a.png) }", "a.png is outside the site’s folder"),
        ('@import "../../a.css";', "a.css is outside the site’s folder"),
        ('a { mask: image-set("//example.org/a.png" 1x) }', "other sites"),
        ('a { mask: -WEBKIT-image-set("data:,a" 1x, "https://example.org/a" 2x) }', "other sites"),
        (r'a { mask: im\61ge-set("\2f\2f example.org/a" 1x) }', "other sites"),
        (r'a { mask: image-set(" \\\\example.org/a" 1x) }', "other sites"),
        ('@media print { a { --b: cross-fade(image("//example.org/a"), red) } }', "other sites"),
        ('@font-face { src: src("//example.org/a") }', "other sites"),
        (r"a { mask: u\72l(//example.org/a) }", "example.org/a"),
        (r'@\69mport "//example.org/a";', "other sites"),
        ('@import "data:text/css,a{mask:image-set(%22//example.org/a%22)}";', "other sites"),
        ('a { --b: "//example.org/a"; mask: image-set(var(--b) 1x) }', r"var\(--b\).* url\("),
        ('a { mask: image-set("a.png" 1x) }', r"“a.png”.* url\("),
    ],
)  # fmt: skip
def test_a_stylesheet_names_only_the_sites_own_fonts_and_pictures(styled, text, message):
    with pytest.raises(SettingError, match=message):
        styled(text)


@pytest.mark.parametrize(
    ("target", "message"), [("site/secret.txt", "not a font"), ("a.png", "outside the site")]
)
def test_a_symbolic_link_is_judged_by_its_target(styled, tmp_path, symlink, target, message):
    symlink(tmp_path / "site/look/link.png", tmp_path / target)
    with pytest.raises(SettingError, match=message):
        styled("a { mask: url(link.png) }")


def test_a_stylesheet_may_use_the_sites_folder_and_its_own(styled):
    css, files = styled(
        """@namespace svg "http://www.w3.org/2000/svg";
        @supports (mask: image-set("test.png" 1x)) {
          a { mask: image-set(url(../a.png#b) 1x type("image/png")); content: "//example.org" }
        }"""
    )
    [path] = files
    assert f"{path}#b" in css
    assert len(styled("a { mask: url(a.png) }", "../shared.css")[1]) == 1
    assert ".masthead" in styled(".masthead { top: 0 }", "look/extra.module.css")[0]


@pytest.mark.parametrize(
    ("title", "short"),
    [
        ("Memory Match", "Memory Match"),
        ("Night Sky: a game of pairs", "Night Sky"),
        ("Birds of the Northern Marshes", "Birds"),
        ("The Extraordinary Game", "The Extraordinary Game"),
        ("Donaudampfschifffahrt", "Donaudampfschifffahrt"),
    ],
)
def test_short_names(title, short):
    assert short_name(title) == short
