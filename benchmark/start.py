"""From navigation to a painted board and a ready engine, beside stock Pyodide."""

from statistics import median
from typing import NamedTuple

from benchmark.bench import Bench, Results
from benchmark.full_store import fill, full_store

STOCK_PAGE = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<p aria-busy="true">Loading</p>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  await loadPyodide();
  document.querySelector("p").setAttribute("aria-busy", "false");
</script>"""
_LINK = "pairs=18&deal=1"


class Times(NamedTuple):
    ready: float
    painted: float


def measure(bench: Bench) -> Results:
    cases = {
        "stock": (f"{bench.origin}/stock/", None),
        "hosted": (bench.game_address(_LINK), None),
        "from disk": (bench.game_address(_LINK, from_disk=True), None),
        "hosted, empty store": (bench.game_address(_LINK), {}),
        "hosted, full store": (bench.game_address(_LINK), full_store()),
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
        if stored is not None:
            fill(bench, page, stored)
        page.goto(address, wait_until="commit")
        return Times(*page.evaluate("Promise.all([probes.ready, probes.painted])"))
