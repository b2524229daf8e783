import base64
import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from memory_match_site import SOURCES
from memory_match_site.builder import build
from tests.browser.player import Player
from tests.browser.support import FULL, assert_accessible

MARKUP = "<img src=x onerror=alert(1)>"


def open_editor(player):
    player.menu("Cards")
    player.button("Make your own").click()
    expect(player.page.locator("#editor")).to_be_visible()


def field(player, row, card):
    return player.page.get_by_label(f"Row {row}, {card} card", exact=True)


def paste(player, text):
    player.button("Paste a list").click()
    player.page.locator("#paste-field").fill(text)
    player.button("Add these pairs").click()


def save(player):
    player.button("Save deck").click()
    expect(player.page.locator("#editor")).to_be_hidden()


def play_newest(player, pool):
    player.button(re.compile("^Play: ")).first.click()
    player.pool = pool


def choose(player, button, files):
    with player.page.expect_file_chooser() as chooser:
        player.button(button).click()
    chooser.value.set_files(files)


def faces(player):
    return player.cards.evaluate_all("cards => cards.map((card) => card.dataset.face)")


def test_typing_a_deck_keeps_what_was_typed_through_errors_and_a_reload(player):
    open_editor(player.open())
    player.page.get_by_label("Deck name").fill(MARKUP)
    field(player, 1, "first").focus()
    player.page.keyboard.type(f"dog\nperro\n{MARKUP}\n")
    player.button("Save deck").click()
    expect(player.dialog.get_by_role("status")).to_have_text("Row 2 has only one of its two cards.")
    expect(field(player, 2, "second")).to_be_focused()
    player.page.keyboard.press("Escape")
    player.reload()
    open_editor(player)
    field(player, 2, "second").fill("gato")
    player.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    save(player)
    expect(player.dialog.get_by_role("status")).to_contain_text("Save as file")
    assert player.page.evaluate("window.asked")
    play_newest(player, pool=2)
    player.reload()
    player.finish()
    assert sorted(faces(player)) == [MARKUP, "dog", "gato", "perro"]
    expect(player.page).to_have_title(MARKUP)
    expect(player.page.locator("img")).to_have_count(0)


def test_a_pasted_list_travels_in_a_link(hosted, new_context):
    open_editor(hosted.open())
    paste(hosted, "Pets\nEnglish\tArabic\ndog\tكلب\ncat\tقطة\nfish\tسمكة\n")
    save(hosted)
    hosted.button("Send link: Pets").click()
    expect(hosted.dialog.get_by_role("status")).to_contain_text("Copied")
    link = hosted.page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    boards = []
    for _ in range(2):
        pupil = Player(new_context(offline=False).new_page(), hosted.address).open(link)
        pupil.pool = 3
        pupil.finish()
        boards.append(faces(pupil))
    assert boards[0] == boards[1]
    arabic = pupil.page.locator("[data-face=كلب] .text")
    expect(arabic).to_have_attribute("lang", "ar")
    expect(arabic).to_have_css("direction", "rtl")


def test_editing_replaces_a_deck_and_deleting_asks_first(player):
    open_editor(player.open())
    paste(player, "a,1\nb,2")
    save(player)
    player.button("Send link: My cards").click()
    expect(player.dialog).to_contain_text("Send the deck’s file instead")
    with player.page.expect_download() as download:
        player.button("Save as file").click()
    assert download.value.suggested_filename == "My cards.deck.json"
    player.button("Edit: My cards").click()
    field(player, 1, "second").fill("one")
    save(player)
    (deck,) = (text for key, text in player.stored().items() if key.startswith("deck:"))
    assert json.loads(deck)["pairs"] == [["a", "one"], ["b", "2"]]
    player.button("Delete: My cards").click()
    player.button("Delete").click()
    expect(player.dialog.get_by_role("heading", name="My cards")).to_have_count(0)


def test_sending_a_deck_that_another_tab_deleted_says_so(hosted):
    open_editor(hosted.open())
    paste(hosted, "a,1\nb,2")
    save(hosted)
    other = Player(hosted.page.context.new_page(), hosted.address).open("deal=5")
    other.menu("Cards")
    other.button("Delete: My cards").click()
    other.button("Delete").click()
    expect(other.dialog.get_by_role("status")).to_contain_text("Deleted")
    hosted.button("Send link: My cards").click()
    expect(hosted.dialog.get_by_role("status")).to_contain_text("not on this device")


def stored_titles(player):
    decks = (text for key, text in player.stored().items() if key.startswith("deck:"))
    return sorted(json.loads(deck)["title"] for deck in decks)


def test_a_save_that_fails_says_so_every_time_and_keeps_the_old_deck(player):
    open_editor(player.open())
    paste(player, "Old\na,1\nb,2")
    save(player)
    player.page.evaluate(FULL)
    for outcome in ("could not be stored", "could not be stored", "Saved"):
        assert stored_titles(player) == ["Old"]
        if outcome == "Saved":
            player.page.evaluate("localStorage.removeItem(0)")
        player.button("Edit: Old").click()
        player.page.get_by_label("Deck name").fill("New")
        save(player)
        expect(player.dialog.get_by_role("status")).to_contain_text(outcome)
    assert stored_titles(player) == ["New"]


def test_make_your_own_never_replaces_a_deck(player):
    open_editor(player.open())
    paste(player, "Spanish\na,1\nb,2")
    save(player)
    player.button("Edit: Spanish").click()
    player.page.get_by_label("Deck name").fill("French")
    player.page.keyboard.press("Escape")
    player.button("Make your own").click()
    expect(player.dialog).to_contain_text("unsaved changes to “French”")
    player.button("Discard").click()
    expect(player.page.locator("#editor")).to_be_visible()
    paste(player, "French\nc,3\nd,4")
    save(player)
    assert stored_titles(player) == ["French", "Spanish"]


@pytest.fixture
def photos(tmp_path):
    folder = tmp_path / "Family"
    folder.mkdir()
    exif = Image.Exif()
    exif[0x0112] = 6  # stored on its side
    exif[0x010E] = "Taken at 12 Secret Street"
    Image.new("RGB", (2000, 1000), "red").save(folder / "Gran.jpg", exif=exif)
    Image.new("RGBA", (90, 90), (0, 0, 255, 128)).save(folder / "Tom & Jo.png")
    (folder / "Logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="console.error(1)">'
        '<script>console.error("ran")</script><circle cx="4" cy="4" r="4"/></svg>'
    )
    return folder


def test_photos_are_cleaned_kept_and_carried_in_a_file(player, photos, tmp_path, new_context, dist):
    (photos / "broken.jpg").write_text("not a picture")
    Image.new("1", (10_001, 10_000)).save(photos / "huge.png")
    open_editor(player.open())
    choose(player, "Add photos", sorted(photos.iterdir()))
    expect(player.dialog.get_by_role("status")).to_have_text(
        "Added 3 pictures. “broken.jpg” can’t be read as a picture. "
        "“huge.png” is larger than 100 megapixels."
    )
    player.page.get_by_label("Row 1, first card, description").fill("Granny")
    assert_accessible(player.page)
    save(player)
    with player.page.expect_download() as download:
        player.button("Save as file: My cards").click()
    download.value.save_as(tmp_path / "deck.json")
    deck = json.loads((tmp_path / "deck.json").read_text("utf-8"))
    gran = base64.b64decode(deck["pictures"][deck["pairs"][0][0]["picture"]].partition(",")[2])
    assert Image.open(io.BytesIO(gran)).size == (320, 640)
    assert b"Secret" not in gran

    other = Player(new_context().new_page(), dist).open()
    other.menu("Cards")
    choose(other, "Import a deck", photos / "broken.jpg")
    expect(other.dialog.get_by_role("status")).to_contain_text("not a Memory Match deck file")
    choose(other, "Import a deck", tmp_path / "deck.json")
    expect(other.dialog.get_by_role("status")).to_contain_text("Imported")
    for each in (player, other):
        play_newest(each, pool=3)
        each.reload()
        each.finish()
        expect(each.page.locator("[data-card] img")).to_have_count(6)
        assert set(faces(each)) == {"Granny", "Logo", "Tom & Jo"}
    assert player.link["deck"] == other.link["deck"]


def test_a_built_deck_opens_first_under_its_own_title(page, photos, tmp_path):
    title = "</script></title> & co"
    build(tmp_path / "site", photos, title=title)
    assert json.loads((tmp_path / "site" / "manifest.webmanifest").read_text())["name"] == title
    player = Player(page, tmp_path / "site").open()
    player.pool = 3
    expect(page).to_have_title(title)
    player.finish()
    expect(page.locator("[data-face=Gran] img").first).to_have_js_property("naturalHeight", 640)


def test_a_built_deck_with_an_examples_cards_keeps_its_own_title(page, tmp_path):
    build(tmp_path, SOURCES / "decks" / "examples" / "times-tables.csv", title="Class 4")
    expect(Player(page, tmp_path).open().page).to_have_title("Class 4")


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
