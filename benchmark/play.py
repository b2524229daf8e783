"""How quickly taps show, how quickly the review appears, and whether memory grows."""

from statistics import median, quantiles

from playwright.sync_api import Page

from benchmark.bench import Bench, Results
from benchmark.full_store import fill, full_store
from memory_match.analysis.opponent import choose
from memory_match.rules.dealer import deal
from memory_match.rules.game import CONTINUE, Paused, play, start
from memory_match.rules.observation import observe

_PLAY_BY_SCRIPT = """async ([link, taps]) => {
  await new Promise((done) => {
    addEventListener("hashchange", done, { once: true });
    location.hash = link;
  });
  const cards = document.querySelectorAll("[data-card]");
  for (const card of taps) cards[card].click();
  await new Promise((done) => setTimeout(done));
  if (!document.querySelector("[data-review]")) throw new Error("The game did not end.");
}"""
_PYTHON_HEAP = "probes.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)"


def measure_taps(bench: Bench) -> Results:
    """Without a graphics card, drawing the animations competes with the tap for the processor."""
    return [
        _time_taps(bench, "empty store", {}),
        _time_taps(bench, "full store", full_store()),
        _time_taps(bench, "reduced motion", {}, still=True),
    ]


def measure_review(bench: Bench) -> Results:
    times = []
    for number in range(bench.runs):
        with bench.cold_page() as page:
            times.append(_play_by_mouse(bench, page, number)[-1])
    return [("Last tap to the review in the DOM, 6 × 6, first game", f"{median(times):.0f} ms")]


def measure_memory(bench: Bench) -> Results:
    results = []
    with bench.cold_page() as page:
        page.goto(bench.game_address("pairs=8&deal=0"))
        page.evaluate("probes.ready")
        tools = page.context.new_cdp_session(page)
        for number in range(1, 501):
            page.evaluate(_PLAY_BY_SCRIPT, [f"pairs=8&deal={number}", _taps(8, number)])
            if number in {50, 500}:
                page.evaluate("probes.taps.length = 0")
                tools.send("HeapProfiler.collectGarbage")
                script = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
                nodes = tools.send("Memory.getDOMCounters")["nodes"]
                python = page.evaluate(_PYTHON_HEAP) / 1e6
                result = f"Python {python:.1f} MB, JavaScript {script:.2f} MB, {nodes} nodes"
                results.append((f"Memory after {number} games", result))
    return results


def _time_taps(
    bench: Bench, name: str, stored: dict[str, str], *, still: bool = False
) -> tuple[str, str]:
    with bench.cold_page() as page:
        fill(bench, page, stored)
        page.emulate_media(reduced_motion="reduce" if still else "no-preference")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = [time for number in range(3) for time in _play_by_mouse(bench, page, number)]
    result = f"{median(times):.1f} ms, {quantiles(times, n=20)[-1]:.1f} ms ({len(times)} taps)"
    return f"Tap to DOM, 4× slower, {name}: median, 95th percentile", result


def _play_by_mouse(bench: Bench, page: Page, number: int) -> list[float]:
    """The time of each tap of a whole 6 × 6 game."""
    page.goto(bench.game_address(f"pairs=18&deal={number}"))
    page.evaluate("probes.ready")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").press("Enter")
    page.get_by_label("Until I tap").press("Space")
    page.locator("#settings").get_by_role("button", name="Close").press("Enter")
    page.evaluate("probes.taps.length = 0")
    for card in _taps(18, number):
        page.locator("[data-card]").nth(card).click()
    page.locator("[data-review=par]").wait_for(state="attached")
    times: list[float] = page.evaluate("probes.taps")
    return times


def _taps(pairs: int, number: int) -> list[int]:
    """An ordinary player's game. A pause is ended on the turn's first card, never as a double."""
    game = start(deal(number, pairs, 24))
    taps = []
    while not game.over:
        if isinstance(game.phase, Paused):
            taps.append(game.phase.first)
            game = play(game, CONTINUE)
        else:
            taps.append(choose(observe(game), "normal", number))
            game = play(game, taps[-1])
    return taps
