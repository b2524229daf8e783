"""How quickly the class book opens for a class that has handed in a year's tasks."""

from random import Random
from statistics import median

from benchmark.bench import Bench, Results
from benchmark.full_store import fill
from benchmark.learners import empty_device, word_deck
from memory_match.app.set_tasks import with_edition
from memory_match.storage.class_book import FIRST_CLASS, KINDS, HandIn, Pupil, SchoolClass, SetTask
from memory_match.storage.players import MARKS

_PUPILS, _TASKS, _PAIRS = 30, 40, 20
_CODE_CHARACTERS = 300
_PRESS = """(button, cells) => new Promise((done) => {
  const began = performance.now();
  let first;
  new MutationObserver(() => {
    const drawn = document.querySelectorAll("#class-book td").length;
    if (drawn) first ??= performance.now() - began;
    if (drawn === cells) done([first, performance.now() - began]);
  }).observe(document, { subtree: true, childList: true });
  button.click();
})"""


def measure(bench: Bench) -> Results:
    stored, starts, openings = _full_book(), [], []
    for _ in range(bench.runs):
        with bench.cold_page() as page:
            page.goto(bench.game_address("pairs=18&deal=1", from_disk=True), wait_until="commit")
            starts.append(page.evaluate("probes.ready"))
        openings.append(_time_opening(bench, stored))
    start = median(starts)
    parts = ("all that fits on the screen", "every cell")
    return [
        ("A start from disk", f"{start:.0f} ms"),
        *(
            (
                f"Class book, {_PUPILS} × {_TASKS}: {part}",
                f"{time:.0f} ms, {time / start:.2f} of a start",
            )
            for part, time in zip(parts, map(median, zip(*openings, strict=True)), strict=True)
        ),
    ]


def _full_book() -> dict[str, str]:
    """Every pupil has handed in every task. One task in four is a memory game."""
    device, dice = empty_device(("cards:", "deck:", *KINDS)), Random(1)
    book, deck = device.class_book, word_deck(_TASKS * _PAIRS)
    device.library.save(deck)
    book.put_class(SchoolClass(FIRST_CLASS, "Year 3"))
    pupils = [Pupil(f"{number:016x}", f"Pupil {number}") for number in range(1, _PUPILS + 1)]
    for pupil in pupils:
        book.put_pupil(FIRST_CLASS, pupil)
    for week in range(_TASKS):
        seconds, check = 1_800_000_000 + week * 7 * 24 * 3600, week % 4 > 0
        task = SetTask(
            f"{week:08x}", deck.id, deck.title, check, _PAIRS, 1000 * seconds, FIRST_CLASS, {}, {}
        )
        task = with_edition(device, task, deck, range(week * _PAIRS, (week + 1) * _PAIRS))
        book.put_task(task)
        for player, pupil in enumerate(pupils, 1):
            knew = "".join(dice.choices("01", (1, 4), k=_PAIRS)) if check else ""
            hand_in = HandIn(
                id=dice.randbytes(8).hex(),
                task=task.id,
                name=pupil.name,
                replay=False,
                check=check,
                pairs=_PAIRS,
                known=knew.count("1"),
                stars=0 if check else dice.randint(1, 3),
                turns=0 if check else dice.randint(30, 60),
                hints=0,
                pupil=pupil.id,
                player=player,
                mark=dice.choice(MARKS),
                game=dice.getrandbits(32),
                ended=seconds + player,
                attempt=1,
                edition=next(iter(task.editions)),
                knew=knew,
                code=dice.randbytes(_CODE_CHARACTERS // 2).hex(),
            )
            book.put_hand_in(FIRST_CLASS, hand_in)
    return {write["key"]: write["text"] or "" for write in device.store.take_writes()}


def _time_opening(bench: Bench, stored: dict[str, str]) -> list[float]:
    with bench.cold_page() as page:
        fill(bench, page, stored)
        page.goto(bench.game_address("deck=shapes"))
        page.evaluate("probes.ready")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="For teachers").press("Enter")
        # Let the page finish its own start, so that this is not timed as the class book's.
        page.wait_for_timeout(3000)
        times: list[float] = page.locator("#open-class").evaluate(_PRESS, _PUPILS * _TASKS)
        return times
