"""What Excel, Anki and chat windows put around a table, to say how it should be read."""

import re
from typing import NamedTuple

_ANKI_LINE = r'"?#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)'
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
    # Blank any Markdown code fence, and the rule under a Markdown table's labels.
    lines = re.sub(r"(?m)^(```\w*|\|(?: *:?-{3,}:? *\|)+) *$", "", text).split("\n")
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
