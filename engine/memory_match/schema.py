"""Checking JSON from outside against a type annotation."""

from collections.abc import Callable
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

Annotation = Any
_Check = Callable[[Any], bool]


def conforms(value: object, annotation: Annotation) -> bool:
    """Types must match exactly: True is not a number here. A JSON list stands for a tuple too."""
    return _check(annotation)(value)


def has_fields(value: object, fields: dict[str, Annotation]) -> bool:
    """Whether this is an object with just these fields, each of its type."""
    return _check_fields(fields)(value)


@cache
def _check(annotation: Annotation) -> _Check:
    """Each annotation is taken apart once, since a draft can have ten thousand rows."""
    if annotation in (str, int, bool, NoneType):
        return lambda value: type(value) is annotation
    if annotation is float:
        return lambda value: type(value) in (int, float)
    if is_typeddict(annotation):
        check_object = _check_fields if annotation.__total__ else _check_optional_fields
        return check_object(annotation.__annotations__)
    origin: object = get_origin(annotation)
    parts = get_args(annotation)
    if origin is Literal:
        return lambda value: type(value) is str and value in parts
    checks = [_check(part) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return lambda value: any(check(value) for check in checks)
    if origin is dict:
        return lambda value: type(value) is dict and all(map(checks[1], value.values()))
    if origin is tuple and parts[-1] is not ...:
        return lambda value: (
            type(value) is list and len(value) == len(checks) and all(map(call, checks, value))
        )
    if origin in (list, tuple):
        return lambda value: type(value) is list and all(map(checks[0], value))
    raise TypeError(f"Cannot check a {annotation}.")


def _check_fields(fields: dict[str, Annotation]) -> _Check:
    checks = list(map(_check, fields.values()))
    return lambda value: (
        type(value) is dict
        and value.keys() == fields.keys()
        and all(map(call, checks, map(value.get, fields)))
    )


def _check_optional_fields(fields: dict[str, Annotation]) -> _Check:
    return lambda value: (
        type(value) is dict
        and all(name in fields and conforms(each, fields[name]) for name, each in value.items())
    )
