"""Checking JSON from outside against a type annotation."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

Annotation = Any


def conforms(value: object, annotation: Annotation) -> bool:
    """Types must match exactly: True is not a number here. A JSON list stands for a tuple too."""
    if annotation in (str, int, bool, NoneType):
        return type(value) is annotation
    if annotation is float:
        return type(value) in (int, float)
    if is_typeddict(annotation):
        return has_fields(value, annotation.__annotations__)
    origin: object = get_origin(annotation)
    parts = get_args(annotation)
    if origin is Literal:
        return type(value) is str and value in parts
    if origin in (Union, UnionType):
        return any(conforms(value, part) for part in parts)
    if origin is dict:
        return type(value) is dict and all(conforms(item, parts[1]) for item in value.values())
    if origin is tuple and parts[-1] is not ...:
        return type(value) is list and len(value) == len(parts) and all(map(conforms, value, parts))
    if origin in (list, tuple):
        return type(value) is list and all(conforms(item, parts[0]) for item in value)
    raise TypeError(f"Cannot check a {annotation}.")


def has_fields(value: object, fields: dict[str, Annotation]) -> bool:
    """Whether this is an object with just these fields, each of its type."""
    return (
        type(value) is dict
        and value.keys() == fields.keys()
        and all(conforms(value[name], annotation) for name, annotation in fields.items())
    )
