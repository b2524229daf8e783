"""What was typed is what is drawn: sums in their order, and letters whole."""

import io
import re

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.editing import open_editor, open_row
from tests.browser.player import Player
from tests.browser.test_card_text import deal, drawn, resize

# Each text, and its characters from left to right when on one line. A run of Hebrew or Arabic
# words is written as "w", and a bracket is given as it was typed, even if it is drawn mirrored.
# tests/page/sums.test.ts tries many more kinds of sum.
SUMS = {
    "פתור 2(x + 3) = 10": "2(x+3)=10w",
    "حل 3(a - 1)(a + 1) = 0": "3(a-1)(a+1)=0w",
    "תחום -3 < x ≤ 5.": ".-3<x≤5w",
    "נקודה (1, -2) בקטע [0, 1)": "[0,1)w(1,-2)w",
    "שטח = 2[3 + 4]": "2[3+4]=w",
    "ב-3 + 4 (ראה 9 - 1)": ")9-1w(3+4-w",
    "احسب ٩ - ٤": "٤-٩w",
    "2س + 3 = 7": "7=3+w2",
    "Say 9 - 4 in עברית": "Say9-4inw",
    "פתור 4(y +\n1) = 12": "4(y+1)=12w",
}
WORD = re.compile("[א-תء-ي]+")
_FROM_THE_LEFT = """(all) => all.map((element) => {
  const style = element.style.cssText;
  element.style.whiteSpace = "nowrap";
  const found = [];
  const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = nodes.nextNode()); ) {
    for (let index = 0; index < node.length; index++) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      found.push([range.getBoundingClientRect().x, node.data[index]]);
    }
  }
  element.style.cssText = style;
  return found.sort(([one], [other]) => one - other).map(([, letter]) => letter).join("");
})"""


def from_the_left(locator):
    lines = [
        re.sub(r"[\s\u2066-\u2069]", "", line) for line in locator.evaluate_all(_FROM_THE_LEFT)
    ]
    return [WORD.sub("w", line) for line in lines]


def test_sums_keep_their_order_on_cards_and_in_a_lists_preview(player):
    deal(player, list(SUMS), screen=(1920, 1080))
    player.finish()
    for screen in ((1920, 1080), (500, 800)):
        resize(player, *screen)
        cards = drawn(player)
        for text, expected in SUMS.items():
            for line in cards[text]["lines"]:
                assert all(part in expected for part in WORD.split(line)), (line, screen)

    open_editor(player)
    player.button("Paste a list").click()
    for text in list(SUMS)[:-1]:
        player.page.locator("#paste-field").fill(f"{text}\ta\nb\tc")
        cell = player.page.locator("#list-pairs td").first
        expect(cell).to_have_text(text)
        assert from_the_left(cell) == [SUMS[text]]


def test_sums_keep_their_order_in_the_sentences_of_an_arabic_page(new_context, dist):
    player = Player(new_context(locale="ar-EG").new_page(), dist)
    page = player.page
    deal(player, ["9 - 4", "حل 2(x + 3) = 10"])
    player.finish()
    page.locator("#open-review").click()
    story = page.locator("#step-story p").nth(1)
    expect(story).to_be_visible()
    told = from_the_left(story)
    page.locator("#review .stepper button").last.click()
    told = "".join(told + from_the_left(story))
    assert "9-4" in told
    assert "2(x+3)=10w" in told

    page.keyboard.press("Escape")
    page.locator("#open-new-game").click()
    open_row(player, "size")
    assert re.findall("[٠-٩]", player.dialog.text_content()) == []


def test_no_dot_or_mark_is_cut_from_a_name_or_a_title(player):
    names = ["علي", "يحيى", "कृष्णू", "ปู่ญี่ปุ่น", "Ễ Ậu Ỹ", "ဂျူး"]
    page = player.page
    deal(player, ["a", "b"], screen=(375, 667), title="علي ปู่ญี่ कृ Ễ")
    player.button("New game").click()
    open_row(player, "way")
    player.dialog.get_by_role("radio", name="Players or teams").check()
    player.dialog.get_by_role("radio", name="6", exact=True).check()
    for field, name in zip(player.dialog.locator("[data-team] input").all(), names, strict=True):
        field.fill(name)
    player.button("Done").click()
    assert not is_cut_off(page, page.locator("#choose-cards b"))
    open_row(player, "cards")
    caption = player.dialog.locator(".caption", has_text="علي")
    caption.scroll_into_view_if_needed()
    assert not is_cut_off(page, caption)
    page.keyboard.press("Escape")
    player.button("Play").click()
    expect(page.locator(".seat .name")).to_have_text(names)
    for screen in ((375, 667), (1024, 768)):
        resize(player, *screen)
        assert not is_cut_off(page, page.locator(".seat .name"))
        assert not is_cut_off(page, page.locator("#title"))


def is_cut_off(page, locator):
    """Whether the screen changes when these elements are allowed to overflow."""
    shots = []
    for overflow in ("visible", ""):
        locator.evaluate_all(
            "(all, to) => all.forEach((each) => each.style.overflow = to)", overflow
        )
        shots.append(Image.open(io.BytesIO(page.screenshot())).convert("L"))
    # A stray pixel or two can differ when a rounded border is drawn again.
    return sum(ImageChops.difference(*shots).histogram()[32:]) > 2
