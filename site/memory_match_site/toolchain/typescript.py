"""Python's type annotations, written as TypeScript."""

import inspect
import json
import sys
from collections.abc import Callable, Sequence
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from memory_match.schema import Annotation

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown"}


class Writer:
    """Create a writer after importing the types, as it looks up their names in the modules."""

    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        named = [
            (name, value)
            for module_name, module in sorted(sys.modules.items())
            if module_name.startswith("memory_match")
            for name, value in vars(module).items()
        ]
        self._aliases = {value: name for name, value in named if get_origin(value) is Literal}
        # A module that loads at the start can only quote the name of a type that loads later.
        self._records = {name: value for name, value in named if is_typeddict(value)}

    def action(self, action: Callable[..., object]) -> str:
        signature = inspect.signature(action)
        fields = [
            f"{each.name}{'' if each.default is each.empty else '?'}: {self.name(each.annotation)}"
            for each in signature.parameters.values()
            if each.kind is each.KEYWORD_ONLY
        ]
        args = f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"
        return f"{{ args: {args}; answer: {self.name(signature.return_annotation)} }}"

    def name(self, annotation: Annotation) -> str:
        """Return a type's TypeScript. A type that has a name is also added to `declared`."""
        origin: object = get_origin(annotation)
        parts = get_args(annotation)
        if annotation in (None, NoneType):
            return "null"
        if is_typeddict(annotation) or hasattr(annotation, "_fields"):
            return self._interface(annotation)
        if origin is Literal:
            return self._choice(annotation)
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, parts))
        if origin is dict:
            return f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin in (list, tuple, Sequence):
            return f"Array<{self.name(parts[0])}>"
        return _PLAIN[annotation]

    def _choice(self, literal: Annotation) -> str:
        choice = " | ".join(map(json.dumps, get_args(literal)))
        if alias := self._aliases.get(literal):
            self.declared[alias] = f"export type {alias} = {choice};"
        return alias or choice

    def _interface(self, record: type) -> str:
        lines = [f"/** {' '.join(record.__doc__.split())} */"] if record.__doc__ else []
        lines.append(f"export interface {record.__name__} {{")
        hints = get_type_hints(record, localns=self._records, include_extras=True)
        for name, kind in hints.items():
            origin: object = get_origin(kind)
            if origin is NotRequired:
                lines.append(f"  {name}?: {self.name(get_args(kind)[0])};")
            else:
                optional = "" if getattr(record, "__total__", True) else "?"
                lines.append(f"  {name}{optional}: {self.name(kind)};")
        self.declared[record.__name__] = "\n".join([*lines, "}"])
        return record.__name__
