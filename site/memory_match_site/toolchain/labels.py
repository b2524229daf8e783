"""The column labels and language names that the engine knows, from the locales and from CLDR."""

import json
from functools import cache as once
from importlib.metadata import version
from pathlib import Path

from babel import Locale
from babel.localedata import exists

from memory_match.decks.importing import known_labels, labels
from memory_match_site.messages import ENGLISH, LOCALES, Messages, read
from memory_match_site.toolchain import cache

_FILES = sorted(LOCALES.glob("*/labels.ftl"))
SOURCES = (Path(__file__), Path(labels.__file__), *_FILES)
MODULE = known_labels.__name__.replace(".", "/") + ".py"


@once
def load() -> None:
    """Fill in the engine's `known_labels`."""
    try:
        gathered = cache.remembered("labels", SOURCES, _gather, version("babel"))
    except OSError:  # the cache only saves time, and `check` must work without it
        gathered = _gather()
    roles, languages = json.loads(gathered)
    known_labels.ROLES.update(roles)
    known_labels.LANGUAGES.update(languages)


def module_source() -> str:
    """`known_labels` as the page gets it, with the editor's code and not at the start."""
    load()
    return f"ROLES = {known_labels.ROLES!r}\nLANGUAGES = {known_labels.LANGUAGES!r}\n"


def _gather() -> bytes:
    roles = {}
    tags = [tag for tag in map(str, Locale(ENGLISH).languages) if len(tag) == 2 and exists(tag)]
    names = {Locale(tag).languages.get(tag, ""): tag for tag in tags}
    for file in _FILES:
        locale = file.parent.name
        messages = Messages(locale, read([file]))
        by_role = {
            "aside": messages.say("labels-aside"),
            "other": messages.say("labels-other"),
            "side": messages.say("labels-side"),
            "picture": messages.say("labels-picture"),
            "meaning": messages.say("labels-meaning"),
            "word": messages.say("labels-word"),
        }
        roles[locale] = {
            labels.folded(word): role for role, text in by_role.items() for word in text.split(",")
        }
        in_cldr = Locale(locale).languages
        names |= {in_cldr.get(tag, ""): tag for tag in tags}
        for entry in messages.say("labels-languages").split(","):
            name, tag = entry.split("=")
            names[name] = tag.strip()
    languages = {labels.folded(name): tag for name, tag in names.items() if name}
    return json.dumps([roles, languages]).encode()
