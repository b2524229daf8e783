"""The page's ES modules and style sheets, bundled by esbuild."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

from memory_match_site import WEB, scratch
from memory_match_site.errors import BuildError
from memory_match_site.toolchain import node

_BROWSERS = ("chrome112", "firefox121", "safari16.4")
_OPTIONS = {
    "bundle": True,
    "minify": True,
    "format": "iife",
    "charset": "utf8",
    # Chrome then compiles the functions off the main thread.
    "banner": {"js": "//# allFunctionsCalledOnLoad"},
    "logLevel": "error",
    "target": _BROWSERS,
    "entryNames": "[name]",
    "loader": {".svg": "dataurl"},
    "jsx": "automatic",
    "jsxImportSource": "preact",
    "tsconfigRaw": {"compilerOptions": {"alwaysStrict": True}},
}

_LINKED_TYPES = (
    "woff2", "woff", "ttf", "otf", "eot", "svg", "png", "jpg", "jpeg", "webp", "avif", "gif",
)  # fmt: skip


class Stylesheet(NamedTuple):
    text: str
    assets: dict[str, bytes]
    """The files that it links to, by their new paths from the page."""


def bundle(modules: Path) -> dict[str, str]:
    """Each file directly in scripts/ or styles/ is an entry point. Returns their text by name.

    The scripts that the game loads on use are there too, by their paths, which start "assets/".
    """
    # Work on a copy beside the pinned packages, or esbuild would find the checkout's own
    # node_modules and tsconfig.json.
    with scratch.scratch_folder(modules.parent) as work:
        for folder in ("scripts", "styles", "art"):
            shutil.copytree(WEB / folder, work / folder)
        out = work / "out"
        (out / "assets").mkdir(parents=True)
        script = Path(__file__).with_name("bundle.ts")
        options = json.dumps(_OPTIONS).encode()
        node.run_typescript(modules, script, modules, work / "scripts", out, stdin=options)
        return {
            file.relative_to(out).as_posix(): file.read_text("utf-8").strip()
            for file in sorted(out.rglob("*.*"))
        }


def bundle_stylesheet(modules: Path, file: Path, site_folder: Path) -> Stylesheet:
    """A site's own sheet, with all that it imports, ready to go inside a page.

    It may link to fonts, pictures and other sheets, within the site's folder or its own.
    """
    loaders = {f".{each}": "file" for kind in _LINKED_TYPES for each in (kind, kind.upper())}
    # By default, esbuild would rename the classes in a file whose name ends in .module.css.
    loaders |= {".css": "css", ".module.css": "css"}
    folders = [str(site_folder.resolve()), str(file.resolve().parent)]
    with scratch.scratch_folder(modules.parent) as out:
        options = {
            "entryPoints": [str(file.resolve())],
            "outfile": str(out / "sheet.css"),
            "bundle": True,
            "minify": True,
            "target": _BROWSERS,
            "loader": loaders,
            "assetNames": "linked-[hash]",
            "publicPath": "assets",
            "logLevel": "silent",
            "logOverride": {"css-syntax-error": "error"},
        }
        script = Path(__file__).with_name("bundle_stylesheet.ts")
        request = json.dumps({"options": options, "folders": folders}).encode()
        if errors := json.loads(node.run_typescript(modules, script, modules, stdin=request)):
            problem, place = errors[0]["text"], errors[0]["location"]
            where = f"{Path(place['file']).name}, line {place['line']}: " if place else ""
            raise BuildError(f"{where}{problem}.")
        return Stylesheet(
            (out / "sheet.css").read_text("utf-8").strip(),
            {f"assets/{each.name}": each.read_bytes() for each in sorted(out.glob("linked-*"))},
        )
