"""An SVG drawn as pixels, so that no script survives and no other file is read."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from memory_match.decks.deck import PICTURE_PIXELS
from memory_match.errors import check_file_size
from memory_match_site import progress
from memory_match_site.decks.files import shown_name

MAX_SVG_MEGABYTES = 20
_NAMESPACE = "http://www.w3.org/2000/svg"
_INTERNAL_LINK = r"\s*(#[^/\\]*\Z|data:[\w/+;=. -]*,)"


def parse(file: Path) -> ElementTree.Element:
    check_file_size(shown_name(file), file.stat().st_size, MAX_SVG_MEGABYTES)
    # This parser fetches no external entity, and limits how far internal ones expand.
    root = ElementTree.fromstring(file.read_bytes())
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    return root


def draw(file: Path) -> Image.Image:
    root = parse(file)
    linking_tags = _remove_external_links(root)
    if linking_tags - {"a", "script"}:  # these two draw the same without their links
        progress.say(f"Drew “{shown_name(file)}” without the other files that it links to.")
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, encoding="unicode"),
        width=PICTURE_PIXELS,
        height=PICTURE_PIXELS,
        dpi=96,
        skip_system_fonts=root.find(".//{*}text") is None,
    )
    image = Image.open(io.BytesIO(png))
    if image.getbbox() is None:
        raise ValueError("the drawing is blank")
    return image


def _remove_external_links(root: ElementTree.Element) -> set[str]:
    """resvg would read any file that an `href` names. Returns the tags that had such a link."""
    tags = set()
    for element in root.iter():
        for name, target in list(element.items()):
            if _without_namespace(name) == "href" and not re.match(_INTERNAL_LINK, target):
                del element.attrib[name]
                tags.add(_without_namespace(element.tag))
    return tags


def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]
