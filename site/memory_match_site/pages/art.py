"""The shapes, and the icons made from them or from a logo."""

import base64
import io
import tomllib
from typing import NamedTuple

import resvg_py
from PIL import Image

from memory_match_site import WEB
from memory_match_site.pages.logo import Logo
from memory_match_site.pages.palette import Scheme


class Shape(NamedTuple):
    colour: str
    path: str


def shapes() -> dict[str, Shape]:
    drawn = tomllib.loads((WEB / "art" / "shapes.toml").read_text("utf-8"))
    return {name: Shape(**fields) for name, fields in drawn.items()}


def icon_svg(colours: Scheme, *, full_bleed: bool = False) -> str:
    """Draw two cards, one showing the star. With `full_bleed` they fit a mask's safe circle."""
    star = shapes()["star"]
    background = colours["accent"]
    corner, scale = (0, 0.8) if full_bleed else (22, 1)
    card = 'x="-21" y="-28" width="42" height="56" rx="7"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" rx="{corner}" fill="{background}"/>'
        f'<g transform="translate(50 50) scale({scale})">'
        f'<rect {card} fill="#e9a23b" transform="translate(-12 -1) rotate(-13)"/>'
        '<g transform="translate(11 2) rotate(9)">'
        f'<rect {card} fill="#fffdf7" stroke="{background}" stroke-width="5" paint-order="stroke"/>'
        f'<path d="{star.path}" fill="{star.colour}" transform="translate(-17 -17) scale(.34)"/>'
        "</g></g></svg>"
    )


def logo_icon_svg(logo: Logo, colours: Scheme, size: int, *, full_bleed: bool = False) -> str:
    background = logo.own_background or logo.background(
        colours["card-back"], colours["panel"], colours["ink"]
    )
    # A device's icon mask may keep only the middle circle, which is four fifths of the width.
    side = 0.8 * size / (max(logo.reach, 1) if full_bleed else 1)
    corner, margin = 0 if full_bleed else 0.22 * size, (size - side) / 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">'
        f'<rect width="{size}" height="{size}" rx="{corner}" fill="{background}"/>'
        f"{image(logo.image, margin, margin, side, side)}</svg>"
    )


def image(picture: Image.Image, x: float, y: float, width: float, height: float) -> str:
    """Return an SVG element that shows the whole picture, centred in the given box."""
    # The renderer leaves jagged edges when it shrinks a picture by much.
    small, file = picture.copy(), io.BytesIO()
    small.thumbnail((2 * width, 2 * height), Image.Resampling.LANCZOS)
    small.save(file, "PNG", compress_level=1)
    address = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    return f'<image x="{x}" y="{y}" width="{width}" height="{height}" href="{address}"/>'


def png(svg: str, width: int, height: int) -> bytes:
    return resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, skip_system_fonts=True)
