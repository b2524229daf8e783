"""Answering a round of Learn through a `Tab`, as a learner would."""

import json

from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck


def words(count):
    return [(f"word {number}", f"mot {number}") for number in range(count)]


def deck_text(pairs, title="Words"):
    rows = [Row(place, Face(a), Face(b)) for place, (a, b) in enumerate(pairs, 1)]
    return serialize.to_text(make_deck(title, rows))


def learning(device, pairs):
    """Build a site with this deck, and open Learn on it."""
    device.site = {"decks": {"words": deck_text(pairs)}, "home": "words"}
    return Learner(device.open("mode=learn"), pairs)


def deck_file(pairs, **fields):
    return json.dumps(json.loads(deck_text(pairs)) | {"kind": "memory-match-deck"} | fields)


class Learner:
    def __init__(self, tab, pairs):
        self.tab = tab
        self.partners = {}
        for a, b in pairs:
            self.partners.setdefault(a, set()).add(b)
            self.partners.setdefault(b, set()).add(a)

    @property
    def view(self):
        return self.tab.view

    @property
    def prompt(self):
        return self.view["prompt"]["text"]

    @property
    def faces(self):
        return [card["face"]["text"] for card in self.view["cards"]]

    @property
    def right_card(self):
        [card] = [n for n, face in enumerate(self.faces) if face in self.partners[self.prompt]]
        return card

    @property
    def wrong_card(self):
        return (self.right_card + 1) % len(self.faces)

    def answer(self, card):
        """Answer, take any correction, and go on."""
        self.tab.tap(card)
        if self.view["marked"] is not None:
            self.tab.tap(self.view["marked"])
        self.tab.ask("tick", ticket=self.view["ticket"])

    def finish(self, missing=()):
        """Miss each of these prompts once. Returns the prompts in the order asked."""
        asked = []
        while not self.view["ending"]:
            misses = self.prompt in missing and self.prompt not in asked
            asked.append(self.prompt)
            self.answer(self.wrong_card if misses else self.right_card)
        return asked

    def another_round(self, missing=()):
        self.tab.ask("new_deal")
        return self.finish(missing)

    def standing(self):
        """Known, learning, new and due."""
        return tuple(self.tab.ask("deck_standing", deck=self.view["deck"]["id"]).values())

    def in_tab(self, tab):
        other = Learner(tab, [])
        other.partners = self.partners
        return other
