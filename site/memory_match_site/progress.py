"""What a build says while it works."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

_T = TypeVar("_T")


def say(line: str) -> None:
    tqdm.write(line)
    sys.stdout.flush()


def bar(
    items: Iterable[_T], label: str, total: int | None = None, delay: float = 0
) -> Iterable[_T]:
    """Show a bar for slow work, after `delay` seconds. It redraws rarely in a log."""
    return tqdm(
        items,
        desc=label,
        total=total,
        delay=delay,
        file=sys.stdout,
        mininterval=0.1 if sys.stdout.isatty() else 5,
        bar_format="{desc} {bar:24} {n_fmt}/{total_fmt}",
    )
