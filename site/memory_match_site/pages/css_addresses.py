"""Every address that a stylesheet could make a browser load."""

from collections.abc import Iterable, Iterator

import tinycss2
from tinycss2.ast import Node

_TAKE_ADDRESSES = {"url", "src", "image", "image-set", "-webkit-image-set"}
"""The CSS functions in which a plain string is an address."""
_SUBSTITUTIONS = ("var", "env", "attr", "if", "inherit", "--")
"""The prefixes of CSS functions that the browser replaces with a value from elsewhere."""


def addresses_in(css: str) -> list[str]:
    """List the addresses, with escapes decoded. One that uses `var()` or the like is left as is."""
    return list(_addresses(tinycss2.parse_component_value_list(css), takes_address=False))


def _addresses(tokens: Iterable[Node], *, takes_address: bool) -> Iterator[str]:
    at_rule = ""
    for token in tokens:
        if token.type == "at-keyword":
            at_rule = token.lower_value
        elif token == ";" or token.type == "{} block":
            at_rule = ""
        if at_rule in ("namespace", "supports"):
            continue  # These rules name addresses without loading them.
        if token.type == "url" or (
            token.type == "string" and (takes_address or at_rule == "import")
        ):
            yield token.value
        elif token.type == "function":
            if takes_address and token.lower_name.startswith(_SUBSTITUTIONS):
                yield token.serialize()
            yield from _addresses(
                token.arguments, takes_address=token.lower_name in _TAKE_ADDRESSES
            )
        elif token.type.endswith("block"):
            yield from _addresses(token.content, takes_address=False)
