import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

BOXES = """() => [...document.querySelectorAll("[data-card], select, #new-deal, .scores")]
  .map((element) => element.getBoundingClientRect().toJSON())"""


def start_slowly(player, server, link):
    """Open the page with the runtime's later pieces held back."""
    server.held = lambda path: "/wasm-12" in path
    player.page.goto("about:blank")
    player.page.goto(f"{player.address}#{link}", wait_until="domcontentloaded")
    expect(player.page.locator("[data-board]")).to_have_attribute("aria-busy", "true")


def finish_starting(player, server):
    server.released.set()
    player.wait_until_ready()


@pytest.mark.parametrize("link", ["", "pairs=15&deal=77&mode=two", "pairs=7&mode=recall"])
def test_the_board_is_there_first_and_nothing_shifts(hosted, server, link):
    start_slowly(hosted, server, link)
    progress = hosted.page.get_by_role("progressbar")
    expect(progress).not_to_have_js_property("value", 0)
    assert progress.evaluate("bar => bar.value") < 1
    before = hosted.page.evaluate(BOXES)
    finish_starting(hosted, server)
    assert hosted.page.evaluate(BOXES) == before


def test_cards_and_players_have_their_names_before_the_engine_starts(hosted, server):
    start_slowly(hosted, server, "pairs=18&mode=computer")
    expect(hosted.cards.last).to_have_accessible_name("Row 6, column 6, face down")
    expect(hosted.page.locator(".seat .name")).to_have_text(["You", "Computer"])


def test_the_first_tap_is_acknowledged_and_kept_and_later_ones_dropped(hosted, server):
    start_slowly(hosted, server, "pairs=10&deal=1")
    hosted.flip(6, 7, 8)
    expect(hosted.page.locator("[data-pending]")).to_have_count(1)
    finish_starting(hosted, server)
    assert [card for card, state in enumerate(hosted.states) if state != "down"] == [6]
    expect(hosted.page.locator("[data-pending]")).to_have_count(0)


def test_an_early_tap_is_dropped_if_the_address_changes(hosted, server):
    start_slowly(hosted, server, "deal=1")
    hosted.flip(6)
    hosted.follow("deal=2")
    finish_starting(hosted, server)
    assert (hosted.link["deal"], set(hosted.states)) == ("2", {"down"})


def test_a_bare_address_paints_the_saved_games_grid_and_drops_a_blind_tap(
    server, new_context, dist
):
    context = new_context(offline=False, service_workers="block")
    player = Player(context.new_page(), server.publish("game", dist)).open("pairs=18&deal=1")
    player.flip(0)
    player.page.route("**/*", lambda route: route.continue_())  # routing turns the cache off
    start_slowly(player, server, "")
    expect(player.cards).to_have_count(36)
    player.flip(9)
    finish_starting(player, server)
    assert [card for card, state in enumerate(player.states) if state != "down"] == [0]


def test_a_stalled_download_says_so_and_can_still_finish(hosted, server):
    hosted.page.clock.install()
    start_slowly(hosted, server, "deal=1")
    pieces = json.loads(hosted.page.locator("#page-data").text_content())["pieces"]
    pieces = [
        piece for piece in pieces if piece["part"] in ("language-en", "glue", "wasm", "library")
    ]
    arrived = sum(piece["size"] for piece in pieces if not server.held(piece["path"]))
    share = arrived / sum(piece["size"] for piece in pieces)
    expect(hosted.page.get_by_role("progressbar")).to_have_js_property("value", share)
    hosted.page.clock.fast_forward(21_000)
    expect(hosted.notice).to_contain_text("has stopped loading")
    expect(hosted.button("Reload")).to_be_visible()
    finish_starting(hosted, server)
    expect(hosted.notice).to_be_hidden()


def test_a_connection_that_drops_costs_only_a_wait(server, new_context, dist):
    page = new_context(offline=False, errors_expected=True).new_page()
    for piece in ("wasm-05", "rest-05"):
        page.route(f"**/{piece}-*", lambda route: route.abort(), times=1)
    player = Player(page, server.publish("game", dist)).open()
    expect(player.notice).to_be_hidden()
    expect(page.locator("#offline-note")).to_have_text("Ready to play offline")


def test_a_sign_in_page_in_the_browsers_cache_costs_only_a_wait(server, new_context, dist):
    page = new_context(offline=False, errors_expected=True).new_page()
    player = Player(page, server.publish("game", dist))
    wrong = [path for path in server.files if "/wasm-05-" in path or "/rest-05-" in path]
    server.files |= dict.fromkeys(wrong, b"<!doctype html><title>Sign in</title>")
    page.goto(player.address + "notices.txt")
    page.evaluate("(paths) => Promise.all(paths.map(async (p) => (await fetch(p)).text()))", wrong)
    server.publish("game", dist)
    page.goto(player.address)
    assert player.notice.is_hidden()
    player.wait_until_ready()
    expect(page.locator("#offline-note")).to_have_text("Ready to play offline")


def test_a_release_that_is_replaced_while_it_loads_offers_a_reload(server, new_context, dist):
    page = new_context(offline=False, errors_expected=True).new_page()
    player = Player(page, server.publish("game", dist))
    server.files = {path: file for path, file in server.files.items() if "/wasm-05-" not in path}
    page.goto(player.address)
    expect(player.notice).to_contain_text("The game could not start")
    server.publish("game", dist)
    player.button("Reload").click()
    player.wait_until_ready()


def cut(file):
    file.write_bytes(file.read_bytes()[:5000])


def scramble(file):
    file.write_bytes(file.read_bytes().replace(b"A", b"B"))


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("game-*", lambda file: file.unlink()),
        ("game-*", cut),
        ("wasm-03-*", lambda file: file.unlink()),
        ("wasm-03-*", scramble),
        ("library-00-*", cut),
        ("glue-00-*", scramble),
    ],
)
def test_a_damaged_folder_gets_a_plain_message(new_context, dist, tmp_path, pattern, damage):
    copy = shutil.copytree(dist, tmp_path / "game")
    damage(next((copy / "assets").glob(pattern)))
    player = Player(new_context(errors_expected=True).new_page(), copy)
    player.page.goto(player.address)
    expect(player.notice).to_contain_text("The game could not start")


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_gets_a_plain_message(new_context, dist, missing):
    player = Player(new_context(errors_expected=True).new_page(), dist)
    player.page.add_init_script(f"delete globalThis.{missing}")
    player.page.goto(player.address)
    expect(player.notice).to_contain_text("The game could not start")
    expect(player.page.get_by_role("progressbar")).to_be_hidden()


def test_a_browser_without_the_newest_base64_decoder_plays(player):
    player.page.add_init_script("delete Uint8Array.fromBase64")
    player.open("pairs=2").finish()


def test_without_javascript_there_is_a_board_and_a_message(new_context, dist):
    page = new_context(java_script_enabled=False).new_page()
    page.goto((dist / "index.html").as_uri())
    expect(page.locator("[data-card]")).to_have_count(16)
    expect(page.locator("noscript .notice")).to_be_visible()
