"""Build the game, measure it, and print the results."""

import argparse
import os
import platform
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmark import class_book, decks, first_visit, folder, learn, learners, odds, play, start
from benchmark.bench import Bench, Results, serving
from benchmark.chromium import find_chromium
from memory_match_site.serve import QuietHandler
from memory_match_site.toolchain import node

PARTS: dict[str, Callable[[Bench], Results]] = {
    "start": start.measure,
    "first-visit": first_visit.measure,
    "taps": play.measure_taps,
    "review": play.measure_review,
    "memory": play.measure_memory,
    "learn": learn.measure,
    "learners": lambda _: learners.measure(),
    "class-book": class_book.measure,
    "folder": folder.measure,
    "odds": lambda _: odds.measure(),
    "decks": lambda _: decks.measure(),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmark", description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="run just this part")
    parser.add_argument("--runs", type=int, default=9, help="runs behind each median (default: 9)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        folder.build(root / "game")
        shutil.copytree(node.packages() / "pyodide", root / "stock")
        (root / "stock" / "index.html").write_text(start.STOCK_PAGE, "utf-8")
        with serving(partial(QuietHandler, directory=root)) as origin:
            bench = Bench(
                playwright, find_chromium(playwright), root / "game", origin, options.runs
            )
            with bench.cold_page() as page:
                browser = page.context.browser
                version = browser.version if browser else "unknown"
            print(f"{os.cpu_count()} cores, {platform.machine()}, Chromium {version}")
            for part in options.only or PARTS:
                for measure, result in PARTS[part](bench):
                    print(f"{measure:<62} {result}", flush=True)


if __name__ == "__main__":
    main()
