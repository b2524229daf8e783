"""Every word that a player reads. A translation is a copy of the `en` folder."""

import tomllib
from collections.abc import Mapping
from typing import Any

from memory_match.errors import Refusal
from memory_match_site import WEB

LANGUAGE = "en"
FOLDER = WEB / "wording" / LANGUAGE


def load(*names: str) -> dict[str, Any]:
    """The tables of the named TOML files, merged."""
    files = (tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")) for name in names)
    return {key: table for file in files for key, table in file.items()}


def problems() -> dict[str, str]:
    """A message for each refusal code."""
    return {
        code: text for table in load("problems", "tables").values() for code, text in table.items()
    }


def fill(message: str, facts: Mapping[str, str | int]) -> str:
    return message.format_map(
        {name: f"{fact:,}" if isinstance(fact, int) else fact for name, fact in facts.items()}
    )


def explain(refusal: Refusal) -> str:
    return fill(problems()[refusal.code], refusal.facts)
