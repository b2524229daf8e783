"""The page's ES modules and style sheets, bundled by esbuild."""

import shutil
import tempfile
from pathlib import Path

from memory_match_site import WEB
from memory_match_site.toolchain import node

_ESBUILD_OPTIONS = (
    "--bundle",
    "--minify",
    "--format=iife",
    "--charset=utf8",
    "--log-level=error",
    "--target=chrome112,firefox115,safari16.4",
    "--entry-names=[name]",
    "--loader:.svg=dataurl",
    '--tsconfig-raw={"compilerOptions":{"alwaysStrict":true}}',
)


def bundle(modules: Path) -> dict[str, str]:
    """Each file directly in scripts/ or styles/ is an entry point. Returns their text by name."""
    # Work on a copy beside the pinned packages, or esbuild would find the checkout's own
    # node_modules and tsconfig.json.
    with tempfile.TemporaryDirectory(dir=modules.parent) as name:
        work = Path(name)
        for folder in ("scripts", "styles", "art"):
            shutil.copytree(WEB / folder, work / folder)
        entry_points = sorted([*work.glob("scripts/*.js"), *work.glob("styles/*.css")])
        esbuild = modules / "esbuild" / "bin" / "esbuild"
        node.run(esbuild, *entry_points, *_ESBUILD_OPTIONS, f"--outdir={work / 'out'}")
        return {file.name: file.read_text("utf-8").strip() for file in (work / "out").iterdir()}
