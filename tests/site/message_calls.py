"""Finds the calls that name a message, in scripts, templates and Python."""

import ast
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

import jinja2
from jinja2 import nodes


class Call(NamedTuple):
    """A `*` stands for what is not written out: the end of a key, or the names of some facts."""

    place: str
    keys: list[str]
    """More than one where the call chooses between them."""
    facts: list[str]


def in_script(entry):
    found = subprocess.check_output(["node", Path(__file__).with_suffix(".mjs"), entry])
    return [Call(*call) for call in json.loads(found)]


def in_template(file):
    for call in jinja2.Environment().parse(file.read_text("utf-8")).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name == "say":
            facts = [fact.key for fact in call.kwargs] + (["*"] if call.dyn_kwargs else [])
            yield Call(f"{file}:{call.lineno}", _template_keys(call.args[0]), facts)


def in_python(file):
    """A refusal counts as a call, since `explain` passes on its code and its facts."""
    prefixes = {"say": "", "Refusal": "refusal-"}
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Call) and (name := _last_name(node.func)) in prefixes:
            keys = [prefixes[name] + key for key in _python_keys(node.args[0])]
            facts = [fact.arg or "*" for fact in node.keywords]
        elif isinstance(node, ast.Subscript) and _last_name(node.value) == "plain":
            keys, facts = _python_keys(node.slice), []
        else:
            continue
        # A key that is wholly computed is only being passed on, as from a template.
        if keys != ["*"]:
            yield Call(f"{file}:{node.lineno}", keys, facts)


def _last_name(node):
    name = ast.unparse(node)
    return name.rpartition(".")[2] if name.endswith((".plain", "messages.say")) else name


def _template_keys(key):
    match key:
        case nodes.Const():
            return [key.value]
        case nodes.Concat(nodes=[nodes.Const(value=start), *_]):
            return [f"{start}*"]
        case nodes.CondExpr():
            return _template_keys(key.expr1) + _template_keys(key.expr2)
    return ["*"]


def _python_keys(key):
    match key:
        case ast.Constant():
            return [key.value]
        case ast.JoinedStr(values=[ast.Constant(value=start), *_]):
            return [f"{start}*"]
        case ast.IfExp():
            return _python_keys(key.body) + _python_keys(key.orelse)
    return ["*"]
