"""How quickly a round of Learn opens on the largest deck, and how quickly its answers show."""

from datetime import UTC, datetime
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmark.bench import Bench, Results
from benchmark.full_store import fill
from benchmark.learners import empty_device, word_deck
from memory_match.analysis.schedule import reviewed
from memory_match.decks.deck import MAX_PAIRS
from memory_match.rules.knowledge import KNOWN, PairProgress

_FOLLOW = """(link) => new Promise((done) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (document.querySelector("[data-prompt]")) done(performance.now() - began);
  }).observe(document, { subtree: true, childList: true, attributes: true });
  location.hash = link;
})"""
_ROUNDS = 5


def measure(bench: Bench) -> Results:
    deck, stored = _studied_deck()
    starts, on_screen, unread = [], [], []
    for _ in range(bench.runs):
        with bench.cold_page() as page:
            page.goto(bench.game_address("pairs=18&deal=1", from_disk=True), wait_until="commit")
            starts.append(page.evaluate("probes.ready"))
        on_screen.append(_time_opening(bench, stored, deck, after=deck))
        unread.append(_time_opening(bench, stored, deck, after="shapes"))
    start = median(starts)
    return [
        ("A start from disk", f"{start:.0f} ms"),
        *(
            (f"A page's first round, {name}", f"{time:.0f} ms, {time / start:.2f} of a start")
            for name, time in (
                ("after a game of the same deck", median(on_screen)),
                ("with the deck still to be read", median(unread)),
            )
        ),
        _time_answers(bench, stored, deck),
    ]


def _studied_deck() -> tuple[str, dict[str, str]]:
    """A deck of 10,000 pairs, all reviewed over the last 100 days, and the entries that hold it."""
    device, deck = empty_device(("cards:", "deck:")), word_deck(MAX_PAIRS)
    device.library.save(deck)
    today = datetime.now(UTC).toordinal()
    progress = {
        pair: reviewed(PairProgress(number, KNOWN), today - number % 100, right=True)
        for number, pair in enumerate(device.learning.editions.pair_ids(deck))
    }
    device.learning.progress(deck.id).add(progress)
    device.learning.note_studied(deck.id, deck.title)
    return deck.id, {write["key"]: write["text"] or "" for write in device.store.take_writes()}


def _time_opening(bench: Bench, stored: dict[str, str], deck: str, *, after: str) -> float:
    with bench.cold_page() as page:
        _open(bench, page, stored, f"deck={after}")
        time: float = page.evaluate(_FOLLOW, f"mode=learn&deck={deck}")
        return time


def _time_answers(bench: Bench, stored: dict[str, str], deck: str) -> tuple[str, str]:
    with bench.cold_page() as page:
        _open(bench, page, stored, f"mode=learn&deck={deck}")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = [time for _ in range(_ROUNDS) for time in _play_round(page)]
    result = f"{median(times):.1f} ms, {quantiles(times, n=20)[-1]:.1f} ms ({len(times)} answers)"
    return "Answer to DOM, 4× slower: median, 95th percentile", result


def _open(bench: Bench, page: Page, stored: dict[str, str], link: str) -> None:
    fill(bench, page, stored)
    page.goto(bench.game_address(link))
    page.evaluate("probes.ready")
    # Let the page finish its own start, so that this is not timed as the round's.
    page.wait_for_timeout(3000)


def _play_round(page: Page) -> list[float]:
    """The time of each answer of a round, all of them right."""
    page.evaluate("probes.taps.length = 0")
    prompt, ending = page.locator("[data-prompt]"), page.locator("[data-known]")
    while not ending.count():
        asked = prompt.get_attribute("data-face") or ""
        kind, number = asked.split()
        partner = f"{'word' if kind == 'meaning' else 'meaning'} {number}"
        page.locator(f'[data-card][data-face="{partner}"]').click(delay=50)
        page.locator(f'[data-prompt]:not([data-face="{asked}"]), [data-known]').wait_for()
        # A tap that follows the timer too closely is taken for a late one, and dropped.
        page.wait_for_timeout(600)
    times: list[float] = page.evaluate("probes.taps")
    page.get_by_role("button", name="Another round").click()
    prompt.wait_for()
    page.wait_for_timeout(600)
    return times
