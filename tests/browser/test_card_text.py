from playwright.sync_api import expect

from tests.browser.editing import open_editor, paste, play_newest, save

SPILLS = """() => [...document.querySelectorAll(".text")].filter((text) => {
  const [inner, outer] = [text, text.parentElement].map((each) => each.getBoundingClientRect());
  const cut = text.classList.contains("cut") && text.closest("#zoom");
  const small = parseFloat(getComputedStyle(text).fontSize) < 11;
  return cut || small || text.scrollWidth > text.clientWidth || inner.height > outer.height;
}).map((text) => text.textContent)"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_text_fits_a_crowded_phone_and_is_shown_large_beside_the_board(player):
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.page.emulate_media(reduced_motion="reduce")
    texts = [
        "Donaudampfschifffahrtsgesellschaft",
        "記憶力ゲーム" * 5,
        "👩‍👩‍👧",
        "many small words " * 11,
    ]
    open_editor(player.open())
    paste(player, "\n".join(f"{text}\t{n}" for n, text in enumerate([*texts, *"abcdefghijklmn"])))
    save(player)
    play_newest(player, pool=18)
    zoom = player.page.locator("#zoom")
    for pair in player.pairs:
        if player.board[pair[0]] < len(texts):
            player.flip(*pair)
            expect(zoom).to_contain_text(texts[player.board[pair[0]]].strip())
            player.page.evaluate(NEXT_FRAME)
            assert player.page.evaluate(SPILLS) == []
    box = zoom.bounding_box()
    assert box["y"] + box["height"] <= player.cards.first.bounding_box()["y"]
    expect(zoom).to_have_css("pointer-events", "none")
