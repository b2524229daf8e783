"""A text file as text, in whichever encoding a spreadsheet saved it."""

import re
from itertools import islice
from pathlib import Path

import chardet

from memory_match.decks.deck import MAX_PAIRS
from memory_match.decks.text import tidy
from memory_match.errors import Refusal, check_file_size
from memory_match_site.decks.files import shown_name

MAX_TEXT_MEGABYTES = 10
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "mac-roman"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))),
    *("gb18030", "big5hkscs", "iso8859-9"),
)
_WESTERN = "windows-1252"
_TOO_CLOSE = 0.55
_WORDS_SHOWN = 8
_ACCENTED_WORD = r"[A-Za-z]{0,20}([^\x00-\x7f])\w{0,20}"


def read_text(path: Path, notes: list[str]) -> str:
    check_file_size(shown_name(path), path.stat().st_size, MAX_TEXT_MEGABYTES)
    content = path.read_bytes()
    guesses = chardet.detect_all(
        content, ignore_threshold=True, prefer_superset=True, include_encodings=_ENCODINGS
    )
    confidence = {str(guess["encoding"]).lower(): guess["confidence"] for guess in guesses[::-1]}
    encoding = str(guesses[0]["encoding"])
    try:
        text = content.decode(encoding)
    except (LookupError, UnicodeDecodeError) as error:
        raise Refusal("table_not_text", name=shown_name(path)) from error
    if text.isascii() or encoding.lower().startswith("utf"):
        return text
    # A short list with few accents can tip either way, and "nińo" must not pass for "niño".
    western = content.decode(_WESTERN, "replace")
    if western != text and confidence.get(_WESTERN, 0) > _TOO_CLOSE * guesses[0]["confidence"]:
        one, other = _accented_words(western), _accented_words(text)
        raise Refusal("table_encoding", name=shown_name(path), one=one, other=other)
    words = _accented_words(text)
    notes.append(f"Read the text as {encoding}. If “{words}” looks wrong, save it as UTF-8.")
    return text


def _accented_words(text: str) -> str:
    """Words with different accents, since a wrong guess at the encoding may spoil just one."""
    words: dict[str, str] = {}
    for match in islice(re.finditer(_ACCENTED_WORD, text), MAX_PAIRS):
        words.setdefault(match[1], tidy(match[0]))
    return ", ".join(islice(words.values(), _WORDS_SHOWN))
