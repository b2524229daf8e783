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
    assert [tuple(day.values()) for day in week["days"][3:]] == [
        (20261229, False, "open", None),
        (20261230, False, "done", 18),
        (20261231, False, "late", 19),
        (20270101, True, "done", 20),
    ]
    assert tab.ask("daily_month")["streak"] == 1
    assert device.open("pairs=2").finish().ask("daily_week") is None


def test_an_attempt_left_for_days_mends_no_streak_from_the_calendar(device):
    device.open().ask("open_daily")
    device.open("pairs=18&deal=20270115").tap(0)
    play(device, 20270116)
    tab = play(device, 20270117, date=20270115)
    assert (tab.ask("daily_week")["late"], tab.ask("daily_month")["streak"]) == (20270115, 1)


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
