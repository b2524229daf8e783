"""What Excel, Anki and Markdown put around a table, to say how it should be read."""

import re
from typing import NamedTuple

from memory_match.errors import Refusal

_ANKI_LINE = r'"?#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)'
_MARKDOWN_RULE = r"(?=.*\|) *+\|?(?: *+:?-++:? *+(?:\||$))++ *"
_PADDING = '",;\t '


class Export(NamedTuple):
    text: str
    """The table. Lines that were not part of it are blank, so that rows keep their numbers."""
    separator: str
    html: bool
    labelled: bool
    own_columns: set[str]
    """The columns that Anki keeps for itself, such as its tags, numbered from 1."""


def unwrap(text: str) -> Export:
    lines = re.sub(r"(?m)^```\w* *$", "", text).split("\n")
    if rules := [at for at, line in enumerate(lines) if at and re.fullmatch(_MARKDOWN_RULE, line)]:
        return _from_markdown(lines, rules)
    settings: dict[str, str] = {}
    for index, line in enumerate(lines):
        if excel := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t ]*', line):
            settings["separator"] = excel[1]
        elif anki := re.fullmatch(_ANKI_LINE, line):
            # A spreadsheet pads these lines to the width of the table.
            settings[anki[1]] = anki[2].strip(_PADDING) or anki[2][:1]
        elif line.strip(_PADDING):
            break
        lines[index] = settings["columns"] if line.lstrip('"').startswith("#columns:") else ""
    return Export(
        "\n".join(lines),
        settings.get("separator", "").lower(),
        html=settings.get("html", "").lower() == "true",
        labelled="columns" in settings,
        own_columns={value for name, value in settings.items() if name.endswith(" column")},
    )


def _from_markdown(lines: list[str], rules: list[int]) -> Export:
    """Each table has its labels above a rule. Only the first table's are kept."""
    marks = r"^ *\||\| *$|(?<!\d)\*\*(?! )(.+?)\*\*|`(.+?)`"
    lines = [re.sub(marks, r"\1\2", line) for line in lines]
    for rule in rules[1:]:
        if lines[rule].count("|") != lines[rules[0]].count("|"):
            raise Refusal("table_another_table", row=rule)
        lines[rule - 1] = lines[rule] = ""
    lines[rules[0]] = ""
    labelled = bool(lines[rules[0] - 1].strip("| "))
    return Export("\n".join(lines), "pipe", html=False, labelled=labelled, own_columns=set())
