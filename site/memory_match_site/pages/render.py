"""Rendering a page, with a content security policy that holds it to its own folder."""

import base64
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup

from memory_match_site.config.model import Config
from memory_match_site.folder import Folder
from memory_match_site.languages import Language
from memory_match_site.messages import ENGLISH, english
from memory_match_site.pages import preview
from memory_match_site.pages.look import SiteLook
from memory_match_site.pages.templates import render

_POLICY = (
    "default-src 'none'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "media-src 'self' blob:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
)


@dataclass(frozen=True)
class Pages:
    """What every page of one site shares."""

    folder: Folder
    bundles: Mapping[str, str]
    config: Config
    title: str
    description: str
    icons: Mapping[str, str]
    look: SiteLook
    preview_path: str

    def add(
        self,
        path: str,
        name: str,
        inline_script: str = "",
        speaking: Language | None = None,
        **context: object,
    ) -> None:
        """Render `templates/NAME.html.jinja`, with `styles/NAME.css` and `scripts/NAME.ts`."""
        style = self.bundles[f"{name}.css"] + self.look.css
        url = self.config.url
        scripts = "script-src 'self'"
        if inline_script:
            scripts += f" blob: 'wasm-unsafe-eval' '{integrity(inline_script.encode())}'"
        self.folder[path] = render(
            name,
            *((speaking.tag, speaking.messages) if speaking else (ENGLISH, english())),
            policy="; ".join((*_POLICY, f"style-src '{integrity(style.encode())}'", scripts)),
            show=self.config.show,
            site_title=self.title,
            icons=self.icons,
            look=self.look,
            logo=self.look.masthead_logo,
            address=url and url + path.removesuffix("index.html"),
            preview=(url + self.preview_path, preview.WIDTH, preview.HEIGHT),
            style=Markup(style),
            script=self.folder.add_asset(f"{name}.js", self.bundles[f"{name}.js"].encode()),
            inline_script=Markup(inline_script),
            **context,
        ).encode()


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
