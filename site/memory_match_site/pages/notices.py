"""The licences of other people's work that ships in the folder."""

import json
from pathlib import Path

from memory_match_site import SOURCES, WEB

_NOT_BUNDLED = {"esbuild", "pyodide"}


def notices(modules: Path) -> bytes:
    """The runtime's notices, then those of the libraries bundled into the page's scripts."""
    sections = [(WEB / "runtime-notices.txt").read_text("utf-8").strip()]
    for name in sorted(_with_dependencies(SOURCES, modules)):
        licence = next((modules / name).glob("LICEN[CS]E*")).read_text("utf-8").strip()
        sections.append(f"{name}\n{'-' * len(name)}\n\n{licence}")
    return ("\n\n\n".join(sections) + "\n").encode()


def _with_dependencies(package: Path, modules: Path) -> set[str]:
    manifest = json.loads((package / "package.json").read_text("utf-8"))
    names = manifest.get("dependencies", {}).keys() - _NOT_BUNDLED
    return set(names).union(*(_with_dependencies(modules / name, modules) for name in names))
