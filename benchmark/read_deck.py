"""Read the deck named on the command line, and print what that took as JSON.

This is a process of its own, so that its peak memory holds nothing of the benchmark's.
"""

import io
import json
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from time import perf_counter

from memory_match.errors import Refusal
from memory_match_site.decks import read_deck


def _peak_bytes() -> int | None:
    """Peak resident memory, on Linux. `getrusage` would count the parent's peak too."""
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+) kB", status.read_text()) if status.exists() else None
    return int(peak[1]) * 1024 if peak else None


def main() -> None:
    began = perf_counter()
    try:
        with redirect_stdout(io.StringIO()):
            outcome = f"{len(read_deck(Path(sys.argv[1])).deck.pairs)} pairs"
    except Refusal as refusal:
        outcome = refusal.code
    print(json.dumps([outcome, perf_counter() - began, _peak_bytes()]))


if __name__ == "__main__":
    main()
