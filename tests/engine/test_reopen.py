"""A new engine takes over from one that has stopped, at any moment of any game."""

import random
from urllib.parse import parse_qsl

import pytest

from memory_match.rules.modes import MODES
from tests.engine.device import Tab
from tests.engine.drafts import draft, save


def restarted(tab):
    view, new = tab.view, Tab(tab.device)
    peeking = bool(view.get("gentle") and view["gentle"]["peeking"])
    new.ask("reopen", parts=parse_qsl(view["link"]), shown=view["id"], peeking=peeking)
    assert new.view == view
    return new


@pytest.mark.parametrize("mode", MODES)
def test_nothing_on_screen_changes(device, mode):
    tab, chance = device.open(f"pairs=3&deal=1&mode={mode}"), random.Random(1)
    tab.ask("change_settings", changes={"gentle_cards": "peek"})
    while not (tab := restarted(tab)).view["ending"]:
        tab.tap(chance.randrange(6))
    assert len(device.keys("records")) == (mode not in ("gentle", "learn"))


def test_a_replay_can_still_be_undone_and_a_links_version_of_a_deck_stays(device):
    teacher = device.another().open()
    deck = save(teacher, draft())
    teacher.ask("play_deck", deck=deck)
    tab = device.open(teacher.view["link"])
    tab.tap(0)
    tab.ask("replay")
    assert restarted(tab).view["can_undo_replay"]

    save(teacher, teacher.ask("new_draft", deck=deck) | {"title": "New pets"})
    teacher.ask("follow_deck", deck=deck)
    tab.go(teacher.view["link"])
    assert restarted(tab).view["deck"]["title"] == "New pets"
