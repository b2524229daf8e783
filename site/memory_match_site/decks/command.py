"""`memory-match check`, and the options that it shares with `build`."""

import argparse
import json
import sys
from contextlib import redirect_stdout

from memory_match.decks.importing.reading import Reading
from memory_match_site.decks import read_deck
from memory_match_site.decks.options import Options, known_encoding, named_separator
from memory_match_site.decks.text import SEPARATOR_NAMES

KINDS = "a table, a folder of pictures and sounds, a deck file, or an Anki or H5P package"


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reading the deck").add_argument
    add("--title", default="", help="the deck's title, or with no deck the site's")
    add(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether the table starts with column labels (default: if they are usual ones)",
    )
    add(
        "--columns",
        type=_columns,
        default=(),
        metavar="A,B",
        help="the two columns of cards, or one for twins, by number, letter or label",
    )
    add(
        "--separator",
        type=named_separator,
        default="",
        metavar="TEXT",
        help=f"the text between two cards, or one of: {SEPARATOR_NAMES}",
    )
    add("--sheet", default="", metavar="NAME", help="a workbook's sheet, by name or number")
    add("--encoding", type=_encoding, metavar="NAME", help="a text file's (default: utf-8)")
    add("--html", action="store_true", help="read the cells as HTML")
    add("--continued", action="store_true", help="join a row of one cell to the card above it")


def deck_options(given: argparse.Namespace) -> Options:
    reading = Reading(given.separator, given.header, given.columns, given.html, given.continued)
    return Options(reading, given.sheet, given.encoding or "")


def check(given: argparse.Namespace) -> None:
    with redirect_stdout(sys.stderr):
        deck = read_deck(given.deck, deck_options(given), title=given.title).deck
    pairs = [[face.text for face in pair] for pair in deck.pairs]
    if given.json:
        print(json.dumps({"title": deck.title, "pairs": pairs}))
        return
    print(deck.title)
    for pair in pairs:
        print("\t".join(pair).replace("\n", r"\n"))


def _columns(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if len(names) > 2 or not all(names):
        raise argparse.ArgumentTypeError("give one column or two, as in 2,3")
    return names


def _encoding(label: str) -> str:
    try:
        return known_encoding(label)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from error
