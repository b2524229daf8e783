"""The daily puzzle's week of themes, which began on Monday 1 February 2027."""

import json
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from memory_match.rules.daily import themed_day
from memory_match_site.decks.themes import THEMES
from memory_match_site.vocabulary import catalogue

SAMPLE = Path(__file__).with_name("samples") / "storage-2-daily-shapes.json"
DAYS = [themed_day(date(2027, 2, 1) + timedelta(days)) for days in range(3 * 365)]
TEN_WEEKS = """
    animals sea vehicles food home fruit
    vehicles clothes home sea animals food
    farm fruit playtime home nature animals
    home food farm clothes vehicles fruit
    playtime animals fruit nature clothes food
    nature farm food vehicles fruit animals
    food nature clothes animals playtime fruit
    sea home animals fruit farm food
    fruit vehicles nature playtime food animals
    clothes playtime sea farm nature food
"""


@pytest.fixture
def themed(device):
    device.site["catalogue"] = catalogue(["shapes", *THEMES], [])
    return device


def open_day(device, today, date=None):
    device.date = today
    tab = device.open()
    tab.ask("open_daily", date=date)
    tab.pool = tab.view["deck"]["max_pairs"]
    return tab


def board(tab):
    return tab.view["deck"]["title"], tab.view["pairs"]


def test_every_day_keeps_its_theme_and_size_for_good():
    weeks = [line.split() for line in TEN_WEEKS.strip().splitlines()]
    days = [
        day for week in weeks for day in (*zip(week, (6, 8, 10, 12, 15, 18), strict=True), None)
    ]
    assert (days * 16)[: len(DAYS)] == DAYS
    assert not any(themed_day(date(2027, 1, day)) for day in range(1, 32))


def test_each_theme_meets_every_size_that_it_can_fill_and_never_follows_itself():
    days = [day for day in DAYS if day]
    themes, sizes = map(set, zip(*days, strict=True))
    assert len(themes) == 10
    assert set(days) == {(t, size) for t in themes for size in sizes if size <= len(THEMES[t])}
    assert all(day.theme != after.theme for day, after in pairwise(days))


def test_a_week_grows_to_saturday_and_ends_on_the_shapes(themed):
    dates = 20270131, *range(20270201, 20270208)
    played = [board(open_day(themed, day).finish()) for day in dates]
    assert [pairs for _, pairs in played] == [18, 6, 8, 10, 12, 15, 18, 18]
    assert [played[day][0] for day in (0, 1, 7)] == ["", "Animals", ""]
    assert themed.open().standing()["streak"] == 8


def test_the_calendar_shows_pictures_and_stars_but_no_day_to_come(themed):
    tab = open_day(themed, 20270201)
    standing = tab.ask("daily_standing")
    assert (standing["title"], standing["pairs"]) == ("Animals", 6)
    assert tab.finish(misses=3).view["ending"]["stars"] == 2
    week = tab.ask("daily_week")
    assert (week["emoji"], week["days"][-2]["picture"]["kind"]) == ("🦊", "shape")
    today, *later = tab.ask("daily_month")["days"]
    assert (today["picture"]["text"], today["stars"], today["title"]) == ("🦊", 2, "Animals")
    assert {(day["picture"], day["title"]) for day in later} == {(None, "")}
    assert tab.launch == "pairs=6&mode=solo&deck=animals-twins"
    tab.ask("new_deal")
    assert (board(tab), tab.view["daily"]) == (("Animals", 6), None)


@pytest.mark.parametrize(
    ("today", "late"), [(20270131, False), (20270201, False), (20270202, True)]
)
def test_a_friends_link_is_that_days_puzzle(themed, today, late):
    link = open_day(themed, 20270201).finish().ask("shared_result", name="")["link"]
    friend = themed.another()
    friend.site, friend.date = themed.site, today
    view = friend.open(link).view
    assert (view["daily"]["date"], view["daily"]["late"]) == (20270201, late)
    assert view["challenged"]
    assert friend.open("pairs=18&deal=20270201").view["daily"] is None


def test_the_shapes_stand_in_for_a_theme_that_the_site_leaves_out(device):
    device.site["catalogue"] = catalogue(["shapes", "sea"], [])
    assert board(open_day(device, 20270201)) == ("", 6)


def test_a_sites_own_daily_has_no_themes(themed):
    themed.site["offering"] = {"daily_pairs": 10, "daily_themes": False}
    assert board(open_day(themed, 20270201)) == ("", 10)


def test_days_that_were_stored_when_every_day_was_the_shapes_keep_their_boards(themed):
    """In the sample, 28 January is late, 30 January to 1 February done, and 2 February begun."""
    themed.storage = json.loads(SAMPLE.read_text("utf-8"))
    tab = open_day(themed, 20270202)
    assert (board(tab), tab.view["moves"], tab.standing()["streak"]) == (("", 18), 2, 3)
    days = tab.finish().ask("daily_week")["days"]
    assert [(day["state"], day["score"], day["stars"]) for day in days[1:]] == [
        ("late", 18, 3),
        ("open", None, None),
        ("done", 19, 3),
        ("done", 24, 2),
        ("done", 20, 3),
        ("done", 18, 3),
    ]
    assert {day["picture"]["kind"] for day in days} == {"shape"}
    tab = open_day(themed, 20270203, date=20270201)
    assert (board(tab), tab.view["score"], tab.view["daily"]["late"]) == (("", 18), 20, False)
    tab = open_day(themed, 20270203).finish()
    assert (tab.view["pairs"], tab.standing()["streak"], tab.warnings) == (10, 5, [])
