"""The engine reaches a function that was held back. That may cost a wait, and nothing else."""

import pytest
from playwright.sync_api import expect

from memory_match.api.package import page_data
from memory_match_site.builder import build
from memory_match_site.toolchain import runtime
from tests.browser.editing import field, open_editor, save, stored_titles
from tests.browser.player import Player

ON_NEXT_REQUEST = """(action, fault) => {
  const { encode } = TextEncoder.prototype;
  TextEncoder.prototype.encode = function (text) {
    if (!text.startsWith(`{"action":"${action}"`)) return encode.call(this, text);
    TextEncoder.prototype.encode = encode;
    return encode.call(this, fault());
  };
}"""
KEEP_ALARM = """const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, imports) => {
    window.alarm = imports?.env?.Jsv_GetError_import ?? window.alarm;
    return instantiate(module, imports);
  };"""


def lack_a_function_for(page, action):
    page.evaluate(f"({ON_NEXT_REQUEST})('{action}', () => {{ alarm(); throw new Error(); }})")


@pytest.fixture
def visitor(server, new_context, dist):
    page = new_context(offline=False, errors_expected=True).new_page()
    page.add_init_script(KEEP_ALARM)
    return Player(page, server.publish("game", dist))


def test_a_board_that_cannot_answer_says_so_and_takes_no_moves(visitor, server):
    server.held = lambda path: "/rest-" in path
    player = visitor.open("pairs=4&deal=1")
    lack_a_function_for(player.page, "tap")
    (first, _), (second, _), *_ = player.pairs
    player.flip(first)
    board = player.page.locator("[data-board]")
    assert board.get_attribute("aria-busy") == "true"
    expect(board).to_have_css("opacity", "0.4")
    player.flip(second, *(card for pair in player.pairs for card in pair))
    player.page.keyboard.press("Enter")
    player.page.keyboard.press("h")
    player.button("New deal").click()
    player.choose_pause("Until I tap")
    expect(player.notice).to_contain_text("Waiting for the rest")
    expect(player.button("Reload")).to_be_visible()

    server.released.set()
    player.wait_until_ready()
    assert [card for card, state in enumerate(player.states) if state != "down"] == [first]
    player.open_menu("Settings")
    expect(player.page.get_by_label("Until I tap")).to_be_checked()
    player.close_door()
    player.finish()
    expect(player.turns).to_have_text("4")
    expect(player.notice).to_be_hidden()
    assert sum(key.startswith("records:") for key in player.stored()) == 1
    player.reload()
    expect(player.matched).to_have_count(8)


def test_a_runtime_too_lean_to_start_the_engine_plays_from_disk(page, tmp_path, monkeypatch):
    (tmp_path / "none.mjs").write_text("export function rehearse() {}")
    monkeypatch.setattr(runtime, "REHEARSAL", tmp_path / "none.mjs")
    build(tmp_path / "game")
    player = Player(page, tmp_path / "game").open("pairs=2")
    player.finish()
    expect(player.turns).to_have_text("2")


def test_the_editor_loses_nothing_while_the_network_is_away(server, new_context, dist):
    page = new_context(offline=False, errors_expected=True, service_workers="block").new_page()
    page.add_init_script(KEEP_ALARM)
    page.route("**/rest-03-*", lambda route: route.abort())
    player = Player(page, server.publish("game", dist)).open("deal=1")
    player.flip(0)
    lack_a_function_for(page, "add_list")
    open_editor(player)
    player.button("Paste a list").click()
    page.locator("#paste-field").fill("dog,perro\ncat,gato")
    player.button("Add these pairs").click()
    expect(player.status).to_contain_text("Waiting for the rest")
    page.keyboard.press("Escape")
    page.locator("#deck-name").fill("Typed meanwhile")

    page.unroute("**/rest-03-*")
    expect(field(player, 2, "second")).to_have_value("gato")
    save(player)
    assert stored_titles(player) == ["Typed meanwhile"]
    expect(player.up).to_have_count(1)


def test_a_page_from_the_offline_copy_outlasts_its_files(visitor, server):
    page = visitor.open().page
    expect(page.locator("#offline-note")).to_have_text("Ready to play offline")
    visitor.open("pairs=2&deal=1")
    pieces = page_data(server.files["/game/index.html"].decode())["pieces"]
    page.wait_for_function(
        """(count) => performance.getEntriesByType("resource")
          .filter(({ name }) => name.includes("/rest-")).length === count""",
        arg=sum(piece["part"] == "rest" for piece in pieces),
    )
    server.stop()
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visitor.miss()
    lack_a_function_for(page, "tick")
    expect(visitor.up).to_have_count(0)
    visitor.finish()


def test_a_rest_that_the_host_no_longer_has_costs_a_reload(visitor, server, dist):
    server.files = {path: file for path, file in server.files.items() if "/rest-03-" not in path}
    visitor.open("pairs=4&deal=1").flip(0)
    lack_a_function_for(visitor.page, "tap")
    visitor.flip(1)
    expect(visitor.notice).to_contain_text("Reload to carry on")
    server.publish("game", dist)
    with visitor.page.expect_navigation():
        visitor.button("Reload").click()
    visitor.wait_until_ready()
    expect(visitor.up).to_have_count(1)
    visitor.finish()


def test_a_python_exception_is_reported_and_restarts_nothing(visitor, server):
    server.held = lambda path: "/rest-" in path
    page = visitor.open("pairs=2&deal=1").page
    page.evaluate(f"({ON_NEXT_REQUEST})('tap', () => '{{}}')")
    with page.expect_event("pageerror") as raised:
        visitor.flip(0)
    assert "KeyError('context')" in raised.value.message
    expect(visitor.notice).to_contain_text("Something went wrong")
    visitor.finish()
