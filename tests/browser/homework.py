"""A pupil at a tablet, who signs in to a task, does it, and shows its code."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.learning import PARTNERS, Learner


class Pupil:
    def __init__(self, player, partners=PARTNERS):
        self.player, self.page = player, player.page
        self.learner = Learner(player, partners)
        self.field = self.page.locator("[data-player-name]")
        self.names = self.page.locator(".players button")
        self.bar = self.page.locator("#player-bar")
        self.screen = self.page.locator("#task")
        self.result = self.page.locator("[data-result]")

    def sign_in(self, name, another=False):
        """`another` says that they are not the pupil of this name who has played here before."""
        self.field.fill(name)
        if another:
            self.player.button(f"I’m another {name}").press("Enter")
        else:
            self.field.press("Enter")
        self.wait_for_turn()

    def tap_name(self, name, nth=0):
        self.names.filter(has_text=name).nth(nth).press("Enter")
        self.wait_for_turn()

    def wait_for_turn(self):
        expect(self.field).to_have_count(0)
        self.player.wait_until_ready()

    def do_check(self, missing=()):
        """Answer every question, wrongly if either card of its pair is in `missing`."""
        learner = self.learner
        expect(learner.prompt).to_be_visible()
        learner.wait_for_question()
        while learner.prompt.count():
            asked = learner.asked
            if asked in missing or learner.partners.get(asked) in missing:
                learner.wrong.press("Enter")
                learner.marked.press("Enter")
            else:
                learner.right.press("Enter")
            learner.go_on()
        return self.code

    def do_game(self):
        """Play from what the cards show, since a task's deal is not shown."""
        player, faces = self.player, {}
        while down := [card for card, state in enumerate(player.states) if state == "down"]:
            known = [
                (a, b) for a in down for b in down if a < b and faces.get(a, a) == faces.get(b)
            ]
            unseen = [card for card in down if card not in faces]
            for card in known[0] if known else [*unseen, *down][:2]:
                player.cards.nth(card).press("Enter")
                face = player.cards.nth(card).get_attribute("data-face")
                faces[card] = min(face, self.learner.partners.get(face, face))
            self.page.locator("body").press("x")
        return self.code

    @property
    def code(self):
        expect(self.result).to_be_visible()
        return self.result.text_content()

    def picture(self):
        """The QR code as the screen shows it."""
        return Image.open(io.BytesIO(self.result.locator("svg").screenshot())).convert("RGB")

    def next_pupil(self):
        self.player.button("Next pupil").press("Enter")
        expect(self.field).to_be_visible()
