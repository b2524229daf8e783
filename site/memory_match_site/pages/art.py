"""The shapes, and the icons made from them."""

import tomllib
from typing import NamedTuple

import resvg_py

from memory_match_site import WEB


class Shape(NamedTuple):
    colour: str
    path: str


def shapes() -> dict[str, Shape]:
    drawn = tomllib.loads((WEB / "art" / "shapes.toml").read_text("utf-8"))
    return {name: Shape(**fields) for name, fields in drawn.items()}


def icon_svg(*, full_bleed: bool = False) -> str:
    """Two cards, one showing the star. Full bleed keeps them inside a mask's safe circle."""
    star = shapes()["star"]
    corner, scale = (0, 0.8) if full_bleed else (22, 1)
    card = 'x="-21" y="-28" width="42" height="56" rx="7"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" rx="{corner}" fill="#155e5d"/>'
        f'<g transform="translate(50 50) scale({scale})">'
        f'<rect {card} fill="#e9a23b" transform="translate(-12 -1) rotate(-13)"/>'
        '<g transform="translate(11 2) rotate(9)">'
        f'<rect {card} fill="#fffdf7" stroke="#155e5d" stroke-width="5" paint-order="stroke"/>'
        f'<path d="{star.path}" fill="{star.colour}" transform="translate(-17 -17) scale(.34)"/>'
        "</g></g></svg>"
    )


def icon_png(size: int, *, full_bleed: bool = False) -> bytes:
    svg = icon_svg(full_bleed=full_bleed)
    return resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
