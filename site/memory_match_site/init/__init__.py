"""`memory-match init`: the files that a new site starts from."""

import json
from pathlib import Path

from memory_match_site import progress
from memory_match_site.config.reading import FILE_NAME
from memory_match_site.errors import BuildError
from memory_match_site.init.source import installed_from

_STARTER = Path(__file__).with_name("starter")
_WORKFLOW = ".github/workflows/pages.yml"
_DECK = "decks/planets.csv"
_FILES = {
    FILE_NAME: "config.toml",
    _DECK: "planets.csv",
    ".gitignore": "gitignore",
    _WORKFLOW: "pages.yml",
}


def init(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder for the site.")
    source = installed_from()
    # Only the starting settings file uses the sample deck, so a site with its own gets no sample.
    names = [name for name in _FILES if name != _DECK or not (folder / FILE_NAME).exists()]
    written = []
    for name in names:
        text = (_STARTER / _FILES[name]).read_text("utf-8")
        if _create(folder / name, text.replace('SOURCE: ""', f"SOURCE: {json.dumps(source)}")):
            written.append(name)
            progress.say(f"Wrote {folder / name}")
        else:
            progress.say(f"Kept {folder / name}, which was already there")
    if _WORKFLOW in written and not source:
        progress.say(
            "This copy of memory-match was not installed from an address that GitHub can reach. "
            f"Before you publish, fill in SOURCE in {folder / _WORKFLOW}."
        )
    where = "" if folder == Path() else f"go into {folder} and "
    progress.say(f"To see your site as you change it, {where}run: memory-match serve --watch")


def _create(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
