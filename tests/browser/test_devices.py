"""What sets other devices and settings apart, acted out in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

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
