"""What sets other devices and settings apart, acted out in Chromium."""

import json
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.support import frame_without_forms

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI} Mobile Safari/604.1"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"

WATCH_TRAMPOLINE = """window.usedWasmGc = false;
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    usedWasmGc ||= new TextDecoder().decode(bytes).includes("trampoline_call");
    return new Module(bytes);
  },
});"""


def pretend(page, **navigator):
    page.add_init_script(
        f"""for (const [name, value] of Object.entries({json.dumps(navigator)}))
          Object.defineProperty(navigator, name, {{ value }});"""
    )


@pytest.mark.parametrize(
    ("agent", "platform", "fingers", "wasm_gc"),
    [(IPHONE, "iPhone", 5, False), (MAC, "MacIntel", 5, False), (MAC, "MacIntel", 0, True)],
    ids=["iPhone", "iPad in desktop mode", "Mac"],
)
def test_iphones_and_ipads_stay_off_wasm_gc(player, agent, platform, fingers, wasm_gc):
    """CPython's wasm-gc trampoline crashes iOS 18.3. The Mac shows that the test can see it."""
    pretend(player.page, userAgent=agent, platform=platform, maxTouchPoints=fingers)
    player.page.add_init_script(WATCH_TRAMPOLINE)
    player.open("pairs=4&deal=1", pause="Until I tap").miss()
    player.end_pause()
    player.finish()
    player.button("Review").click()
    expect(player.page.locator("#step-story")).to_contain_text("of 5")
    assert player.page.evaluate("usedWasmGc") == wasm_gc


@pytest.mark.parametrize("installed", [True, False])
def test_only_the_home_screen_app_says_how_to_bring_decks_and_records(player, installed):
    pretend(player.page, standalone=installed)
    player.open()
    for item, hint in (("Cards", "Save as file in the browser"), ("Records", "Export in the")):
        player.menu(item)
        expect(player.dialog.get_by_text(hint)).to_be_visible(visible=installed)
        player.button("Close").click()


def test_the_address_catches_up_when_the_browser_allows(player):
    player.open("pairs=2&deal=1")
    for refusal in ('throw new DOMException("", "SecurityError")', "return"):
        player.page.evaluate(f"() => {{ history.replaceState = () => {{ {refusal}; }}; }}")
        for _ in range(2):
            player.button("New deal").click()
        player.flip(0)
        expect(player.up).to_have_count(1)
        player.page.evaluate("delete history.replaceState")
        deal = player.page.locator("#deal-number").text_content()
        link = f"pairs=2&deal={deal}&mode=solo&deck=shapes"
        expect(player.page).to_have_url(f"{player.address}#{link}")


def test_a_deal_can_be_typed_in_a_frame_without_forms(hosted, server):
    server.files["/course.html"] = frame_without_forms(hosted.address)
    hosted.page.goto(urljoin(hosted.address, "/course.html"))
    frame = hosted.page.frame_locator("iframe")
    for deal, send in (("7", "#deal-field"), ("8", "#play-deal")):
        frame.locator("#open-deal").click()
        frame.locator("#deal-field").fill(deal)
        frame.locator(send).press("Enter")
        expect(frame.locator("#deal-number")).to_have_text(deal)
        expect(frame.locator("#deal")).to_be_hidden()


FAINT_NOISE = """const read = CanvasRenderingContext2D.prototype.getImageData;
CanvasRenderingContext2D.prototype.getImageData = function (...area) {
  const pixels = read.apply(this, area);
  for (let index = 0; index < pixels.data.length; index += 7) pixels.data[index] ^= 2;
  return pixels;
};"""


def test_a_private_windows_faint_noise_leaves_a_photo_a_jpeg(player, tmp_path):
    Image.new("RGB", (90, 90), "red").save(tmp_path / "Gran.png")
    player.page.add_init_script(FAINT_NOISE)
    player.open().menu("Cards")
    player.button("Make your own").click()
    player.choose("Add photos", tmp_path / "Gran.png")
    source = player.page.locator("#rows img").evaluate("image => image.src")
    tab = player.page.context.new_page()
    tab.goto(source)
    assert tab.evaluate("document.contentType") == "image/jpeg"


# The next request fits in the heap, but not in what is free of it, and the heap cannot grow.
RUN_OUT_OF_MEMORY = """() => {
  WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };
  const { encode } = TextEncoder.prototype;
  TextEncoder.prototype.encode = () => {
    TextEncoder.prototype.encode = encode;
    return new Uint8Array(24_000_000).fill(32);
  };
}"""


def test_running_out_of_memory_says_so_and_leaves_the_engine_whole(new_context, dist):
    player = Player(new_context(errors_expected=True).new_page(), dist).open("pairs=2&deal=1")
    player.flip(0)
    player.page.evaluate(RUN_OUT_OF_MEMORY)
    player.button("New deal").click()
    expect(player.notice).to_contain_text("Something went wrong")
    player.finish()
