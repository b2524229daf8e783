"""From navigation to a painted board and a ready engine, beside stock Pyodide."""

from statistics import median
from typing import NamedTuple

from benchmark.bench import Bench, Results
from memory_match.rules.game import CONTINUE, Event
from memory_match.rules.spec import GameSpec
from memory_match.storage.records import Record, Records
from memory_match.storage.saves import MAX_UNFINISHED, SavedGame, Saves
from memory_match.storage.store import Store

STOCK_PAGE = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<p aria-busy="true">Loading</p>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  await loadPyodide();
  document.querySelector("p").setAttribute("aria-busy", "false");
</script>"""
_LINK = "pairs=18&deal=1"
_STORE = """(entries) => {
  for (const [key, text] of entries) localStorage.setItem(`memory-match:/game/:${key}`, text);
}"""


class Times(NamedTuple):
    ready: float
    painted: float


def measure(bench: Bench) -> Results:
    cases = {
        "stock": (f"{bench.origin}/stock/", None),
        "hosted": (bench.game_address(_LINK), None),
        "from disk": (bench.game_address(_LINK, from_disk=True), None),
        "hosted, 10,000 games stored": (bench.game_address(_LINK), _long_history()),
    }
    runs = [{name: _load(bench, *case) for name, case in cases.items()} for _ in range(bench.runs)]
    stock = median(run["stock"].ready for run in runs)
    results = [("Stock Pyodide ready", f"{stock:.0f} ms")]
    for label, field in (("Engine ready", "ready"), ("Board painted", "painted")):
        for name in list(cases)[1:]:
            time = median(getattr(run[name], field) for run in runs)
            results.append((f"{label}, {name}", f"{time:.0f} ms, {time / stock:.3f} of stock"))
    return results


def _load(bench: Bench, address: str, stored: dict[str, str] | None) -> Times:
    with bench.cold_page() as page:
        if stored:
            page.goto(f"{bench.origin}/game/notices.txt")
            page.evaluate(_STORE, list(stored.items()))
            # Leave the origin, so that this case gets no warmer a process than the others.
            page.goto("about:blank")
        page.goto(address, wait_until="commit")
        return Times(*page.evaluate("Promise.all([probes.ready, probes.painted])"))


def _long_history() -> dict[str, str]:
    store = Store()
    records, saves = Records(store), Saves(store)
    for number in range(10_000):
        spec = GameSpec("shapes", 18, 4_000_000_000 + number)
        records.note_seen(spec)
        figures = (2**52 + number, 1_800_000_000_000 + number, 60, 40, 0, 1147, 0)
        records.add([Record._make((*spec, *figures, False, False))])
        if number < MAX_UNFINISHED:
            saved = SavedGame(spec, number, 24, updated=number)
            miss: tuple[Event, ...] = (0, 1 if saved.game().partner(0) != 1 else 2, CONTINUE)
            saves.save(saved._replace(events=miss * 20))
    return store.texts
