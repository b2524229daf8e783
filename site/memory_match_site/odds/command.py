"""`memory-match odds`: the expected turns and the distribution of misses, as text or JSON."""

import argparse
import json
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from memory_match_site.messages import say
from memory_match_site.odds import counting
from memory_match_site.odds.chances import Chance
from memory_match_site.odds.sweep import MAX_PAIRS, expected_turns, miss_chances

_LONGEST_BAR = 40
_SMALLEST_ROW = 0.0001
_WHOLE_NUMBER = re.compile("[0-9]{1,18}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_run, complain=parser.error)
    parser.add_argument(
        "--pairs",
        type=_pairs,
        required=True,
        metavar="N",
        help=f"the pairs on the board, from 1 to {MAX_PAIRS}",
    )
    parser.add_argument(
        "--misses", type=_misses, metavar="K", help="also give the chance of at most K misses"
    )
    parser.add_argument(
        "--exact",
        action="store_true",
        help=f"give fractions, for up to {counting.MAX_PAIRS} pairs",
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a summary")


def _pairs(text: str) -> int:
    if _WHOLE_NUMBER.fullmatch(text) and 1 <= int(text) <= MAX_PAIRS:
        return int(text)
    raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MAX_PAIRS}, not {text!r}")


def _misses(text: str) -> int:
    if _WHOLE_NUMBER.fullmatch(text):
        return int(text)
    raise argparse.ArgumentTypeError(f"must be a whole number of misses, 0 or more, not {text!r}")


def _run(options: argparse.Namespace) -> None:
    pairs, allowed = options.pairs, options.misses
    if options.exact and pairs > counting.MAX_PAIRS:
        options.complain(f"--exact goes up to {counting.MAX_PAIRS} pairs, not {pairs}")
    turns, chances = expected_turns(pairs), miss_chances(pairs).tolist()
    fractions = counting.miss_chances(pairs) if options.exact else None
    if options.json:
        exact = {"exact": _exact_fields(pairs, fractions, allowed)} if fractions else {}
        print(json.dumps(_fields(pairs, turns, chances, allowed) | exact))
    elif fractions:
        print(*_exact_summary(pairs, fractions, chances, allowed), sep="\n")
    else:
        print(*_summary(pairs, turns, chances, allowed), sep="\n")


def _fields(pairs: int, turns: float, chances: list[float], allowed: int | None) -> dict[str, Any]:
    fields = {
        "pairs": pairs,
        "expected_turns": turns,
        "expected_misses": turns - pairs,
        "misses": chances,
    }
    if allowed is not None:
        fields |= {"allowed_misses": allowed, "chance": Chance.at_most(allowed, chances).share}
    return fields


def _exact_fields(pairs: int, fractions: list[Fraction], allowed: int | None) -> dict[str, Any]:
    """Give the exact fractions as text, since most JSON readers would round such long numbers."""
    misses = counting.mean(fractions)
    fields = {
        "expected_turns": str(pairs + misses),
        "expected_misses": str(misses),
        "misses": list(map(str, fractions)),
    }
    if allowed is not None:
        fields["chance"] = str(sum(fractions[: allowed + 1]))
    return fields


def _exact_summary(
    pairs: int, fractions: list[Fraction], chances: list[float], allowed: int | None
) -> Iterator[str]:
    misses = counting.mean(fractions)
    yield say("command-title", count=pairs)
    yield say("command-turns", mean=f"{pairs + misses} ({float(pairs + misses):.4f})")
    yield say("command-misses", mean=f"{misses} ({float(misses):.4f})")
    yield ""
    yield _row(
        say("command-column-misses"), say("command-column-chance"), say("command-column-exactly")
    )
    for count, fraction in enumerate(fractions):
        yield f"{_row(str(count), Chance.between(count, count, chances).percent())}  {fraction}"
    if allowed is not None:
        chance = f"{sum(fractions[: allowed + 1])} ({Chance.at_most(allowed, chances).percent()})"
        yield ""
        yield say("command-at-most", count=allowed, chance=chance)


def _summary(pairs: int, turns: float, chances: list[float], allowed: int | None) -> Iterator[str]:
    yield say("command-title", count=pairs)
    yield say("command-turns", mean=f"{turns:.4f}")
    yield say("command-misses", mean=f"{turns - pairs:.4f}")
    yield ""
    yield from _histogram(chances)
    if allowed is not None:
        chance = Chance.at_most(allowed, chances)
        yield ""
        yield say("command-at-most", count=allowed, chance=chance.percent())
        if rarity := chance.rarity():
            kind, games = rarity
            yield say(f"command-rarity-{kind}", games=games)


def _histogram(chances: list[float]) -> Iterator[str]:
    """Each tail of negligible chances shares one row, so that any size fits on a screen."""
    visible = [misses for misses, chance in enumerate(chances) if chance >= _SMALLEST_ROW]
    edges = sorted({0, *visible, visible[-1] + 1, len(chances)})
    yield _row(
        say("command-column-misses"), say("command-column-chance"), say("command-column-at-most")
    )
    for first, beyond in pairwise(edges):
        label = str(first) if beyond == first + 1 else f"{first}-{beyond - 1}"
        chance = Chance.between(first, beyond - 1, chances)
        so_far = Chance.at_most(beyond - 1, chances)
        bar = "#" * round(_LONGEST_BAR * chance.share / max(chances))
        yield f"{_row(label, chance.percent(), so_far.percent())}  {bar}".rstrip()


def _row(*cells: str) -> str:
    return "  ".join(f"{cell:>7}" for cell in cells)
