"""A stand-in for the page: one storage, a clock, and tabs that talk to the engine in JSON."""

import json
import random
from urllib.parse import parse_qsl

from memory_match.rules.dealer import deal


class Device:
    def __init__(self, start_engine):
        self.start_engine = start_engine
        self.site = {"decks": [], "home": "shapes"}
        self.storage = {}
        self.time = 1_800_000_000_000
        self.date = 20270115
        self.utc_offset = 0
        self.random = random.Random(1)

    def open(self, link="", shown=None):
        tab = Tab(self)
        tab.go(link, shown)
        return tab

    def another(self):
        other = Device(self.start_engine)
        other.random.seed(2)
        return other


class Tab:
    def __init__(self, device):
        self.device = device
        self.engine = device.start_engine(json.dumps(device.site))
        self.known = {}
        self.warnings = []
        self.pool = 24

    def ask(self, action, *, synced=True, **args):
        device = self.device
        device.time += 1000
        now = {"time": device.time, "date": device.date, "utc_offset": device.utc_offset}
        keys = (self.known.keys() | device.storage.keys()) if synced else ()
        stored = {
            k: device.storage.get(k) for k in keys if device.storage.get(k) != self.known.get(k)
        }
        self.known |= stored
        now["random"] = device.random.getrandbits(53)
        request = {"action": action, "args": args, "context": now, "stored": stored}
        reply = json.loads(self.engine(json.dumps(request)))
        for operation, key, text in reply["writes"]:
            before = device.storage.pop(key, "")
            if operation != "delete":
                device.storage[key] = before + text if operation == "append" else text
            self.known[key] = device.storage.get(key)
        self.view = reply["view"]
        self.refusal = reply["refusal"] and reply["refusal"]["code"]
        self.facts = reply["refusal"] and reply["refusal"]["facts"]
        self.warnings += [warning["code"] for warning in reply["warnings"]]
        self.outcomes = [(each["kind"], *each["cards"]) for each in reply["outcomes"]]
        return reply["answer"]

    def go(self, link, shown=None):
        self.ask("open_address", parts=parse_qsl(link, keep_blank_values=True), shown=shown)

    def reloaded(self):
        return self.device.open(self.view["link"], self.view["id"])

    @property
    def states(self):
        return [card["state"] for card in self.view["cards"]]

    @property
    def pairs(self):
        board = deal(self.view["deal"], self.view["pairs"], self.pool)
        return [[c for c, p in enumerate(board) if p == pair] for pair in dict.fromkeys(board)]

    def tap(self, *cards):
        for card in cards:
            self.ask("tap", card=card)

    def miss(self):
        self.tap(*[pair[0] for pair in self.pairs if self.states[pair[0]] == "down"][:2])

    def finish(self, misses=0):
        for _ in range(misses):
            self.miss()
            self.tap(None)
        for pair in self.pairs:
            self.tap(*pair)
        assert self.view["phase"] == "over"
        return self
