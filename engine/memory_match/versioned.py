"""Reading what we wrote earlier: versioned JSON that may be damaged, or from a later release."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

FORMAT = 1
"""The version of every stored entry, file and deck link. See docs/formats.md."""

_MAX_DEPTH = 64
_T = TypeVar("_T")


class Unreadable(Exception):
    """Data that is damaged."""


class Newer(Unreadable):
    """Data in a format that a later release wrote."""


def write(**fields: object) -> str:
    return compact({"format": FORMAT, **fields})


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read(text: str) -> dict[str, Any]:
    fields = expect(parse(text), dict)
    check_format(fields.get("format"))
    return fields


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


def check_format(version: object) -> None:
    if expect(version, int) > FORMAT:
        raise Newer
    require(version == FORMAT)


def expect(value: object, kind: type[_T]) -> _T:
    """The value, if it is of exactly this type: True is not a number here."""
    if type(value) is not kind:
        raise Unreadable
    return value


def require(condition: bool) -> None:
    if not condition:
        raise Unreadable
