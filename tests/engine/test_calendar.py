import pytest

from memory_match.storage.saves import MAX_FINISHED


def play(device, today, date=None, misses=0):
    device.date = today
    tab = device.open()
    tab.ask("open_daily", date=date)
    return tab.finish(misses)


def test_a_past_day_is_marked_as_played_later_and_mends_no_streak(device):
    play(device, 20261230)
    play(device, 20270101, misses=2)
    tab = play(device, 20270101, date=20261231, misses=1)
    week = tab.ask("daily_week")
    assert week["late"] == 20261231
    assert [tuple(day.values())[:5] for day in week["days"][3:]] == [
        (20261229, False, "open", None, None),
        (20261230, False, "done", 18, 3),
        (20261231, False, "late", 19, 3),
        (20270101, True, "done", 20, 3),
    ]
    assert tab.ask("daily_month")["streak"] == 1
    assert device.open("pairs=2").finish().ask("daily_week") is None


@pytest.mark.parametrize("way", ["calendar", "link", "bare address"])
def test_a_puzzle_begun_on_its_day_counts_however_it_is_resumed(device, way):
    device.open("pairs=18&deal=20270115").tap(0)
    play(device, 20270116)
    device.date = 20270117
    tab = device.open({"calendar": "deal=1", "link": "pairs=18&deal=20270115"}.get(way, ""))
    if way == "calendar":
        tab.ask("open_daily", date=20270115)
    assert tab.view["moves"] == 1
    assert (tab.finish().ask("daily_week")["late"], tab.ask("daily_month")["streak"]) == (None, 2)


@pytest.mark.parametrize("late", [False, True])
def test_a_played_day_opens_on_its_result_with_its_date_and_no_streak(device, late):
    result = play(device, 20270110 + late, date=20270110, misses=1).view
    tab = play(device, 20270111)
    tab.go("pairs=2")
    for _ in range(MAX_FINISHED + 2):
        tab.finish().ask("new_deal")
    tab = play(device, 20270112)
    assert tab.ask("achievements")["streak"] == 3 - late
    tab.ask("open_daily", date=20270110)
    assert (tab.view["id"], tab.view["score"], tab.warnings) == (result["id"], 19, [])
    assert tab.view["daily"] == {"date": 20270110, "today": False, "late": late}
    assert tab.ask("achievements")["streak"] == 0
    assert tab.reloaded().view == tab.view


def test_a_day_with_only_its_record_says_how_it_went(device):
    records = play(device.another(), 20270110, misses=2).ask("export_records")
    tab = device.open()
    tab.ask("import_records", text=records)
    tab.ask("open_daily", date=20270110)
    assert (tab.view["replay"], tab.warnings) == (True, ["result_not_kept"])


def test_the_calendar_ends_today(device):
    device.date = 20280210
    tab = device.open()
    month = tab.ask("daily_month")
    assert [day["state"] for day in month["days"]] == ["open"] * 10 + ["closed"] * 19
    assert (month["previous"], month["next"]) == (202801, None)
    month = tab.ask("daily_month", month=202601)
    assert (month["previous"], month["next"]) == (None, 202602)
    before = tab.view
    for date in (20280211, 20270229, 10101):
        tab.ask("open_daily", date=date)
        assert (tab.refusal, tab.view) == ("daily_closed", before)


def test_a_replay_that_was_left_does_not_hide_the_days_result(device):
    tab = play(device, 20270110)
    result = tab.view["id"]
    tab.ask("replay")
    tab.tap(0)
    tab.ask("open_daily")
    assert (tab.view["id"], len(tab.ask("unfinished_games"))) == (result, 1)
