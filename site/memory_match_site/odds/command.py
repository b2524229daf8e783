"""`memory-match odds`: the expected turns and the distribution of misses, as text or JSON."""

import argparse
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from memory_match_site import wording
from memory_match_site.odds.chances import Chance
from memory_match_site.odds.sweep import MAX_PAIRS, expected_turns, miss_chances

_LONGEST_BAR = 40
_SMALLEST_ROW = 0.0001
_WHOLE_NUMBER = re.compile("[0-9]{1,18}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_run)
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
    turns, chances = expected_turns(pairs), miss_chances(pairs).tolist()
    if options.json:
        print(json.dumps(_fields(pairs, turns, chances, allowed)))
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


def _summary(pairs: int, turns: float, chances: list[float], allowed: int | None) -> Iterator[str]:
    words = wording.load("odds-command")
    yield _counted(words["summary"]["title"], pairs)
    yield wording.fill(words["summary"]["turns"], {"mean": f"{turns:.4f}"})
    yield wording.fill(words["summary"]["misses"], {"mean": f"{turns - pairs:.4f}"})
    yield ""
    yield from _histogram(chances, words["histogram"])
    if allowed is not None:
        chance = Chance.at_most(allowed, chances)
        yield ""
        yield _counted(words["summary"]["at_most"], allowed, chance=chance.percent())
        if rarity := chance.rarity():
            key, games = rarity
            yield wording.fill(words["rarity"][key], {"games": games})


def _histogram(chances: list[float], words: dict[str, str]) -> Iterator[str]:
    """Each tail of negligible chances shares one row, so that any size fits on a screen."""
    visible = [misses for misses, chance in enumerate(chances) if chance >= _SMALLEST_ROW]
    edges = sorted({0, *visible, visible[-1] + 1, len(chances)})
    yield f"{words['misses']:>7}  {words['chance']:>7}  {words['at_most']:>7}"
    for least, beyond in pairwise(edges):
        label = str(least) if beyond == least + 1 else f"{least}-{beyond - 1}"
        chance = Chance.between(least, beyond - 1, chances)
        so_far = Chance.at_most(beyond - 1, chances)
        bar = "#" * round(_LONGEST_BAR * chance.share / max(chances))
        yield f"{label:>7}  {chance.percent():>7}  {so_far.percent():>7}  {bar}".rstrip()


def _counted(forms: dict[str, str], count: int, **facts: str) -> str:
    return wording.fill(forms["one" if count == 1 else "other"], {"count": count, **facts})
