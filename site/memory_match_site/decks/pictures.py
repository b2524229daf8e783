"""A person's picture as a small, upright sRGB WebP that holds nothing but its pixels."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageCms
from pillow_heif import register_heif_opener

from memory_match.decks.deck import MAX_MEGAPIXELS, PICTURE_PIXELS, check_picture_size
from memory_match.errors import Refusal
from memory_match_site.decks import svg
from memory_match_site.decks.files import shown_name

# The only decoders allowed. The content picks one, since downloads are often misnamed.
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


def check(file: Path) -> None:
    """Refuse what can be refused without decoding."""
    with _errors_as_refusals(file):
        if _is_svg(file):
            svg.parse(file)
        else:
            _open(file).close()


def as_webp(file: Path) -> bytes:
    with _errors_as_refusals(file), svg.draw(file) if _is_svg(file) else _open(file) as image:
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


def _is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


@contextmanager
def _errors_as_refusals(file: Path) -> Iterator[None]:
    try:
        # Pillow warns of odd metadata, and of sizes that are within our limit.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError as error:
        raise Refusal("picture_too_large", name=shown_name(file), max=MAX_MEGAPIXELS) from error
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError, LookupError) as error:
        raise Refusal("picture_unreadable", name=shown_name(file)) from error


def _open(file: Path) -> Image.Image:
    image = Image.open(file, formats=_FORMATS)
    try:
        check_picture_size(shown_name(file), *image.size)
    except Refusal:
        image.close()
        raise
    return image


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """Eight bits a channel, with no palette, and any transparency as a channel of its own."""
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
