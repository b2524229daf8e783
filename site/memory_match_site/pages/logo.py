"""A site's logo, and the background colour on which it can be seen."""

import io
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageFilter

from memory_match_site.errors import SettingError

_WIDE = 1.8
_FAINT_CONTRAST = 2.5
_FAINT_SHARE = 0.2


class Logo(NamedTuple):
    image: Image.Image
    outline: np.ndarray
    """The luminance of each pixel on the edge of the logo's solid part."""

    @property
    def wide(self) -> bool:
        return self.image.width > _WIDE * self.image.height

    @property
    def reach(self) -> float:
        """How far the logo extends from its centre: 1 for a circle, and √2 for a square."""
        rows, columns = np.nonzero(np.asarray(self.image)[..., 3])
        width, height = self.image.size
        return float(np.hypot(2 * columns - width, 2 * rows - height).max() / max(width, height))

    @property
    def own_background(self) -> str | None:
        """The logo's own background: its corner's colour, or None if it has any transparency."""
        if np.asarray(self.image)[..., 3].min() < 255:
            return None
        return "#" + self.image.crop((0, 0, 1, 1)).tobytes()[:3].hex()

    def background(self, wanted: str, *others: str) -> str:
        """Choose a background: `wanted`, unless the logo is faint on it and clearer on another."""
        if self.own_background or self._lost_on(wanted) <= _FAINT_SHARE:
            return wanted
        return min(wanted, *others, key=self._lost_on)

    def webp(self) -> bytes:
        small, file = self.image.copy(), io.BytesIO()
        small.thumbnail((640, 160), Image.Resampling.LANCZOS)
        small.save(file, "WEBP", quality=95)
        return file.getvalue()

    def _lost_on(self, colour: str) -> float:
        ratios = (self.outline + 0.05) / (_luminance(np.array(ImageColor.getrgb(colour))) + 0.05)
        return float(np.mean(np.maximum(ratios, 1 / ratios) < _FAINT_CONTRAST))


def read_logo(webp: bytes) -> Logo:
    """Read the logo and crop its empty margins, which would only make it look smaller."""
    image = Image.open(io.BytesIO(webp)).convert("RGBA")
    image = image.crop(image.getbbox())
    alpha = image.getchannel("A")
    if not (strongest := int(np.asarray(alpha).max())):
        raise SettingError("look.logo", "This picture is wholly transparent.")
    solid = alpha.point(lambda level: 255 * (2 * level > strongest))
    inner = solid.crop((-1, -1, solid.width + 1, solid.height + 1)).filter(ImageFilter.MinFilter())
    edge = np.asarray(solid) > np.asarray(inner)[1:-1, 1:-1]
    return Logo(image, _luminance(np.asarray(image)[edge][:, :3]))


def _luminance(pixels: np.ndarray) -> np.ndarray:
    """Return the relative luminance of each pixel, as WCAG defines it."""
    levels = pixels / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722))
