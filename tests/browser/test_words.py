"""Everything around a round of Learn: New game, Cards, a deck's words, Records and Hand out."""

import re
import time

from playwright.sync_api import expect

from memory_match.api.engine import Engine
from memory_match.decks import serialize
from tests.browser.editing import do_with_deck, open_row
from tests.browser.handing_out import choose, show_code
from tests.browser.player import Player
from tests.browser.support import assert_accessible
from tests.engine.device import Device
from tests.engine.learning import Learner, deck_text, words

PAIRS = words(130)
LINK = f"cards={serialize.to_link(serialize.from_text(deck_text(PAIRS)))}"


def exported_progress(path):
    """A records file with no games, after one round today in which "word 3" was missed."""
    device = Device(Engine)
    device.date = int(time.strftime("%Y%m%d"))
    tab = device.open(f"mode=learn&{LINK}")
    Learner(tab, PAIRS).finish(missing={"word 3"})
    path.write_text(tab.ask("export_records"))
    return path


def test_progress_is_imported_listed_and_started_afresh(player, tmp_path):
    page = player.page
    page.set_viewport_size({"width": 320, "height": 568})
    player.open(LINK).menu("Records")
    player.choose("Import", exported_progress(tmp_path / "records.json"))
    expect(player.status).to_have_text("Added your progress in Learn for 8 pairs.")
    expect(player.dialog).to_contain_text("Know 7 · Learning 1 · New 122")
    expect(player.dialog).not_to_contain_text("Finish a game")
    player.button("Clear").click()
    expect(player.dialog).to_contain_text("progress in Learn will be cleared")
    player.button("Cancel").click()
    player.button("Close").click()

    player.menu("Cards")
    standing = player.button(re.compile("Words Know 7 · Learning 1 · New 122 1 due today"))
    expect(standing).to_be_visible()
    assert_accessible(page)
    standing.click()
    rows = page.locator("#words li")
    expect(rows).to_have_count(100)
    expect(rows.nth(0)).to_have_text("word 3mot 3Learning Due today")
    expect(rows.nth(1)).to_contain_text("Known Back in 2 days")
    expect(rows.nth(8)).to_have_text("word 8mot 8New")
    player.button("Show more (30 left)").click()
    expect(rows).to_have_count(130)
    assert player.dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    assert_accessible(page)

    other = player.tab()
    other.menu("Cards")
    other.page.locator(".tile-standing").click()
    other.button("Start afresh").click()
    other.button("Cancel").click()
    assert any(key.startswith("learnt:") for key in other.stored())
    other.button("Start afresh").press("Enter")
    expect(other.dialog).to_have_id("confirm")
    other.button("Start afresh").press("Enter")
    expect(other.status).to_have_text("Every pair is new again.")
    assert not any(key.startswith(("learnt:", "studied:")) for key in other.stored())
    expect(player.dialog).to_contain_text("Know 0 · Learning 0 · New 130")
    expect(rows).to_have_count(130)

    player.button("Learn").click()
    expect(player.dialog).to_have_count(0)
    expect(page.locator("[data-prompt]")).to_be_visible()


def test_learn_is_chosen_left_resumed_and_handed_out(server, new_context, dist):
    context = new_context(offline=False, service_workers="block", errors_expected=True)
    page = context.new_page()
    player = Player(page, server.publish("game", dist))
    prompt, values = page.locator("[data-prompt]"), page.locator(".picture-row b")
    player.open("deck=farm-twins&pairs=4").button("New game").click()
    open_row(player, "cards")
    page.keyboard.press("Escape")
    open_row(player, "way")
    player.dialog.get_by_role("radio", name="Learn").check()
    expect(player.dialog).not_to_contain_text("Pause")
    player.button("Done").click()
    expect(values).to_have_text(["Farm", "Learn", "Not started yet"])
    player.dialog.get_by_role("radio", name="Picture and word").check()
    expect(page.locator("#choose-cards")).to_contain_text("English")
    widths = {row.bounding_box()["width"] for row in page.locator(".picture-row").all()}
    assert len(widths) == 1
    assert_accessible(page)
    assert not [path for path in server.requests if "/learn-" in path]
    whole = server.files
    server.files = {path: file for path, file in whole.items() if "round-screen" not in path}
    player.button("Play").click()
    expect(player.status.get_by_role("button", name="Reload")).to_be_visible()
    assert player.link["deck"] == "farm-twins"
    server.files = whole
    player.button("Play").press("Enter")
    expect(prompt).to_be_visible()
    assert player.link == {"mode": "learn", "deck": "farm-words"}
    asked = prompt.get_attribute("data-face")
    player.button("Show me").click()

    player.menu("How to play")
    expect(player.dialog.locator(".how-to:visible")).to_contain_text("One card is asked")
    page.keyboard.press("Escape")
    player.open_menu("Settings")
    expect(player.dialog).to_contain_text("Sound")
    expect(player.dialog).not_to_contain_text("Pause")
    player.close_door()

    player.button("New game").click()
    expect(values).to_have_text(["Farm", "Learn", "1 due today"])
    open_row(player, "way")
    player.dialog.get_by_role("radio", name="Solo").check()
    player.button("Done").click()
    expect(values).to_have_text(["Farm", "Solo", "15 pairs"])
    player.button("Play").click()
    expect(player.cards).to_have_count(30)
    player.menu("Round under way")
    expect(prompt).to_have_attribute("data-face", asked)

    player.menu("Hand out")
    choose(player, "Just play")
    player.dialog.get_by_role("radio", name="Learn", exact=True).check()
    expect(player.dialog.get_by_label("Size")).to_have_count(0)
    expect(show_code(player)).to_have_value(re.compile("#mode=learn&deck=farm-words$"))
    for _ in range(2):
        page.keyboard.press("Escape")

    player.menu("Cards")
    do_with_deck(player, "Seaside", "Learn")
    expect(player.dialog).to_have_count(0)
    assert player.link == {"mode": "learn", "deck": "sea-words"}
