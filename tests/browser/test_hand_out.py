import io
import re

import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageOps, ImageStat
from playwright.sync_api import expect

from memory_match.decks import serialize
from memory_match.decks.deck import Aids, Face, Row, make_deck
from tests.browser.editing import make_deck as paste_deck
from tests.browser.player import Player

TITLE = 'Pets "&amp;" <b>'
PIXELS_A_MM = 4


def scan(page):
    expect(page.locator("dialog[open] .qr svg").last).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def test_a_pasted_list_becomes_a_code_that_opens_the_chosen_game(hosted, new_context):
    page = hosted.page
    page.emulate_media(color_scheme="dark")
    playing = hosted.open("mode=two&deal=7").link
    paste_deck(hosted, "Pets\ndog,perro\ncat,gato\nfish,pez")
    hosted.button("Hand out: Pets").click()
    field = page.get_by_label("Link", exact=True)
    assert "mode=solo" in scan(page)
    hosted.dialog.get_by_label("Way to play").select_option(label="Computer: easy")
    hosted.dialog.get_by_label("Size").select_option("2")
    for typed in ("42", "soon"):
        hosted.dialog.get_by_label("Deal number").fill(typed)
        page.keyboard.press("Enter")
    expect(hosted.status).to_contain_text("not a deal number")
    expect(hosted.dialog.get_by_label("Deal number")).to_have_value("42")
    hosted.button("Close").click()
    hosted.button("Hand out: Pets").click()
    hosted.button("Show the QR code large").click()
    assert hosted.dialog.get_by_role("img").bounding_box()["height"] == page.viewport_size["height"]
    address = scan(page)
    expect(field).to_have_value(address)
    assert hosted.link == playing

    context = new_context(offline=False, service_workers="block")
    pupil = Player(context.new_page(), address).open()
    assert {"pairs": "2", "deal": "42", "level": "easy"}.items() <= pupil.link.items()
    expect(pupil.page).to_have_title("Pets")


def test_embed_code_plays_in_a_page_and_copying_needs_no_clipboard(hosted, server, tmp_path):
    page = hosted.page
    rows = [Row(1, Face("dog"), Face("perro")), Row(2, Face("cat"), Face("gato"))]
    hosted.open(f"cards={serialize.to_link(make_deck(TITLE, rows))}").menu("Hand out")
    page.locator("#hand-out-deal").select_option(label="New for each")
    # As on plain HTTP.
    page.evaluate("window.kept = navigator.clipboard; delete Navigator.prototype.clipboard")
    hosted.button("Copy embed code").click()
    expect(hosted.status).to_contain_text("Copied")
    embed = page.evaluate("kept.readText()")
    assert "deal=" not in embed
    page.evaluate("() => { document.execCommand = () => false; }")
    hosted.button("Copy link").click()
    expect(hosted.status).to_contain_text("selected")
    link = page.get_by_label("Link", exact=True).input_value()
    assert page.evaluate("String(getSelection())") == link

    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{embed}')
    page.goto(server.publish("course", tmp_path))
    expect(page.locator("iframe")).to_have_attribute("title", f"Memory game: {TITLE}")
    game = page.frame_locator("iframe")
    expect(game.locator("[data-board]")).to_have_attribute("aria-busy", "false")
    game.locator("[data-card]").first.click()
    expect(game.locator("[data-card]").first).to_have_text(re.compile("dog|perro|cat|gato"))


def ink(image):
    """The left, top, right and bottom of all that is printed, in millimetres."""
    marks = ImageOps.invert(image.convert("L")).point(lambda level: level > 20 and 255)
    return [edge / PIXELS_A_MM for edge in marks.getbbox()]


def test_printed_backs_lie_behind_their_fronts_on_a4_and_letter(player):
    page = player.page
    rows = [Row(n, Face(f"q{n}"), Face(f"a{n}")) for n in range(11)]
    deck = make_deck("Sums", rows, aids=Aids(sound_only=(True, False), backs=True))
    page.emulate_media(color_scheme="dark")
    player.open(f"cards={serialize.to_link(deck)}").menu("Hand out")
    page.evaluate("() => { window.printed = new Promise((done) => (window.print = done)); }")
    page.get_by_label("With backs").check()
    player.button("Print cards").click()
    page.evaluate("printed")
    for paper in ("A4", "Letter"):
        pages = list(pypdfium2.PdfDocument(page.pdf(format=paper)))
        texts = [each.get_textpage().get_text_range().split() for each in pages]
        words = [face.text for pair in deck.pairs for face in pair]
        assert texts == [words[:20], [], words[20:], []]
        images = [each.render(scale=PIXELS_A_MM * 25.4 / 72).to_pil() for each in pages]
        for front, back, size in zip(
            images[::2], images[1::2], [(180, 225), (90, 45)], strict=True
        ):
            left, top, right, bottom = ink(front)
            assert (right - left, bottom - top) == pytest.approx(size, abs=1)
            behind = [left + 7.5, top + 7.5, right - 7.5, bottom - 7.5]
            assert ink(ImageOps.mirror(back)) == pytest.approx(behind, abs=1.2)
        # The two sides' backs differ in colour: teal behind a first card, rust behind a second.
        turned = ImageOps.mirror(images[3])
        for x, reddish in ((left, False), (left + 45, True)):
            card = turned.crop([PIXELS_A_MM * edge for edge in (x, top, x + 45, bottom)])
            red, green, _ = ImageStat.Stat(card.convert("RGB")).mean
            assert (red > green) == reddish
    player.button("Close").click()
    expect(page.locator("#paper")).to_have_count(0)
