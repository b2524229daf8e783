import re

import pytest
from playwright.sync_api import expect

from tests.browser.editing import choose_tile
from tests.browser.player import Player
from tests.browser.support import assert_accessible

PHONE = {"width": 320, "height": 568}


@pytest.mark.parametrize(
    "options",
    [
        {"color_scheme": "light", "viewport": PHONE},
        {"color_scheme": "dark"},
        {"color_scheme": "dark", "forced_colors": "active", "reduced_motion": "reduce"},
    ],
    ids=["light phone", "dark desktop", "forced colours"],
)
def test_axe_finds_nothing_on_any_screen(new_context, dist, options):
    player = Player(new_context(**options).new_page(), dist).open("pairs=4&deal=1", "Until I tap")
    page = player.page

    def check_and_close():
        assert_accessible(page)
        page.keyboard.press("Escape")

    for mode in ("two", "recall", "solo"):
        player.follow(f"pairs=4&deal={len(mode)}&mode={mode}")
        player.flip(*player.pairs[0])
        player.miss()
        assert_accessible(page)
    player.end_pause()
    player.finish()
    player.follow("pairs=0")
    assert_accessible(page)
    for opener in ("Review", re.compile("^Deal #"), "Menu"):
        player.button(opener).click()
        check_and_close()
    player.open_menu("Settings")
    assert_accessible(page)
    player.close_door()
    player.menu("Records")
    check_and_close()
    player.menu("Cards")
    assert_accessible(page)
    player.button("Make your own").click()
    page.get_by_label("Row 1, first card", exact=True).fill("dog")
    player.button("Save deck").click()
    check_and_close()
    player.dialog.get_by_label("Picture and word").check()
    choose_tile(player, "Animals")
    player.button("Play").click()
    player.flip(0)
    assert_accessible(page)


FITS = """() => {
  const outside = (element) => {
    const box = element.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  };
  const parts = [...document.querySelectorAll("main :is(button, .seat, [data-turns])")];
  const cards = [...document.querySelectorAll("[data-card]")].map((c) => c.getBoundingClientRect());
  const root = document.documentElement;
  return {
    outside: parts.filter(outside).map((part) => part.outerHTML),
    scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
    smallest: Math.min(...cards.flatMap((box) => [box.width, box.height])),
    columns: cards.filter((box) => box.top === cards[0].top).length,
  };
}"""


def test_everything_fits_without_scrolling(player):
    player.open()
    for width, height in ((320, 568), (568, 270), (412, 915), (800, 800), (1920, 1080)):
        player.page.set_viewport_size({"width": width, "height": height})
        for pairs, columns in ((2, 2), (8, 4), (10, 4), (15, 5), (18, 6), (24, 6)):
            for mode in ("solo", "recall", "two"):
                player.follow(f"pairs={pairs}&deal=4294967295&mode={mode}")
                fit, case = player.page.evaluate(FITS), (width, pairs, mode)
                assert (fit["outside"], fit["scrolls"]) == ([], False), case
                assert fit["columns"] == columns, case
                assert fit["smallest"] >= (100 if pairs == 2 else 24), case
        for mode in ("solo", "two", "gentle"):
            player.follow(f"pairs=2&deal={width}&mode={mode}")
            player.finish()
            fit = player.page.evaluate(FITS)
            assert (fit["outside"], fit["scrolls"]) == ([], False), (width, mode)
            expect(player.button("Play again")).to_be_in_viewport(ratio=0.99)


def test_a_short_last_row_is_centred(player):
    player.open("pairs=7")
    middle, left, right = (player.cards.nth(card).bounding_box()["x"] for card in (1, 12, 13))
    assert (left + right) / 2 == pytest.approx(middle, abs=1)


def test_reduced_motion_is_honoured(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.open("pairs=2")
    player.page.evaluate("moved = false; addEventListener('animationstart', () => moved = true)")
    player.finish()
    expect(player.ending).to_have_css("animation-name", "none")
    assert player.page.evaluate("moved") is False
