import json

import pytest

from memory_match.storage.saves import MAX_FINISHED


def board(tab):
    (only,) = tab.ask("statistics")["boards"]
    return only


def test_marked_games_never_take_the_place_of_a_clean_best(device):
    tab = device.open("pairs=4&deal=1").finish(misses=5)
    assert not tab.ask("achievements")["best"]
    assert not device.open("pairs=4&deal=1").finish().ask("achievements")["best"]
    device.open("pairs=4&deal=2&mode=recall").finish()
    hinted = device.open("pairs=4&deal=3")
    hinted.ask("hint")
    hinted.finish()
    standing = board(tab)
    assert (standing["games"], standing["best"], standing["average"]) == (4, 9, 9)
    marks = [(game["hints"], game["mode"], game["replay"]) for game in standing["recent"]]
    assert marks == [
        (1, "solo", False),
        (0, "recall", False),
        (0, "solo", True),
        (0, "solo", False),
    ]

    better = device.open("pairs=4&deal=4").finish(misses=2)
    assert better.ask("achievements")["best"]
    standing = board(tab)
    assert (standing["best"], standing["average"]) == (6, 7.5)
    assert {bar["min"]: bar["yours"] for bar in standing["histogram"] if bar["yours"]} == {
        6: 0.5,
        9: 0.5,
    }
    lost = better.view["ending"]["review"]["parts"]["mistakes"]
    assert standing["trend"][-1]["cost"] == pytest.approx(lost, abs=0.01)


def test_a_record_never_understates_the_cost_that_its_stars_come_from(device):
    costs = []
    for number in range(12):
        tab = device.open(f"pairs=5&deal={number}").finish(misses=3)
        exact = tab.view["ending"]["review"]["parts"]["mistakes"]
        costs.append(board(tab)["trend"][-1]["cost"] - exact)
    assert min(costs) >= 0
    assert 0.005 < max(costs) < 0.01


def test_wins_are_counted_per_level(device):
    device.open("pairs=3&mode=computer&level=strong").finish()
    tab = device.open("pairs=2&mode=computer&level=perfect")
    while tab.view["phase"] != "over":
        down = [pair for pair in tab.pairs if tab.states[pair[0]] == "down"]
        tab.tap(None) if tab.view["locked"] else tab.tap(*down[0])
    rows = {row.pop("level"): row for row in tab.ask("statistics")["opponents"]}
    assert rows["strong"] == {"won": 1, "tied": 0, "lost": 0}
    assert (sum(rows["perfect"].values()), sum(rows["easy"].values())) == (1, 0)


def test_import_merges_without_duplicates(device):
    other = device.another()
    other.open("pairs=2&deal=7").finish()
    exported = other.open("pairs=2&deal=8").finish().ask("export_records")
    tab = device.open("pairs=2&deal=9").finish()
    assert tab.ask("import_records", text=exported) == {"added": 2, "repeated": 0, "pairs": 0}
    assert tab.ask("import_records", text=exported) == {"added": 0, "repeated": 2, "pairs": 0}
    assert board(tab)["games"] == 3
    assert device.open("pairs=2&deal=7").view["replay"]


def test_two_tabs_that_have_not_heard_of_each_other_both_keep_their_records(device):
    one, two = device.open("pairs=2&deal=1"), device.open("pairs=2&deal=2")
    exported = device.another().open("pairs=2&deal=7").finish().ask("export_records")
    one.ask("clear_records")
    two.finish()
    assert one.ask("import_records", text=exported, synced=False)["added"] == 1
    assert board(device.open())["games"] == 2


def spoiled(**fields):
    return lambda file: json.dumps(file | {"games": [file["games"][0], file["games"][0] | fields]})


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda _: "name,score", "not_a_records_file"),
        (lambda file: json.dumps(file | {"kind": "memory-match-deck"}), "not_a_records_file"),
        (lambda file: json.dumps(file | {"format": 3}), "file_newer"),
        (spoiled(turns=1), "record_damaged"),
        (spoiled(turns="9"), "record_damaged"),
        (spoiled(deck="<b>"), "record_damaged"),
        (spoiled(daily=True), "record_damaged"),
        (spoiled(time=10**30), "record_damaged"),
    ],
)
def test_a_wrong_file_changes_nothing_and_says_why(device, spoil, code):
    file = json.loads(device.another().open("pairs=2&deal=7").finish().ask("export_records"))
    tab = device.open("pairs=2&deal=9").finish()
    before = dict(device.storage)
    tab.ask("import_records", text=spoil(file))
    assert (tab.refusal, device.storage) == (code, before)


def test_clearing_keeps_games_in_progress(device):
    device.open("deal=1").tap(0)
    tab = device.open("pairs=2").finish()
    tab.ask("clear_records")
    assert tab.ask("statistics")["boards"] == []
    assert device.open().view["deal"] == 1


def daily(device, date, utc_offset=0):
    device.date, device.utc_offset = date, utc_offset
    tab = device.open("pairs=2")
    tab.ask("open_daily")
    return tab


def test_the_first_attempt_at_the_daily_deal_counts(device):
    tab = daily(device, 20270131)
    assert (tab.view["link"], tab.view["daily"]) == (
        "pairs=18&deal=20270131&mode=solo&deck=shapes",
        {"date": 20270131, "today": True, "late": False},
    )
    tab.finish(misses=3)
    assert daily(device, 20270131).view["phase"] == "over"
    tab.ask("replay")
    assert tab.finish().standing() == {"score": 21, "finished": True, "streak": 1}


def test_a_look_in_another_mode_is_the_first_attempt(device):
    device.date = 20270131
    device.open("pairs=18&deal=20270131&mode=recall").tap(0)
    assert daily(device, 20270131).finish().ask("daily_standing")["score"] is None


def test_a_daily_begun_before_midnight_counts_for_its_own_day(device):
    tab = daily(device, 20261231)
    tab.tap(0)
    device.date = 20270101
    assert tab.finish().standing() == {"score": None, "finished": False, "streak": 1}
    assert daily(device, 20270101).finish().ask("daily_standing")["streak"] == 2


def test_a_daily_finished_after_midnight_belongs_to_its_own_date_everywhere(device):
    tab = daily(device, 20261231)
    device.date = 20270101  # opened at 23:59, and begun at 00:00
    tab.finish()
    assert tab.view["daily"] == {"date": 20261231, "today": False, "late": False}
    assert tab.ask("achievements") == {"best": False, "streak": 1, "daily_waiting": True}
    assert board(tab)["recent"][0]["daily"] == 20261231


def test_a_replay_after_midnight_still_keeps_the_streak(device):
    tab = daily(device, 20261231)
    device.date = 20270101
    tab.tap(0)
    tab.ask("replay")
    assert tab.finish().ask("achievements")["streak"] == 1


def test_a_daily_finished_a_day_early_counts_for_its_day_and_keeps_the_streak(device):
    daily(device, 20261230).finish()
    daily(device, 20261231).finish()
    device.date = 20270101
    early = device.open("pairs=18&deal=20270102").finish(misses=1)
    assert early.standing() == {"score": None, "finished": False, "streak": 2}
    assert daily(device, 20270101).finish().ask("daily_standing")["streak"] == 4
    tab = daily(device, 20270102)
    assert (tab.view["id"], tab.ask("daily_standing")["score"]) == (early.view["id"], 19)


def test_a_deal_played_long_before_its_date_is_no_daily_ending(device):
    assert device.open("pairs=18&deal=20270613").finish().view["daily"] is None
    tab = daily(device, 20270613)
    assert (tab.view["moves"], tab.view["replay"]) == (0, True)


def test_todays_result_outlasts_later_games(device):
    result = daily(device, 20270131).finish().view
    tab = device.open("pairs=2")
    for _ in range(MAX_FINISHED + 2):
        tab.finish().ask("new_deal")
    assert daily(device, 20270131).view == result


def test_nothing_claims_a_result_once_it_is_cleared(device):
    tab = daily(device, 20270131).finish()
    device.open("pairs=2").ask("clear_records")
    assert tab.ask("achievements")["streak"] == 0
    view = daily(device, 20270131).view
    assert (view["moves"], view["replay"]) == (0, False)


def test_a_daily_begun_early_from_a_friends_link_counts_on_its_day(device):
    device.date = 20270101
    device.open("pairs=18&deal=20270102").tap(0)
    assert daily(device, 20270102).finish().standing() == {
        "score": 18,
        "finished": True,
        "streak": 1,
    }


def test_an_old_daily_played_late_does_not_mend_a_streak(device):
    device.date = 20270102
    assert device.open("pairs=18&deal=20270101").finish().ask("daily_standing")["streak"] == 0


@pytest.mark.parametrize(
    ("played", "today", "streak"),
    [
        pytest.param(
            [(20280228, 0), (20280229, 0), (20280301, 0)], (20280301, 0), 3, id="leap day"
        ),
        pytest.param([(20270327, 60), (20270328, 120)], (20270329, 120), 2, id="clocks go forward"),
        pytest.param([(20270101, 0), (20270103, 0)], (20270103, 0), 1, id="a day missed"),
        pytest.param([(20270101, 0)], (20270103, 0), 0, id="lapsed"),
        pytest.param([(20270101, 660), (20270102, 660)], (20270101, -480), 2, id="date goes back"),
        pytest.param([(20270101, -480), (20270103, 660)], (20270103, 660), 2, id="date skipped"),
        pytest.param([(20370101, 0), (20270101, 0)], (20270101, 0), 1, id="clock was wrong"),
    ],
)
def test_streaks(device, played, today, streak):
    for date, utc_offset in played:
        daily(device, date, utc_offset).finish()
    assert daily(device, *today).ask("daily_standing")["streak"] == streak
