"""The theme's colours, adjusted to a site's accent so that all stay readable and distinct."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from coloraide import Color

from memory_match_site import WEB

Scheme = dict[str, str]
"""Colours by their names in theme.css."""

# These contrast ratios are a little over WCAG's 4.5 and 3, since browsers round mixed colours.
_TEXT, _OUTLINE = 4.55, 3.05
_CHOSEN_TINT = 0.13
"""The share of accent colour that new-game.css puts behind a chosen tile."""
_TINTED = ("page", "panel", "sunken", "line", "edge", "quiet")
_SPARE_SEATS = ("#3f7a1a", "#4d5560")
# These are distances in Oklab. The theme's own seat colours are at least `_APART` apart.
_APART, _FAR_APART = 0.09, 0.15


class Palette(NamedTuple):
    light: Scheme
    dark: Scheme

    def css(self) -> str:
        light, dark = (";".join(f"--{k}:{v}" for k, v in each.items()) for each in self)
        return f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"


def standard() -> Palette:
    theme = (WEB / "styles" / "shared" / "theme.css").read_text("utf-8")
    light, dark = (
        dict(re.findall(r"--([\w-]+): (#\w{6});", part)) for part in theme.split("@media")
    )
    return Palette(light, light | dark)


def around(accent: str) -> Palette:
    light, dark = standard()
    dark |= {name: _tinted(dark[name], accent) for name in _TINTED}
    dark["on-accent"] = dark["page"]

    on_light = _nearest(accent, 0, lambda each: _legible(each, light))
    on_dark = _nearest(accent, 1, lambda each: _legible(each, dark))
    # A card's back must contrast with its white number, and with the dark page too.
    back = _nearest(accent, 0, lambda each: _contrast(each, "#ffffff") >= _TEXT)
    dark_back = _nearest(back, 1, lambda each: _contrast(each, dark["page"]) >= _OUTLINE)

    card = {
        "card-accent": on_light,
        "card-second": _unlike([on_light], light["card-second"], [light["card-accent"]]),
    }
    return Palette(
        light | card | _following(light, on_light, back),
        dark | card | _following(dark, on_dark, dark_back),
    )


def _following(scheme: Scheme, accent: str, back: str) -> Scheme:
    """Apply the accent to a scheme, and replace any colour that could be mistaken for it."""
    usual = [scheme[f"seat-{number}"] for number in range(1, 7)]
    spares = [usual[0], *_SPARE_SEATS]
    # The first two seats meet most often, so they are kept furthest apart.
    seats = [back, _unlike([back], usual[1], [usual[0], usual[3]])]
    for place in range(2, len(usual)):
        others = seats + usual[place + 1 :]
        clear = _distance(usual[place], seats) >= _APART
        seats.append(usual[place] if clear else _furthest(others, [usual[place], *spares]))
    return {
        "accent": accent,
        "second": _unlike([accent], scheme["second"], [scheme["accent"]]),
        "card-back": back,
        "second-back": _unlike([back], scheme["second-back"], usual[:2]),
        **{f"seat-{number}": colour for number, colour in enumerate(seats, 1)},
    }


def _unlike(taken: list[str], usual: str, spares: list[str]) -> str:
    return usual if _distance(usual, taken) >= _FAR_APART else _furthest(taken, [usual, *spares])


def _furthest(taken: list[str], choices: list[str]) -> str:
    return max(choices, key=lambda each: _distance(each, taken))


def _distance(colour: str, others: Iterable[str]) -> float:
    return min(Color(colour).delta_e(other, method="ok") for other in others)


def _legible(accent: str, scheme: Scheme) -> bool:
    chosen = _hex(Color(scheme["panel"]).mix(accent, _CHOSEN_TINT, space="srgb"))
    surfaces = (chosen, *(scheme[name] for name in ("page", "panel", "sunken", "on-accent")))
    return all(_contrast(accent, surface) >= _TEXT for surface in surfaces)


def _nearest(colour: str, lightness: float, passes: Callable[[str], bool]) -> str:
    """Move a colour towards `lightness`, keeping its hue, and return the first that `passes`."""
    if passes(colour):
        return colour
    start = Color(colour).convert("oklch")
    failing, passing = start["l"], lightness
    for _ in range(10):
        middle = (failing + passing) / 2
        if passes(_hex(start.clone().set("l", middle))):
            passing = middle
        else:
            failing = middle
    return _hex(start.set("l", passing))


def _tinted(neutral: str, accent: str) -> str:
    """Tint one of the dark scheme's greys towards the accent."""
    grey, lean = Color(neutral).convert("oklch"), Color(accent).convert("oklch")
    return _hex(grey.set("h", lean["h"]).set("c", min(grey["c"], lean["c"])))


def _contrast(first: str, second: str) -> float:
    return Color(first).contrast(second)


def _hex(colour: Color) -> str:
    return colour.convert("srgb").fit(method="raytrace", pspace="oklch").to_string(hex=True)
