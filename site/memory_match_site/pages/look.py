"""A site's own colours, pictures and styles, read from its settings."""

import re
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from memory_match.errors import Refusal, excerpt
from memory_match_site import progress
from memory_match_site.config.model import Look
from memory_match_site.decks.files import shown_name
from memory_match_site.decks.pictures import as_webps
from memory_match_site.decks.source import Original
from memory_match_site.errors import BuildError, SettingError
from memory_match_site.folder import Folder
from memory_match_site.messages import explain
from memory_match_site.pages import art, palette
from memory_match_site.pages.css_addresses import addresses_in
from memory_match_site.pages.logo import Logo, read_logo
from memory_match_site.pages.palette import Palette
from memory_match_site.toolchain.bundle import bundle_stylesheet

_OTHER_HOST = re.compile(r"\s*([a-z][a-z0-9+.-]*:|[/\\]{2})", re.IGNORECASE)


class SiteLook(NamedTuple):
    colours: Palette
    theme_colours: tuple[str, str]
    """The colours of the browser's own toolbars, in the light scheme and in the dark."""
    logo: Logo | None
    card_back: bytes | None
    masthead_logo: Markup
    css: str
    """The site's CSS, which comes after each page's own styles."""


def add_look(folder: Folder, given: Look, modules: Path) -> SiteLook:
    colours = palette.around(given.accent) if given.accent else palette.standard()
    light, dark = colours
    css = ""
    if given.accent:
        _report(given.accent, colours)
        css += colours.css()

    logo = read_logo(_picture("look.logo", given.logo)) if given.logo else None
    card_back = _picture("look.card_back", given.card_back) if given.card_back else None
    if card_back:
        css += f":root{{--back-picture:url({folder.add_asset('card-back.webp', card_back)})}}"
    if given.stylesheet:
        css += _add_stylesheet(folder, given.stylesheet, given.site_folder, modules)

    bars = light["card-back" if given.accent else "page"], dark["page"]
    mark = _add_logo(folder, logo, colours) if logo else Markup(art.icon_svg(light))
    return SiteLook(colours, bars, logo, card_back, mark, css)


def _report(accent: str, colours: Palette) -> None:
    changes = [
        f"{scheme['accent']} on {name} pages"
        for name, scheme in colours._asdict().items()
        if scheme["accent"] != accent
    ]
    progress.say(f"Adjusted the accent {accent} to {' and '.join(changes)}, for contrast.")


def _add_logo(folder: Folder, logo: Logo, colours: Palette) -> Markup:
    light, dark = (each["page"] for each in colours)
    traits = {
        "wide": logo.wide,
        "pale": logo.background(light, dark) != light,
        "dark": logo.background(dark, light) != dark,
    }
    return Markup('<img src="{}" alt="" width="{}" height="{}" data-logo="{}">').format(
        folder.add_asset("logo.webp", logo.webp()),
        *logo.image.size,
        " ".join(name for name, holds in traits.items() if holds),
    )


def _picture(key: str, file: Path) -> bytes:
    _require(key, file)
    original = Original(shown_name(file), file)
    name = original.key()
    try:
        return as_webps({name: original})[name]
    except Refusal as refusal:
        raise SettingError(key, explain(refusal)) from refusal


def _add_stylesheet(folder: Folder, file: Path, site_folder: Path, modules: Path) -> str:
    key = "look.stylesheet"
    _require(key, file)
    if file.suffix != ".css":
        raise SettingError(key, f"The name of {file} must end in .css.")
    try:
        sheet = bundle_stylesheet(modules, file, site_folder)
    except BuildError as error:
        raise SettingError(key, str(error)) from error
    for address in addresses_in(sheet.text):
        path = re.split("[?#]", address)[0]
        if path and path not in sheet.assets and not path.lower().startswith("data:"):
            raise SettingError(key, _advice(address, file))
    folder.update(sheet.assets)
    return sheet.text


def _advice(address: str, stylesheet: Path) -> str:
    """Explain how to fix an address that the bundler did not turn into a file of the site's."""
    shown = f"“{excerpt(address, 100)}”"
    if _OTHER_HOST.match(address):
        return (
            f"The game loads nothing from other sites, so save {shown} "
            f"beside {stylesheet.name} and use that copy."
        )
    return f"The build cannot follow {shown}. Name the file in url(), as in url(picture.png)."


def _require(key: str, file: Path) -> None:
    if not file.is_file():
        raise SettingError(key, f"There is no file at {file}.")
