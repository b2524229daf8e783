"""Pupils who share a device: signing in, doing a task, and showing its result."""

import re

import pytest
import zxingcpp
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import expect

from tests.browser.homework import Pupil
from tests.browser.learning import link
from tests.browser.support import assert_accessible
from tests.browser.test_held_back import KEEP_ALARM, lack_a_function_for

CHECK = link({"dog": "cão", "cat": "gato", "bird": "pássaro"}) + "&task=pets"
GAME = "task=shapes&mode=solo&pairs=2"
SIZES = [(320, 568), (568, 320), (1024, 768), (768, 1024)]
OUT_OF_VIEW = """() => [...document.querySelectorAll("#task :is(button, input, h2, .qr-code)")]
  .filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  })
  .map((element) => element.outerHTML.slice(0, 80))"""


def read(picture):
    return [found.text for found in zxingcpp.read_barcodes(picture)]


def at_arms_length(picture):
    """A webcam that sees 60° across 640 pixels makes 14 cm at 45 cm about 170 pixels wide."""
    frame = Image.new("L", (640, 480), 90)
    dim = ImageOps.colorize(picture.convert("L"), "#383838", "#d0d0d0").convert("L")
    tilted = dim.rotate(8, Image.Resampling.BICUBIC, expand=True, fillcolor=90)
    side = round(170 * tilted.width / dim.width)
    frame.paste(tilted.resize((side, side), Image.Resampling.BOX), (200, 130))
    return frame.filter(ImageFilter.GaussianBlur(0.8))


def press(player, name):
    """By key, so that a quick click in the same place is not taken for a double tap."""
    player.button(name).press("Enter")


def test_pupils_take_turns_at_a_check_and_find_their_results_again(player):
    page, pupil = player.page, Pupil(player)
    player.open(CHECK)
    expect(pupil.field).to_be_focused()
    expect(player.cards).to_have_count(0)
    expect(pupil.screen).to_contain_text("PetsCheck · 3 pairs")
    page.keyboard.press("Enter")
    expect(pupil.screen.get_by_role("alert")).to_have_text("Type a name first.")
    pupil.sign_in("Emma")
    expect(player.cards.first).to_be_focused()
    expect(pupil.bar).to_contain_text(re.compile("Emma.*Check: 1 of 6"))
    assert_accessible(page)

    code = pupil.do_check(missing={"cat"})
    expect(page.get_by_role("heading", name="Well done! 2 of 3")).to_be_focused()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_VIEW) == []
        picture = pupil.picture()
        assert (read(picture), picture.width > 0.8 * min(width, height)) == ([code], True)
    assert read(at_arms_length(picture)) == [code]
    assert_accessible(page)
    press(player, "1 pair to look at again")
    expect(player.dialog.get_by_role("listitem")).to_have_text(["catgato"])
    page.keyboard.press("Escape")

    pupil.next_pupil()
    expect(pupil.field).to_have_value("")
    expect(pupil.names.get_by_role("img", name="Done")).to_have_count(1)
    pupil.field.fill("emma")
    expect(player.button(re.compile("That’s me"))).to_be_visible()
    assert_accessible(page)
    page.set_viewport_size({"width": 568, "height": 320})
    assert page.evaluate(OUT_OF_VIEW) == []
    pupil.sign_in("Emma", another=True)
    expect(pupil.bar).to_contain_text("Check: 1 of 6")
    press(player, "Not me")
    expect(pupil.names).to_have_count(2)

    press(player, "Leave homework")
    expect(player.cards.first).to_be_focused()
    expect(pupil.bar).to_be_hidden()
    player.menu("Homework")
    press(player, re.compile("^Pets"))
    pupil.names.filter(has=page.get_by_role("img", name="Done")).press("Enter")
    assert pupil.code == code
    expect(player.button("1 pair to look at again")).to_be_visible()

    pupil.next_pupil()
    press(player, "Remove a name")
    for _ in range(2):
        player.button(re.compile("^Remove .* Emma")).first.press("Enter")
        question = page.locator("#confirm-question").text_content()
        press(player, "Remove")
        if "1 result will go" in question:
            break
        expect(pupil.names).to_have_count(1)
    else:
        pytest.fail("Neither question said that a result would go.")
    expect(pupil.names.get_by_role("img", name="Done")).to_have_count(0)
    page.keyboard.press("Escape")
    player.menu("Homework")
    press(player, "Remove Pets")
    press(player, "Remove")
    expect(player.dialog).to_have_count(0)
    expect(player.cards.first).to_be_visible()
    player.open_menu()
    expect(player.button("Records")).to_be_enabled()
    expect(player.button("Homework")).to_have_count(0)


def test_a_try_stays_with_its_player_and_a_link_always_asks(hosted):
    page, pupil = hosted.page, Pupil(hosted)
    page.add_init_script(KEEP_ALARM)
    hosted.open(GAME)
    pupil.sign_in("Ana")
    for control in ("#open-deal", "#replay", "#new-deal", "#play-daily"):
        expect(page.locator(control)).to_be_hidden()
    expect(hosted.spoken).to_contain_text("Homework, 2 pairs.")
    hosted.cards.first.press("Enter")
    hosted.reload()
    expect(pupil.bar).to_contain_text("Ana")
    expect(hosted.up).to_have_count(1)

    page.goto(page.url)
    pupil.sign_in("Ben")
    expect(hosted.up).to_have_count(0)
    lack_a_function_for(page, "tap")
    hosted.cards.last.press("Enter")
    expect(hosted.up).to_have_count(1)
    expect(pupil.bar).to_contain_text("Ben")

    press(hosted, "Menu")
    page.locator("#open-daily").press("Enter")
    expect(hosted.button("Back to homework")).to_be_visible()
    expect(pupil.bar).to_contain_text("Ben")
    press(hosted, "Back to homework")
    assert hosted.states == ["down", "down", "down", "up"]
    press(hosted, "Not me")
    pupil.tap_name("Ana")
    assert hosted.states == ["up", "down", "down", "down"]
    page.keyboard.press("h")
    page.locator("[data-marked]").press("Enter")

    first = pupil.do_game()
    press(hosted, "Copy")
    expect(hosted.button("Copied")).to_be_visible()
    line, copied = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert copied == first
    assert re.fullmatch(r"\S+ Ana · Memory Match · [★☆]{3} 2 turns · 1 hint", line)

    press(hosted, "Try again")
    expect(pupil.result).to_have_count(0)
    second = pupil.do_game()
    press(hosted, "More")
    press(hosted, re.compile("^Memory Match.*Try 1"))
    expect(pupil.result).to_have_text(first)
    press(hosted, "Back")
    expect(pupil.result).to_have_text(second)
    press(hosted, "More")
    press(hosted, re.compile("^Remove .*Try 2"))
    press(hosted, "Remove")
    expect(pupil.result).to_have_text(first)
    expect(hosted.dialog).to_have_count(0)

    press(hosted, "More")
    press(hosted, re.compile("^Practise"))
    expect(hosted.button("Back to homework")).to_be_visible()
    hosted.finish()
    expect(hosted.ending).to_contain_text("Sharing as Ana")
    hosted.follow("pairs=2&deal=1")
    hosted.finish()
    press(hosted, "Share")
    expect(page.locator("#note")).to_contain_text("Copied")
    assert "by=" not in page.evaluate("navigator.clipboard.readText()")


def test_a_tasks_first_paint_has_no_cards(hosted):
    hosted.page.route("**/game-*.js", lambda route: route.fulfill(body=""))
    hosted.page.goto(f"{hosted.address}#{GAME}")
    expect(hosted.page.locator("#progress")).to_be_visible()
    expect(hosted.cards).to_have_count(0)
