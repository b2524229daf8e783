"""The child process of `svg.Drawer`. It outputs only pixels, and reads no other file."""

import faulthandler
import io
import pickle
import re
import sys
import warnings
from base64 import b64decode
from contextlib import suppress
from typing import Literal
from urllib.parse import unquote
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from memory_match.decks.deck import MAX_MEGAPIXELS, PICTURE_PIXELS

_MAX_BYTES = 1_500_000_000
_NAMESPACE = "http://www.w3.org/2000/svg"
_INTERNAL_LINK = r"\s*(#[^/\\]*\Z|data:[\w/+;=. -]*,)"
_EMBEDDED_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def main() -> None:
    _limit_memory()
    Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 10**6
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    while True:
        content, seconds = pickle.load(sys.stdin.buffer)
        # Unlike a signal handler, this ends the process even while the renderer is running.
        faulthandler.dump_traceback_later(seconds, exit=True)
        reply = _reply(content)
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.flush()


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 - not on Windows

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_BYTES, _MAX_BYTES))


def _reply(content: bytes) -> tuple[bytes, bool, Literal["", "too large", "unreadable"]]:
    """Draw an SVG. Return the PNG, whether linked files were left out, and any fault."""
    try:
        # This parser fetches no external entity, and limits how far internal ones expand.
        root = ElementTree.fromstring(content)
        # An <a> or a <script> looks the same without its target, so neither needs a warning.
        lost_links = bool(_remove_external_links(root) - {"a", "script"})
        return _draw(root), lost_links, ""
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        return b"", False, "too large"
    except (ValueError, SyntaxError, LookupError):
        return b"", False, "unreadable"


def _draw(root: ElementTree.Element) -> bytes:
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, encoding="unicode"),
        width=PICTURE_PIXELS,
        height=PICTURE_PIXELS,
        dpi=96,
        skip_system_fonts=root.find(".//{*}text") is None,
    )
    if Image.open(io.BytesIO(png)).getbbox() is None:
        raise ValueError("the drawing is blank")
    return png


def _remove_external_links(root: ElementTree.Element) -> set[str]:
    """Remove links, since resvg reads any file that an `href` names. Return their tags."""
    tags = set()
    for element in root.iter():
        for name, target in list(element.items()):
            if _without_namespace(name) != "href":
                continue
            if not re.match(_INTERNAL_LINK, target):
                del element.attrib[name]
                tags.add(_without_namespace(element.tag))
            elif target.lstrip().startswith("data:"):
                _check_embedded_size(target)
    return tags


def _check_embedded_size(data_url: str) -> None:
    """Have Pillow raise if an embedded picture's header says that it is too large.

    A picture that Pillow cannot open is left to the renderer.
    """
    with suppress(OSError, ValueError):
        content = b64decode(unquote(data_url.partition(",")[2]) + "==")
        Image.open(io.BytesIO(content), formats=_EMBEDDED_FORMATS)


def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]


if __name__ == "__main__":
    main()
