"""Reading what we wrote earlier: versioned JSON that may be damaged, or from a later release."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import Any, TypeVar

from memory_match.schema import conforms

Fields = dict[str, Any]
_MAX_DEPTH = 64
_T = TypeVar("_T")


class Unreadable(Exception):
    """Data that is damaged."""


class Newer(Unreadable):
    """Data in a format that a later release wrote."""


class Format:
    """One kind of stored thing. Its version is 1, plus one for each upgrade.

    A new field with a default needs no upgrade. Any other change adds a function that turns the
    fields of the version before into its own. See docs/formats.md.
    """

    def __init__(self, *upgrades: Callable[[Fields], Fields]) -> None:
        self._upgrades = upgrades
        self.version = len(upgrades) + 1

    def write(self, fields: Mapping[str, object]) -> str:
        return compact({"format": self.version, **fields})

    def read(self, text: str) -> Fields:
        return self.upgrade(expect(parse(text), dict))

    def upgrade(self, fields: Fields) -> Fields:
        version = expect(fields.get("format"), int)
        if version > self.version:
            raise Newer
        require(version >= 1)
        for upgrade in self._upgrades[version - 1 :]:
            fields = upgrade(fields)
        return fields


def build(kind: Any, fields: Fields, **given: object) -> Any:  # noqa: ANN401
    """A NamedTuple from stored fields, each checked against its annotation unless it is `given`."""
    for name, annotation in kind.__annotations__.items():
        if name not in given:
            given[name] = fields.get(name, kind._field_defaults.get(name))
            require(conforms(given[name], annotation))
    return kind(**given)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse(text: str) -> object:
    require(not _too_deep(text))
    try:
        return json.loads(text)
    except ValueError as error:
        raise Unreadable from error


def _too_deep(text: str) -> bool:
    """In a browser, deep nesting overflows the stack before Python can raise RecursionError."""
    if text.count("[") + text.count("{") <= _MAX_DEPTH:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    return any(depth > _MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets))


def expect(value: object, kind: type[_T]) -> _T:
    """The value, if it is of exactly this type: True is not a number here."""
    if type(value) is not kind:
        raise Unreadable
    return value


def require(condition: bool) -> None:
    if not condition:
        raise Unreadable
