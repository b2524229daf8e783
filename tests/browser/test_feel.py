"""Sound, vibration and motion. Real Web Audio plays, and a listener notes what it was given."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.motion

LISTEN = """
window.felt = { pitches: [], pulses: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  felt.pitches.push(this.frequency.value);
  start.call(this, when);
};
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.started = this.resume().then(() => new Promise((done) => setTimeout(done)));
  }
};
navigator.vibrate = (pulse) => felt.pulses.push(pulse);
"""
TAKE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await window.started;
  return { pitches: felt.pitches.splice(0), pulses: felt.pulses.splice(0) };
}"""
HOLD_STILL = """addEventListener("animationstart", ({ target }) => {
  if (!target.closest(".card, .sparkle")) return;
  for (const animation of target.getAnimations({ subtree: true })) {
    animation.pause();
    animation.currentTime = target.matches(".sparkle *") ? 900 : 60;
  }
})"""
# The layer clips what flies in it. Once it takes presses, a hit test says what is painted on top.
CROSSED = """() => {
  const words = "#showcase, #zoom, #ending, .card[data-motion=match]";
  const style = document.querySelector(".sparkle").style;
  const shown = [...document.querySelectorAll(words)].filter((each) => each.checkVisibility());
  for (const each of shown) for (const motion of each.getAnimations()) motion.finish();
  return shown.map((each) => {
    style.pointerEvents = each.style.pointerEvents = "auto";
    const { x, y, width, height } = each.getBoundingClientRect();
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    style.pointerEvents = each.style.pointerEvents = "";
    return stack.slice(0, stack.indexOf(each)).some((above) => above.closest(".sparkle"));
  });
}"""
NOTHING = {"pitches": [], "pulses": []}


def felt_after(player, *cards):
    """What the last of these flips gave."""
    for card in cards:
        player.flip(card)
        felt = player.page.evaluate(TAKE)
    return felt


def test_a_run_rises_until_a_miss_and_one_tap_mutes_for_good(player):
    page = player.page
    page.add_init_script(LISTEN)
    player.open("pairs=8&deal=7", pause="Until I tap")
    assert page.evaluate(TAKE) == NOTHING
    pairs = player.pairs
    first, second = (felt_after(player, *pair) for pair in pairs[:2])
    assert max(second["pitches"]) > max(first["pitches"])
    assert first["pulses"]
    miss = felt_after(player, pairs[2][0], pairs[3][0])
    assert max(miss["pitches"]) < max(first["pitches"])
    player.end_pause()
    assert felt_after(player, *pairs[4]) == first

    player.button("Mute").click()
    assert felt_after(player, *pairs[5]) == NOTHING
    player.stored()
    player.reload()
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert felt_after(player, *pairs[6]) == NOTHING
    player.button("Mute").click()
    page.wait_for_function("() => felt.pitches.length")


def test_moves_from_another_tab_are_silent(player):
    player.page.add_init_script(LISTEN)
    player.open("pairs=4&deal=7")
    felt_after(player, *player.pairs[0])
    player.stored()
    player.tab("pairs=4&deal=7").flip(*player.pairs[1])
    expect(player.matched).to_have_count(4)
    assert player.page.evaluate(TAKE) == NOTHING


def test_motion_is_never_in_the_way_and_needs_no_audio(player):
    page = player.page
    page.add_init_script("delete window.AudioContext; delete Navigator.prototype.vibrate")
    page.add_init_script(HOLD_STILL)
    player.open("pairs=3&deal=7", pause="Until I tap")
    card = player.cards.nth(player.pairs[1][0])
    box = card.bounding_box()
    player.miss()
    expect(card.locator(".face")).not_to_have_css("rotate", "none")
    assert card.bounding_box() == box
    player.end_pause()
    assert card.inner_html() == ""

    player.finish()
    expect(page.locator(".sparkle .paper").first).to_be_visible()
    assert not page.locator(".sparkle *").evaluate_all("""(pieces) => pieces.some((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".sparkle");
    })""")
    player.button("Play again").click()
    expect(page.locator(".sparkle")).to_have_count(0)

    player.follow("pairs=5&deal=7&mode=gentle&deck=animals-words")
    page.set_viewport_size({"width": 390, "height": 800})
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    for pairs, words in ((player.pairs[:1], 4), (player.pairs[1:], 2)):
        player.flip(*(card for pair in pairs for card in pair))
        page.clock.run_for(100)
        expect(page.locator(".sparkle *").first).to_be_attached()
        assert page.evaluate(CROSSED) == [False] * words
