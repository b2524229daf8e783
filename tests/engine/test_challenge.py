import json
from urllib.parse import urlencode

import pytest

from memory_match.app.challenge import MAX_MOVES, MAX_NAME
from memory_match.storage.saves import MAX_FINISHED

DEAL = "pairs=4&deal=7"


def shared(device, name="Sam"):
    """The link to a game of seven turns, with two misses and a hint, played on another device."""
    tab = device.another().open(DEAL)
    for _ in range(2):
        tab.miss()
        tab.tap(None)
    tab.ask("hint")
    tab.tap(tab.view["marked"])
    return tab.finish().ask("shared_result", name=name)["link"], tab


def test_a_friend_gets_the_same_board_unspoiled_and_then_both_games(device):
    link, sender = shared(device)
    tab = device.open(link + ".")
    assert tab.view | {"id": 0, "ticket": ""} == device.another().open(DEAL).view | {
        "id": 0,
        "ticket": "",
        "challenged": True,
    }
    assert tab.ask("challenge") == {
        "by": "Sam",
        "replay": False,
        "score": 7,
        "hints": 1,
        "comparison": None,
    }
    both = tab.finish(misses=1).ask("challenge")["comparison"]
    assert (both["yours"]["score"], both["theirs"]["score"], both["lead"]) == (5, 7, 2)
    assert both["yours"]["tenths"] == tab.view["ending"]["review"]["tenths"]
    stars = [each.view["ending"]["stars"] for each in (tab, sender)]
    assert [both["yours"]["stars"], both["theirs"]["stars"]] == stars
    assert both["theirs"]["tenths"] == sender.view["ending"]["review"]["tenths"]


def test_a_challenge_stays_with_its_game_and_is_not_passed_on(device):
    link, _ = shared(device)
    tab = device.open(link).reloaded()
    tab.tap(0)
    tab.ask("new_deal")
    assert tab.ask("challenge") is None
    tab = device.open()
    assert (tab.ask("challenge")["by"], tab.ask("shared_result", name="")) == ("Sam", None)
    tab.tap(tab.pairs[0][1])
    own = tab.finish().ask("shared_result", name="")
    passed_on = device.another().open(own["link"])
    assert passed_on.ask("challenge") == {
        "by": "",
        "replay": False,
        "score": 4,
        "hints": 0,
        "comparison": None,
    }
    tab.ask("replay")
    assert tab.ask("challenge")["score"] == 7


def test_a_result_that_was_not_played_is_refused_and_changes_nothing(device):
    link, _ = shared(device)
    tab = device.open("deal=1")
    before = tab.view, dict(device.storage)
    for spoiled, refusal in (
        (link[:-1], "challenge_unfinished"),
        (f"{DEAL}&moves=", "challenge_unfinished"),
        (link + "a", "challenge_impossible"),
        (link[:-1] + "é", "challenge_impossible"),
        (link.replace("deal=7", "deal=8"), "challenge_impossible"),
        (link + "a" * MAX_MOVES, "challenge_too_long"),
        (link.replace("solo", "recall"), "challenge_mode"),
        (link.replace("deal=7&", ""), "deal_missing"),
    ):
        tab.go(spoiled)
        assert (tab.refusal, tab.view, device.storage) == (refusal, *before)


@pytest.mark.parametrize(
    ("given", "shown"), [("x" * 5000, "x" * MAX_NAME), (" <b>\u202eAl\n&Jo\u2067", "<b>Al &Jo")]
)
def test_a_name_is_one_short_line(device, given, shown):
    link, sender = shared(device, name="")
    tab = device.open(f"{link}&{urlencode({'by': given})}")
    assert tab.ask("challenge")["by"] == shown
    sender.ask("set_player_name", name=given)
    assert sender.reloaded().ask("player_name") == shown


def test_a_game_outlives_damage_to_its_challenge(device):
    device.open(shared(device)[0]).tap(0)
    (key,) = device.keys("game")
    device.storage[key] = json.dumps(json.loads(device.storage[key]) | {"challenge": "?"})
    tab = device.open()
    assert (tab.view["moves"], tab.ask("challenge"), tab.refusal) == (1, None, None)


@pytest.mark.parametrize("later_games", [0, MAX_FINISHED + 2])
def test_a_challenge_on_a_board_that_i_have_finished_compares_our_real_games(device, later_games):
    tab = device.open(DEAL).finish(misses=1)
    mine = tab.view["id"]
    tab.ask("replay")
    tab.finish().ask("replay")
    tab.tap(0)
    for _ in range(later_games):
        tab.ask("new_deal")
        tab.finish()
    tab = device.open(shared(device)[0]).reloaded()
    both = tab.ask("challenge")["comparison"]
    assert (tab.view["id"], both["yours"]["score"], both["lead"]) == (mine, 5, 2)


def test_a_challenge_that_was_made_from_a_replay_says_so(device):
    _, sender = shared(device)
    sender.ask("replay")
    tab = device.open(sender.finish().ask("shared_result", name="")["link"]).reloaded()
    challenge = tab.finish().ask("challenge")
    sides = [challenge["comparison"][side]["replay"] for side in ("yours", "theirs")]
    assert (challenge["replay"], sides) == (True, [False, True])
