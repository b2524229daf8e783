"""What makes the folder an installable app: its icons and its manifest."""

import json
import re
import textwrap

from memory_match_site.folder import Folder
from memory_match_site.pages import art
from memory_match_site.pages.look import SiteLook

MANIFEST = "manifest.webmanifest"
_SHORT_NAME = 15
"""About this many letters fit under an app's icon."""


def add_manifest(
    folder: Folder, look: SiteLook, title: str, description: str, language: str
) -> dict[str, str]:
    """Add the manifest and the icons, and return the paths of the icons that pages link to."""
    colours = look.colours.light
    # A wide logo could not be read at an icon's size.
    logo = look.logo if look.logo and not look.logo.wide else None

    def icon(size: int, *, full_bleed: bool = False) -> bytes:
        if logo:
            return art.png(
                art.logo_icon_svg(logo, colours, size, full_bleed=full_bleed), size, size
            )
        return art.png(art.icon_svg(colours, full_bleed=full_bleed), size, size)

    icons = [
        {
            "src": folder.add_asset(
                f"icon-{purpose}-{size}.png", icon(size, full_bleed=purpose == "maskable")
            ),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ]
    # The manifest has no `id`. An id resolves against the origin, so sites that share an origin on
    # GitHub Pages would collide.
    manifest = {
        "name": title,
        "short_name": short_name(title),
        "description": description,
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colours["page"],
        "theme_color": look.theme_colours[0],
        "icons": icons,
    }
    folder[MANIFEST] = json.dumps(manifest, indent=2).encode()
    tab = ("icon.png", icon(96)) if logo else ("icon.svg", art.icon_svg(colours).encode())
    return {
        "tab": folder.add_asset(*tab),
        "apple": folder.add_asset("icon-apple.png", icon(180, full_bleed=True)),
    }


def short_name(title: str) -> str:
    """Shorten a long title, dropping any subtitle and any dangling words such as "of the"."""
    if len(title) <= _SHORT_NAME:
        return title
    name = re.split(r": | [-–—|·] ", title)[0]
    if len(name) > _SHORT_NAME:
        words = textwrap.wrap(name, _SHORT_NAME, break_long_words=False, break_on_hyphens=False)[0]
        name = re.sub(r"( ([a-z]{1,3}|&))*,?$", "", words)
    # If almost nothing is left, it is better to let the device shorten the whole title.
    return name if len(name) > 3 else title
