"""Plays one copy of the game through a `Driver`, knowing the board from CPython's dealer."""

from urllib.parse import parse_qsl

from memory_match.decks.shapes import SHAPE_NAMES
from memory_match.rules.dealer import deal

_CARD = "(index) => document.querySelectorAll('[data-card]')[index]"
_STATES = "() => [...document.querySelectorAll('[data-card]')].map((card) => card.dataset.state)"


class Visitor:
    def __init__(self, driver, site):
        self.driver = driver
        self.site = site
        self.address = site if isinstance(site, str) else (site / "index.html").as_uri()
        self.pool = len(SHAPE_NAMES)

    def open(self, link=""):
        """Load the page afresh."""
        self.driver.go("about:blank")
        self.driver.go(self.address + (f"#{link}" if link else ""))
        self.wait_until_ready()
        return self

    def reload(self):
        self.driver.reload()
        self.wait_until_ready()

    def prepare(self, function, *args):
        """Run a script in the game's origin while the game is not running. Then `open` it."""
        if isinstance(self.site, str):
            self.driver.go(f"{self.address}notices.txt")
        else:
            # On disk, Firefox gives each file its own storage, so a blank page borrows the name.
            page = self.site / "index.html"
            game = page.read_bytes()
            page.write_bytes(b"<!doctype html>")
            self.driver.go(self.address)
            page.write_bytes(game)
        return self.driver.run(function, *args)

    def wait_until_ready(self):
        self.driver.find("[data-board][aria-busy=false]")

    def menu(self, item):
        self.driver.click("#open-menu")
        self.driver.click(f"#open-{item}")
        self.driver.wait_for("() => !document.querySelector('#menu')")

    def wait_to_be_told(self, text):
        self.driver.wait_for_text("dialog[open] [role=status]", text)

    @property
    def link(self):
        return dict(parse_qsl(self.driver.run("() => location.hash.slice(1)")))

    @property
    def pairs(self):
        link = self.link
        board = deal(int(link["deal"]), int(link["pairs"]), self.pool)
        return [[c for c, p in enumerate(board) if p == pair] for pair in dict.fromkeys(board)]

    @property
    def states(self):
        return self.driver.run(_STATES)

    def flip(self, *cards):
        for card in cards:
            self.driver.run(_CARD, card).click()
            self.driver.wait_for(f"(index) => ({_CARD})(index).dataset.state !== 'down'", card)

    def finish(self):
        states = self.states
        self.flip(*(card for pair in self.pairs for card in pair if states[card] == "down"))
        self.driver.find("#ending")
