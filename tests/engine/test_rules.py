import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from memory_match.api.engine import Engine
from memory_match.rules.game import CONTINUE, HINT, IllegalMove, play, play_all, start
from memory_match.rules.modes import MODES
from tests.engine.device import Device


class RulesMachine(RuleBasedStateMachine):
    """The engine against the rules written out a second time, as plain bookkeeping."""

    @initialize(
        pairs=st.integers(2, 5), deal=st.integers(0, 999), mode=st.sampled_from(["solo", "two"])
    )
    def deal(self, pairs, deal, mode):
        self.tab = Device(Engine).open(f"pairs={pairs}&deal={deal}&mode={mode}")
        self.partner = {a: b for pair in self.tab.pairs for a, b in (pair, pair[::-1])}
        self.points = [0] if mode == "solo" else [0, 0]
        self.up, self.matched, self.seen, self.tickets = [], set(), set(), []
        self.score, self.player, self.marked = 0, 0, None

    def flip(self, card):
        if card in self.matched or card in self.up or card not in self.partner:
            return
        self.up.append(card)
        self.seen.add(card)
        if len(self.up) == 2:
            self.score += 1
            self.marked = None
            if self.partner[card] in self.up:
                self.matched.update(self.up)
                self.points[self.player] += 1
                self.up = []

    def ends_a_pause(self):
        if len(self.up) < 2:
            return False
        self.up = []
        self.player = (self.player + 1) % len(self.points)
        return True

    @rule(card=st.none() | st.integers(-1, 10))
    def tap(self, card):
        self.tab.tap(card)
        if not self.ends_a_pause():
            self.flip(card)

    @precondition(lambda self: len(self.up) == 1)
    @rule()
    def tap_the_partner(self):
        self.tap(self.partner[self.up[0]])

    @rule()
    def hint(self):
        self.tab.ask("hint")
        down = sorted(self.partner.keys() - self.matched)
        if self.ends_a_pause() or len(self.points) > 1 or not down or self.marked is not None:
            return
        if not self.up:
            self.flip(next((card for card in down if card not in self.seen), down[0]))
        self.marked = self.partner[self.up[0]]
        self.seen.add(self.marked)
        self.score += 1

    @rule(age=st.integers(1, 6))
    def timer(self, age):
        ticket = self.tickets[-age:][0]
        if ticket == self.tab.view["ticket"]:
            self.ends_a_pause()
        self.tab.ask("tick", ticket=ticket)

    @rule()
    def reload(self):
        self.tab = self.tab.reloaded()

    @invariant()
    def the_view_agrees(self):
        view = self.tab.view
        self.tickets.append(view["ticket"])
        assert self.tab.states == [
            "matched" if card in self.matched else "up" if card in self.up else "down"
            for card in sorted(self.partner)
        ]
        assert all(card["face"] is None for card in view["cards"] if card["state"] == "down")
        assert (view["score"], view["points"]) == (self.score, self.points)
        assert (view["seat"], view["marked"]) == (self.player, self.marked)
        assert view["locked"] == (len(self.up) == 2)
        assert (view["phase"] == "over") == (self.matched == self.partner.keys())


TestRules = RulesMachine.TestCase
TestRules.settings = settings(max_examples=150, stateful_step_count=60)


@pytest.mark.parametrize(
    ("mode", "events", "illegal"),
    [
        ("solo", [0, 1], 2),
        ("solo", [0, 1], HINT),
        ("solo", [0], 0),
        ("solo", [0, 2], 0),
        ("solo", [], 4),
        ("solo", [], -1),
        ("solo", [], CONTINUE),
        ("solo", [], HINT),
        ("solo", [0, HINT], HINT),
        ("two", [0], HINT),
        ("recall", [0], HINT),
    ],
)
def test_illegal_events_are_refused(mode, events, illegal):
    game = play_all(start((0, 1, 0, 1), MODES[mode]), events)
    with pytest.raises(IllegalMove):
        play(game, illegal)


def test_two_players_can_win_or_tie():
    game = start((0, 0, 1, 1, 2, 2, 3, 3), MODES["two"])
    assert play_all(game, range(8)).winner == 0
    assert play_all(game, [0, 2, CONTINUE, *range(8)]).winner == 1
    assert play_all(game, [0, 1, 2, 3, 4, 6, CONTINUE, 4, 5, 6, 7]).winner is None


def test_a_hint_flips_the_first_face_down_card_once_all_were_seen(device):
    tab = device.open("pairs=2&deal=3")
    (a, b), (c, d) = tab.pairs
    tab.tap(a, c, None, b, d, None)
    tab.ask("hint")
    assert (tab.states.index("up"), tab.view["marked"], tab.view["score"]) == (0, b, 3)


@pytest.mark.parametrize(("pause", "wait"), [("short", 600), ("long", 2500), ("tap", None)])
def test_the_pause_is_the_players_choice_and_lasts(device, pause, wait):
    device.open().ask("change_settings", changes={"pause": pause})
    tab = device.open("deal=1")
    assert tab.view["wait"] is None
    tab.miss()
    assert tab.view["wait"] == wait


def test_a_timer_cannot_touch_a_replay_of_the_same_miss(device):
    tab = device.open("deal=1")
    tab.miss()
    stale = tab.view["ticket"]
    tab.ask("replay")
    tab.miss()
    tab.ask("tick", ticket=stale)
    assert tab.view["phase"] == "paused"
