"""A stand-in for the page: one storage, a clock, and tabs that talk to the engine in JSON."""

import json
import random
from urllib.parse import parse_qsl

from memory_match.api.actions import IMMEDIATE
from memory_match.rules.dealer import deal
from memory_match.storage.store import READ_AT_START


class Device:
    def __init__(self, start_engine):
        self.start_engine = start_engine
        self.site = {"decks": {}, "home": "shapes"}
        self.storage = {}
        self.media = {}
        self.time = 1_800_000_000_000
        self.date = 20270115
        self.utc_offset = 0
        self.random = random.Random(1)

    def open(self, link="", shown=None):
        tab = Tab(self)
        tab.go(link, shown)
        return tab

    def keys(self, kind):
        return [key for key in self.storage if key.startswith(f"{kind}:")]

    def another(self, seed=2):
        other = Device(self.start_engine)
        other.random.seed(seed)
        return other


class Tab:
    def __init__(self, device):
        self.device = device
        self.engine = device.start_engine(json.dumps(device.site))
        self.read = dict.fromkeys(READ_AT_START)
        """By prefix, the entries that the engine has been given."""
        self.warnings = []
        self.pool = 24
        self.launch = None

    def ask(self, action, *, synced=True, **args):
        """Unless `synced`, the tab has not yet heard what others wrote."""
        device = self.device
        device.time += 1000
        context = {"time": device.time, "date": device.date, "utc_offset": device.utc_offset}
        context["random"] = device.random.getrandbits(53)
        while True:
            read = self.changes() if synced else {}
            request = {"action": action, "args": args, "context": context, "read": read}
            reply = json.loads(self.engine(json.dumps(request)))
            if "needs" not in reply:
                break
            assert action not in IMMEDIATE
            self.read[reply["needs"]] = None
            synced = True
        self.store(reply["writes"])
        self.launch = reply["launch"] or self.launch
        self.view = reply["view"]
        self.refusal = reply["refusal"] and reply["refusal"]["code"]
        self.facts = reply["refusal"] and reply["refusal"]["facts"]
        self.warnings += [warning["code"] for warning in reply["warnings"]]
        self.outcomes = [(each["kind"], *each["cards"]) for each in reply["outcomes"]]
        return reply["answer"]

    def changes(self):
        stored = self.device.storage
        now = {p: {key: stored[key] for key in stored if key.startswith(p)} for p in self.read}
        changed = {prefix: found for prefix, found in now.items() if found != self.read[prefix]}
        self.read = now
        return changed

    def store(self, writes):
        for write in writes:
            key, text = write["key"], write["text"]
            self.device.media[key] = write["media"]
            if not key.startswith(tuple(self.read)):
                self.read[key] = {}
            mirrors = [found for prefix, found in self.read.items() if key.startswith(prefix)]
            for entries in (self.device.storage, *mirrors):
                entries.pop(key, None)
                entries.update({} if text is None else {key: text})

    def go(self, link, shown=None, **more):
        parts = parse_qsl(link, keep_blank_values=True)
        self.undecided = self.ask("open_address", parts=parts, shown=shown, **more)

    def keep(self, resolution):
        """Decide about the deck that the last link brought."""
        text = self.undecided["text"]
        kept = self.ask("import_deck", text=text, media=[], resolution=resolution)
        self.ask("follow_deck", deck=kept["id"])

    def standing(self):
        """How today's puzzle has gone."""
        answer = self.ask("daily_standing")
        return {key: answer[key] for key in ("score", "finished", "streak")}

    def reloaded(self):
        tab = Tab(self.device)
        tab.go(self.view["link"], self.view["id"], **self.homework_on_screen())
        return tab

    def homework_on_screen(self):
        homework = self.view["homework"]
        if homework is None:
            return {}
        return {"task": homework["task"], "player": (homework["player"] or {"id": 0})["id"]}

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
