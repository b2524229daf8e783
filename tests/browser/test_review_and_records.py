import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player


def play_forgetfully(player):
    """On `pairs=4&deal=1`: see a card, then fail to match it on turn 2, and use a hint."""
    (a, a2), (b, _), (c, _), _ = player.pairs
    for turn in ((a, b), (a2, c)):
        player.flip(*turn)
        player.end_pause()
    player.button("Hint").click()
    player.page.locator("[data-marked]").click()
    player.finish()
    return a


def test_the_review_adds_up_and_shows_what_was_forgotten(player):
    player.open("pairs=4&deal=1", pause="Until I tap")
    expect(player.page.locator("[data-review]")).to_have_count(0)
    forgotten = play_forgetfully(player)
    name = player.cards.nth(forgotten).get_attribute("data-face")
    parts = player.page.locator("[data-review]").evaluate_all(
        "parts => parts.map((part) => [part.dataset.review, part.dataset.value, part.textContent])"
    )
    assert [part[0] for part in parts] == ["par", "luck", "mistakes", "hints"]
    assert sum(float(part[1]) for part in parts) == pytest.approx(7, abs=1e-12)
    assert sum(round(10 * float(part[2].replace("−", "-"))) for part in parts) == 70

    player.button("Review").click()
    player.button(re.compile("^Turn 2 cost")).click()
    story = player.page.locator("#step-story")
    expect(story).to_contain_text(f"You saw the other {name} on turn 1.")
    expect(player.dialog.locator("[data-forgotten] use")).to_have_attribute(
        "href", f"#shape-{name}"
    )
    player.page.keyboard.press("ArrowRight")
    expect(story).to_contain_text("You used a hint")
    player.page.keyboard.press("End")
    expect(story).to_contain_text("Turn 6 of 6")
    expect(story).to_contain_text("Heading for 7.0")


def test_a_shared_result_has_a_link_and_no_spoilers(hosted):
    hosted.open("pairs=4&deal=1", pause="Until I tap")
    play_forgetfully(hosted)
    hosted.button("Share").click()
    expect(hosted.page.locator("#note")).to_contain_text("Copied")
    assert hosted.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Memory Match · 4 pairs · Solo",
        "★☆☆ 7 turns · 1 hint",
        f"{hosted.address}#pairs=4&deal=1&mode=solo&deck=shapes&moves=CZJoD4dPDfxVY",
    ]


def test_from_disk_the_share_sheet_gets_the_deal_number_and_no_path(player):
    player.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    player.open("pairs=2&deal=12345").finish()
    player.button("Share").click()
    shared = player.page.evaluate("shared")
    assert shared["text"].endswith("Deal #12345")
    assert "/" not in str(shared)


@pytest.mark.parametrize(
    "device",
    [{"has_touch": False}, {"has_touch": True, "user_agent": "Mozilla/5.0 (Windows NT 10.0)"}],
    ids=["a mouse", "a Windows tablet"],
)
def test_a_desktop_copies_though_it_has_a_share_sheet(new_context, dist, device):
    page = new_context(permissions=["clipboard-read", "clipboard-write"], **device).new_page()
    page.add_init_script("navigator.share = async () => {}")
    player = Player(page, dist).open("pairs=2&deal=12345")
    player.finish()
    player.button("Share").click()
    expect(page.locator("#note")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith("Deal #12345")


def test_with_no_sheet_and_no_clipboard_the_text_is_shown(player):
    player.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    player.open("pairs=2&deal=12345").finish()
    player.button("Share").click()
    expect(player.dialog.get_by_role("textbox")).to_have_value(re.compile("Deal #12345"))


def test_the_daily_deal_follows_the_local_date_and_keeps_a_streak(new_context, dist):
    player = Player(new_context(timezone_id="Pacific/Auckland").new_page(), dist)
    player.page.add_init_script(
        "if (isSecureContext) navigator.clipboard.writeText = async (t) => (window.copied = t)"
    )
    days = (10, "20270131", "shapes", "18"), (11, "20270201", "animals-twins", "6")
    for streak, (hour, date, deck, pairs) in enumerate(days, 1):
        player.page.clock.set_system_time(datetime(2027, 1, 31, hour, 30, tzinfo=UTC))
        player.open().menu("Daily puzzle")
        assert player.link == {"pairs": pairs, "deal": date, "mode": "solo", "deck": deck}
        player.finish()
        expect(player.ending).to_contain_text(f"{streak}-day streak")
    player.button("Share").click()
    expect(player.page.locator("#note")).to_contain_text("Copied")
    lines = player.page.evaluate("copied").splitlines()
    assert lines[:2] == ["Memory Match · Feb 1 · 🦊", "★★★ 6 turns · 2-day streak"]
    player.button("Menu").click()
    expect(player.dialog).to_contain_text("Done today in 6 turns · 2-day streak")


def test_a_daily_finished_after_midnight_says_whose_it_is_until_it_is_cleared(player):
    player.page.add_init_script(
        "if (isSecureContext) navigator.clipboard.writeText = async (t) => (window.copied = t)"
    )
    player.page.clock.set_system_time(datetime(2027, 1, 31, 23, 59).astimezone())
    player.open().menu("Daily puzzle")
    player.page.clock.set_system_time(datetime(2027, 2, 1, 0, 1).astimezone())
    player.finish()
    for text in (
        "Daily puzzle: Jan 31",
        "1-day streak",
        "Today’s daily puzzle is still to play",
    ):
        expect(player.ending).to_contain_text(text)
    player.menu("Records")
    expect(player.dialog.get_by_role("rowheader", name="Jan 31, 2027")).to_be_visible()
    for _ in range(2):
        player.button("Clear").press("Enter")
    expect(player.ending).not_to_contain_text("streak")
    player.page.keyboard.press("Escape")
    player.button("Share").click()
    copied = player.page.evaluate("copied")
    assert copied.startswith("Memory Match · Jan 31 · 6 × 6")
    assert "streak" not in copied


def test_records_export_clear_and_import(player, tmp_path):
    player.open("pairs=2&deal=1", pause="Until I tap").miss()
    player.end_pause()
    player.finish()
    player.button("Play again").click()
    player.finish()
    expect(player.ending).to_contain_text("New best!")
    player.menu("Records")
    figures = player.dialog.locator(".figures dd")
    expect(figures).to_have_text(["2", "2", "2.5", "2.7"])
    with player.page.expect_download() as download:
        player.button("Export").click()
    download.value.save_as(tmp_path / "records.json")

    player.button("Clear").click()
    player.button("Cancel").click()
    expect(figures).to_have_count(4)
    player.button("Clear").click()
    player.button("Clear").click()
    expect(player.dialog).to_contain_text("Records cleared")
    expect(figures).to_have_count(0)

    (tmp_path / "wrong.json").write_bytes(b"\xff\xd8 a photo")
    for file, message in (
        ("wrong.json", "not a Memory Match records file"),
        ("records.json", "Added 2 games"),
        ("records.json", "Added 0 games"),
    ):
        with player.page.expect_file_chooser() as chooser:
            player.button("Import").click()
        chooser.value.set_files(tmp_path / file)
        expect(player.dialog.get_by_role("status")).to_contain_text(message)
    expect(figures).to_have_text(["2", "2", "2.5", "2.7"])


def test_giving_up_the_first_attempt_at_the_daily_deal_asks_first(player):
    player.open().menu("Daily puzzle")
    player.flip(0)
    for answer, cards_up in (("Cancel", 1), ("Start again", 0)):
        player.button("Replay this deal").click()
        player.button(answer).click()
        expect(player.up).to_have_count(cards_up)
