"""The page's ES modules and style sheets, bundled by esbuild."""

import shutil
import tempfile
from pathlib import Path

from memory_match_site import WEB
from memory_match_site.toolchain import node

_BROWSERS = "chrome112,firefox115,safari16.4"


def bundle(modules: Path) -> dict[str, str]:
    """Each file directly in scripts/ or styles/ is an entry point. Returns their text by name."""
    # Working beside the pinned packages keeps out a checkout's own node_modules and tsconfig.json.
    with tempfile.TemporaryDirectory(dir=modules.parent) as name:
        work = Path(name)
        for folder in ("scripts", "styles", "art"):
            shutil.copytree(WEB / folder, work / folder)
        node.run(
            modules / "esbuild" / "bin" / "esbuild",
            *sorted((*work.glob("scripts/*.js"), *work.glob("styles/*.css"))),
            *("--bundle", "--minify", "--format=iife", "--charset=utf8", "--log-level=error"),
            *(f"--target={_BROWSERS}", "--entry-names=[name]", f"--outdir={work / 'out'}"),
            *("--loader:.svg=dataurl", '--tsconfig-raw={"compilerOptions":{"alwaysStrict":true}}'),
        )
        return {file.name: file.read_text("utf-8").strip() for file in (work / "out").iterdir()}
