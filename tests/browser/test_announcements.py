"""What is said reaches a screen reader, which hears nothing from behind a dialog."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player

LISTEN = """(selector) => {
  const region = document.querySelector(selector);
  window.heard = [];
  new MutationObserver(() => {
    if (!document.querySelector("dialog[open]")) heard.push(region.textContent);
  }).observe(region, { childList: true });
}"""


def test_the_face_up_card_and_its_hint_are_announced_after_a_reload(player):
    player.open("pairs=2&deal=3").button("Hint").click()
    player.reload()
    expect(player.spoken).to_contain_text(
        "Face up at row 1, column 1: cloud. Hint: its partner is at row 2, column 2."
    )


def test_an_announcement_waits_for_the_dialog_to_close(player):
    player.open("pairs=2&deal=3").flip(0)
    player.button("Menu").click()
    player.page.evaluate(LISTEN, "#announcer")
    Player(player.page.context.new_page(), player.address).open("pairs=2&deal=3").flip(3)
    expect(player.matched).to_have_count(2)
    player.page.keyboard.press("Escape")
    expect(player.spoken).to_contain_text("A pair!")
    assert "A pair!" in player.page.evaluate("heard.join()")


def test_a_notice_shows_in_the_open_dialog_and_is_announced_after_it(server, new_context, dist):
    page = new_context(offline=False, errors_expected=True).new_page()
    player = Player(page, server.publish("game", dist))
    held = {}
    page.route("**/wasm-00-*", lambda route: held.update(route=route))
    page.goto(player.address, wait_until="domcontentloaded")
    player.button("Menu").click()
    page.evaluate(LISTEN, "#notice [role=alert]")
    held["route"].fulfill(
        content_type="text/javascript", body="document.currentScript.gives = 'AAAA'"
    )
    expect(player.notice).to_be_visible()
    message = player.notice.inner_text().removesuffix("Reload")
    expect(player.dialog.get_by_role("status")).to_have_text(message)
    page.keyboard.press("Escape")
    page.wait_for_function("(message) => heard.join().includes(message)", arg=message)


def test_the_reason_for_a_best_move_stays_until_the_next_flip(player):
    player.open("pairs=2&deal=3&mode=recall", pause="Short")
    for _ in range(2):
        player.button("Best move").click()
    expect(player.up).to_have_count(0)
    note = player.page.locator("#note")
    assert "another new card was best" in note.inner_text()
    player.flip(2)
    expect(note).not_to_have_text(re.compile("best"))
