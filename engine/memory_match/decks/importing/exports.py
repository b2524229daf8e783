"""What Excel, Anki and chat windows put around a table, to say how it should be read."""

import re
from typing import NamedTuple

_ANKI_LINE = r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)"
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
# The ampersand is last, so that nothing is unescaped twice.
_ENTITIES = {
    "&nbsp;": " ",
    "&lt;": "<",
    "&gt;": ">",
    "&quot;": '"',
    "&apos;": "'",
    "&#39;": "'",
    "&#x27;": "'",
    "&amp;": "&",
}


class Export(NamedTuple):
    text: str
    """The table. Lines that were not part of it are blank, so that rows keep their numbers."""
    separator: str
    settings: dict[str, str]

    def cards_in(self, row: list[str]) -> list[str]:
        """Without the columns that Anki keeps for itself, or the markup that it declares."""
        if not self.settings:
            return row
        own = {value for name, value in self.settings.items() if name.endswith(" column")}
        cells = ["" if str(column) in own else cell for column, cell in enumerate(row, 1)]
        return list(map(_without_html, cells)) if self.settings.get("html") == "true" else cells


def unwrap(text: str) -> Export:
    # A Markdown code fence, or the rule under a Markdown table's labels.
    lines = re.sub(r"(?m)^(```\w*|\|(?: *:?-{3,}:? *\|)+) *$", "", text).split("\n")
    separator = ""
    settings: dict[str, str] = {}
    for index, line in enumerate(lines):
        if excel := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t ]*', line):
            separator = excel[1]
        elif anki := re.fullmatch(_ANKI_LINE, line):
            settings[anki[1]] = anki[2].strip().lower() or anki[2]
        elif line.strip():
            break
        lines[index] = ""
    named = settings.get("separator", separator)
    return Export("\n".join(lines), _ANKI_SEPARATORS.get(named, named), settings)


def _without_html(cell: str) -> str:
    text = re.sub(r"<(br|/?div|/?p|/?li)\b[^<>]*>|\[sound:[^][]*]", " ", cell)
    text = re.sub(r"<[^<>]*>", "", text)
    if not text.strip() and (picture := re.search(r'<img [^<>]*?src="([^"<>]*)"', cell)):
        text = picture[1]
    for entity, character in _ENTITIES.items():
        text = text.replace(entity, character)
    return text
