"""Rendering the templates in one language."""

import re
from functools import cache, partial

from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from memory_match_site import WEB
from memory_match_site.messages import ENGLISH, LOCALES, Messages

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _Said(str):
    """A message's text, which knows its key."""

    key: str


def render(name: str, tag: str, messages: Messages, /, **context: object) -> str:
    def say(key: str, /, **facts: str | float) -> str:
        said = _Said(messages.say(key, **facts))
        said.key = key
        return said

    return (
        _environment()
        .get_template(f"{name}.html.jinja")
        .render(
            say=say,
            language=tag,
            translated=not tag.startswith(ENGLISH),
            decimal=partial(_decimal, messages.locale),
            scientific=partial(_scientific, messages.locale),
            **context,
        )
    )


def marked_keys(page: str) -> list[str]:
    return sorted(set(re.findall(r'data-say="([\w-]+)', page)))


def _marked(said: _Said, *attributes: str) -> Markup:
    """Mark text, or attributes, for the first paint to put into the player's language."""
    if not attributes:
        return Markup('<span data-say="{}">{}</span>').format(said.key, said)
    mark = Markup('data-say="{}"').format(" ".join([said.key, *attributes]))
    return Markup(" ").join([*(Markup('{}="{}"').format(name, said) for name in attributes), mark])


def _rich(text: str) -> Markup:
    """Escape the text, except for the tags <b> and <kbd>."""
    return Markup(re.sub(r"&lt;(/?(?:b|kbd))&gt;", r"<\1>", str(escape(text))))


def _decimal(locale: str, value: float, digits: int) -> str:
    return format_decimal(value, "0." + "0" * digits, locale)


def _scientific(locale: str, value: int) -> str:
    mantissa, exponent = f"{value:.1e}".split("e+")
    return f"{_decimal(locale, float(mantissa), 1)} × 10{exponent.translate(_SUPERSCRIPTS)}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([WEB / "templates", LOCALES / ENGLISH]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(grouped="{:,}".format, marked=_marked, rich=_rich)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
