"""The engine's messages and actions as TypeScript types. Run this module to write them out."""

import inspect
import json
import sys
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, is_typeddict

from memory_match.api.actions import ACTIONS, IMMEDIATE, Action, find_action
from memory_match.api.messages.envelope import Needs, Reply, Request
from memory_match.schema import Annotation
from memory_match_site import WEB

PATH = WEB / "scripts" / "generated" / "protocol.ts"
_HEADING = "// Written by `make protocol` from memory_match.api. Do not edit."
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown"}


def declarations() -> str:
    # Imported first, so that the writer finds the names of their types.
    found = {name: find_action(name) for name in ACTIONS}
    writer = _Writer()
    for message in (Request, Reply, Needs):
        writer.name(message)
    actions = [f"  {name}: {writer.action(action)};" for name, action in found.items()]
    table = "\n".join(["export interface Actions {", *actions, "}"])
    immediate = "\n  | ".join(["export type ImmediateAction =", *map(json.dumps, IMMEDIATE)]) + ";"
    types = (text for _, text in sorted(writer.declared.items()))
    return "\n\n".join([_HEADING, table, immediate, *types]) + "\n"


class _Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        self._aliases = {
            value: name
            for module_name, module in sorted(sys.modules.items())
            if module_name.startswith("memory_match.")
            for name, value in vars(module).items()
            if get_origin(value) is Literal
        }

    def action(self, action: Action) -> str:
        signature = inspect.signature(action)
        fields = [
            f"{each.name}{'' if each.default is each.empty else '?'}: {self.name(each.annotation)}"
            for each in signature.parameters.values()
            if each.kind is each.KEYWORD_ONLY
        ]
        args = f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"
        return f"{{ args: {args}; answer: {self.name(signature.return_annotation)} }}"

    def name(self, annotation: Annotation) -> str:
        """How to write a type. One with a name of its own is declared as well."""
        origin: object = get_origin(annotation)
        parts = get_args(annotation)
        if annotation in (None, NoneType):
            return "null"
        if is_typeddict(annotation):
            return self._interface(annotation)
        if origin is Literal:
            return self._choice(annotation)
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, parts))
        if origin is dict:
            return f"Record<string, {self.name(parts[1])}>"
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin in (list, tuple):
            return f"Array<{self.name(parts[0])}>"
        return _PLAIN[annotation]

    def _choice(self, literal: Annotation) -> str:
        choice = " | ".join(map(json.dumps, get_args(literal)))
        if alias := self._aliases.get(literal):
            self.declared[alias] = f"export type {alias} = {choice};"
        return alias or choice

    def _interface(self, message: type) -> str:
        lines = [f"/** {message.__doc__} */"] if message.__doc__ else []
        lines.append(f"export interface {message.__name__} {{")
        lines += (f"  {name}: {self.name(kind)};" for name, kind in message.__annotations__.items())
        self.declared[message.__name__] = "\n".join([*lines, "}"])
        return message.__name__


if __name__ == "__main__":
    PATH.write_text(declarations(), "utf-8", newline="\n")
