"""Converting a user's picture to a small, upright sRGB WebP with no metadata."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageCms
from pillow_heif import register_heif_opener

from memory_match.decks.deck import MAX_MEGAPIXELS, PICTURE_PIXELS, check_picture_size
from memory_match.errors import Refusal
from memory_match_site.decks.source import Original
from memory_match_site.decks.svg import Drawer
from memory_match_site.progress import bar

# Only these decoders are allowed. A file's content chooses one, since downloads are often misnamed.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF")
_QUALITY = 80
_PLAIN_MODES = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}
_TRANSPOSE_FOR_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

register_heif_opener()


def as_webps(originals: Mapping[str, Original]) -> dict[str, bytes]:
    # Make the checks that need no decoding first. An SVG cannot be checked until it is drawn.
    for original in originals.values():
        if not original.is_svg():
            with _errors_as_refusals(original.name):
                _open(original).close()
    svgs_first = sorted(originals, key=lambda key: not originals[key].is_svg())
    webps = dict.fromkeys(originals, b"")
    with closing(Drawer()) as drawer:
        for key in bar(svgs_first, "Pictures", delay=1):
            webps[key] = _as_webp(originals[key], drawer)
    return webps


def _as_webp(original: Original, drawer: Drawer) -> bytes:
    if original.is_svg():
        original = Original(original.name, drawer.png(original))
    with _errors_as_refusals(original.name), _open(original) as image:
        # JPEG can decode straight to a fraction of its size, which is much faster.
        image.draft(None, (2 * PICTURE_PIXELS, 2 * PICTURE_PIXELS))
        small = _in_plain_mode(image)
        small.thumbnail((PICTURE_PIXELS, PICTURE_PIXELS), Image.Resampling.LANCZOS)
        small = _in_srgb(small, image.info.get("icc_profile"))
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    transpose = _TRANSPOSE_FOR_ORIENTATION.get(orientation)
    upright = small if transpose is None else small.transpose(transpose)
    # Copy only the pixels, so that no metadata reaches the site.
    bare = Image.frombytes(upright.mode, upright.size, upright.tobytes())
    webp = io.BytesIO()
    bare.save(webp, "WEBP", quality=_QUALITY)
    return webp.getvalue()


@contextmanager
def _errors_as_refusals(name: str) -> Iterator[None]:
    try:
        # Pillow warns about odd metadata, and about large sizes that our own limit allows.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError as error:
        raise Refusal("picture_too_large", name=name, max=MAX_MEGAPIXELS) from error
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError, LookupError) as error:
        raise Refusal("picture_unreadable", name=name) from error


def _open(original: Original) -> Image.Image:
    name, content = original
    image = Image.open(content if isinstance(content, Path) else io.BytesIO(content), "r", _FORMATS)
    try:
        check_picture_size(name, *image.size)
    except Refusal:
        image.close()
        raise
    return image


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """Convert to eight bits a channel, with no palette, and any transparency as alpha."""
    if image.mode.startswith("I"):
        # Pillow's own conversion would clip 16-bit greys to white.
        levels = np.asarray(image)
        grey = Image.fromarray((levels >> 8).astype(np.uint8))
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
        return grey
    mode = _PLAIN_MODES.get(image.mode, "RGB")
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        # Like a browser, show a picture whose profile is damaged as if it had none.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            colours = converted or colours
    colours = colours.convert("RGB")
    if image.mode.endswith("A"):
        colours.putalpha(image.getchannel("A"))
    return colours
