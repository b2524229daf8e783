"""A device with 20,000 records, 30 unfinished games and 50 of the largest decks."""

import json
from functools import cache

from playwright.sync_api import Page

from benchmark.bench import Bench
from memory_match.decks.deck import MAX_PAIRS, Face, Row, make_deck
from memory_match.rules.game import CONTINUE, Event
from memory_match.rules.spec import GameSpec
from memory_match.storage.device import Device
from memory_match.storage.records import Record
from memory_match.storage.saves import MAX_UNFINISHED, SavedGame

_RECORDS = 20_000
_DECKS = 50
_PUT = """(entries) => new Promise((done) => {
  indexedDB.open("memory-match:/game/:store").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("entries", "readwrite");
    for (const [key, text] of Object.entries(JSON.parse(entries))) {
      transaction.objectStore("entries").put({ key, text, pictures: [] });
    }
    transaction.oncomplete = () => done(database.close());
  };
})"""


def fill(bench: Bench, page: Page, entries: dict[str, str]) -> None:
    """The game makes the database. It is then left, so that the next load starts in a new page."""
    page.goto(bench.game_address("pairs=2"))
    page.evaluate("probes.ready")
    put_entries(page, entries)
    page.goto("about:blank")
    page.wait_for_timeout(2000)


def put_entries(page: Page, entries: dict[str, str]) -> None:
    """Write straight to the database of a game that is served at /game/."""
    page.evaluate(_PUT, json.dumps(entries))


@cache
def full_store() -> dict[str, str]:
    device = Device({}, "shapes")
    device.store.absorb({kind: {} for kind in ("cards:", "deck:", "game:")})
    specs = [GameSpec("shapes", 18, 4_000_000_000 + number) for number in range(_RECORDS)]
    device.seen.add(specs)
    for number, spec in enumerate(specs):
        # One entry each, as if every game had been played here.
        figures = (2**52 + number, 1_800_000_000_000 + number, 60, 40, 0, 1147, ())
        device.records.add([Record._make((*spec[:5], *figures, False, False))])
    for number, spec in enumerate(specs[:MAX_UNFINISHED]):
        saved = SavedGame(spec, number, "shapes", 24, updated=number)
        miss: tuple[Event, ...] = (0, 1 if saved.game().partner(0) != 1 else 2, CONTINUE)
        device.saves.save(saved._replace(events=miss * 20))
    for deck in range(_DECKS):
        rows = (
            Row(n, Face(f"word {deck} {n}"), Face(f"meaning {deck} {n}")) for n in range(MAX_PAIRS)
        )
        device.library.save(make_deck(f"Deck {deck}", rows))
    return {write["key"]: write["text"] or "" for write in device.store.take_writes()}
