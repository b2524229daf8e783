"""Recognising the column labels that people usually write, and the languages that they name."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from memory_match.decks.importing.known_labels import LANGUAGES, ROLES

SURE = {"language", "word", "meaning"}
"""The roles of the labels that are seldom cards. The English labels.ftl describes each role."""
_ORDINALS = {"1", "2", "a", "b"}


class Label(NamedTuple):
    roles: dict[str, str]
    """Its role in each locale that knows all its words."""
    language: str
    """The tag of the language that it names, or ""."""
    ordinals: set[str]


def folded(text: str) -> str:
    """Labels are compared without their case, accents or punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return " ".join(re.sub(r"[_:/*.-]|(?=\d)", " ", bare.replace("\u0131", "i")).split())


def roles_of(cell: str) -> set[str]:
    return set(_label(cell).roles.values())


def are_labels(first: str, second: str) -> bool:
    """Whether two cells read as the labels of their columns, and not as a pair.

    They must be in one language and differ in role: "word, palabra" and "image, picture" are pairs.
    """
    one, other = _label(first), _label(second)
    for locale in one.roles.keys() & other.roles.keys():
        roles = {one.roles[locale], other.roles[locale]}
        if "aside" in roles and not roles & SURE:
            continue
        if len(roles) > 1 or roles & {"side", "other"} or one[1:] != other[1:]:
            return folded(first) != folded(second)
    # One more word may describe each label, as in "Key term, Short definition".
    terms, meanings = folded(first[:100]).split(), folded(second[:100]).split()
    described = max(len(terms), len(meanings)) <= 2 and any(
        "word" in map(known.get, terms) and "meaning" in map(known.get, meanings)
        for known in ROLES.values()
    )
    return described or _are_codes([first, second])


def languages_named(labels: Sequence[str]) -> tuple[str, str]:
    """The BCP 47 tag for each side, or "". A lone column gives both sides its language."""
    if _are_codes(labels):
        return labels[0].lower(), labels[1].lower()
    return _label(labels[0]).language, _label(labels[-1]).language


def _are_codes(cells: Sequence[str]) -> bool:
    """One must be "en", because many codes are also words, as "it" and "es" are."""
    codes = {cell.lower() for cell in cells}
    return len(codes) == 2 and "en" in codes and codes.issubset(LANGUAGES.values())


def _words(phrase: str) -> list[str]:
    """Reduce a phrase such as "traduction française" or "word in French" to a label and a language.

    Any other phrase is only split at its spaces.
    """
    words = phrase.split()
    usual = {word for known in ROLES.values() for word, role in known.items() if role in SURE}
    for at in range(len(phrase)):  # Chinese and Japanese put no space between the two
        if phrase[:at] in LANGUAGES and phrase[at:] in usual:
            return [phrase[:at], phrase[at:]]
    labels = [word for word in words if word in usual]
    others = [word for word in words if word not in usual and (len(word) > 3 or word in LANGUAGES)]
    if len(labels) == len(others) == 1 and len(words) <= 4 and (name := _uninflected(others[0])):
        return [*labels, name]
    return words


def _uninflected(word: str) -> str:
    """The name of a language that differs from the word in its last two letters at most, or ""."""
    if word in LANGUAGES:
        return word
    if len(word) < 5:
        return ""
    stem = word[: max(5, len(word) - 2)]
    names = [name for name in LANGUAGES if name.startswith(stem) and word.startswith(name[:-2])]
    return names[0] if len({LANGUAGES[name] for name in names}) == 1 else ""


def _label(cell: str) -> Label:
    """The part in brackets is dropped from "Spanish (Mexico)", but kept in "Term (Spanish)"."""
    main, _, aside = map(str.strip, folded(cell[:100]).partition("("))
    whole = main in LANGUAGES or any(main in known for known in ROLES.values())
    words = [main] if whole else _words(main)
    names = [word for word in words if word in LANGUAGES] or aside.rstrip(")").split()
    tags = {LANGUAGES[name] for name in names if name in LANGUAGES}
    rest = [word for word in words if word not in LANGUAGES and word not in _ORDINALS]
    roles = {
        locale: known[rest[-1]] if rest else "language"
        for locale, known in ROLES.items()
        if (rest or tags) and all(word in known for word in rest)
    }
    return Label(roles, tags.pop() if len(tags) == 1 else "", _ORDINALS.intersection(words))
