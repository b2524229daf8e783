import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import benchmark
from memory_match.decks.deck import Face, Row
from memory_match.decks.deck import make_deck as checked_deck
from memory_match.decks.serialize import to_link
from memory_match_site import SOURCES
from tests.browser.editing import (
    add_twins,
    deck_file,
    do_with_deck,
    faces,
    field,
    make_deck,
    noisy_photos,
    open_editor,
    paste,
    play_newest,
    save,
    stored_titles,
    tile,
)
from tests.browser.player import Player
from tests.browser.support import assert_accessible, frame_without_forms, wait_until
from tests.sites import build_with_deck

DROP_CARDS = """() => new Promise((done) => {
  indexedDB.open("memory-match:/games/memory/:store").onsuccess = ({ target }) => {
    const store = target.result.transaction("entries", "readwrite").objectStore("entries");
    store.delete(IDBKeyRange.bound("cards:", "cards;")).onsuccess = () => done();
  };
})"""
HOLD_PHOTOS = """const held = new Promise((done) => (window.letPhotosThrough = done));
const { arrayBuffer } = Blob.prototype;
Blob.prototype.arrayBuffer = function () { return held.then(() => arrayBuffer.call(this)); };"""
MARKUP = "<img src=x onerror=alert(1)>"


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
    hosted.button("Hand out: Pets").click()
    hosted.button("Copy link").click()
    expect(hosted.dialog.get_by_role("status")).to_contain_text("Copied")
    link = hosted.page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    boards = []
    for _ in range(2):
        context = new_context(offline=False, service_workers="block")
        pupil = Player(context.new_page(), hosted.address).open(link)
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
    player.button("Hand out: My cards").click()
    expect(player.dialog).to_contain_text("opened from disk")
    with player.page.expect_download() as download:
        player.button("Save as file").click()
    assert download.value.suggested_filename == "My cards.deck.json"
    player.button("Close").click()
    do_with_deck(player, "My cards", "Edit")
    field(player, 1, "second").fill("one")
    save(player)
    (deck,) = (text for key, text in player.stored().items() if key.startswith("cards:"))
    assert json.loads(deck)["pairs"] == [["a", "one"], ["b", "2"]]
    do_with_deck(player, "My cards", "Delete")
    player.button("Delete").click()
    expect(player.status).to_contain_text("Deleted")
    expect(tile(player, "My cards")).to_have_count(0)


def test_a_refusal_is_shown_in_the_dialog_that_asked(hosted):
    # The deck is too large to be read for its cover, so its cards are first read for Hand out.
    make_deck(hosted.open(), "\n".join(f"a{row},b{row}" for row in range(101)))
    hosted.reload()
    hosted.menu("Cards")
    expect(tile(hosted, "My cards")).to_be_visible()
    hosted.page.evaluate(DROP_CARDS)
    do_with_deck(hosted, "My cards", "Hand out")
    expect(hosted.status).to_contain_text("not on this device")


def test_make_your_own_never_replaces_a_deck_and_the_list_shows_each_draft(player):
    make_deck(player.open(), "Spanish\na,1\nb,2")
    do_with_deck(player, "Spanish", "Edit")
    player.page.get_by_label("Deck name").fill("Español")
    player.page.keyboard.press("Escape")
    expect(player.dialog.locator(".draft")).to_contain_text("Unsaved changes")
    player.button("Make your own").click()
    expect(player.page.get_by_label("Deck name")).to_be_visible()
    paste(player, "French\nc,3\nd,4")
    save(player)
    assert (stored_titles(player), stored_titles(player, "draft")) == (
        ["French", "Spanish"],
        ["Español"],
    )


def test_the_paste_box_belongs_to_its_draft_and_is_never_saved_unseen(player):
    make_deck(player.open(), "Spanish\na,1\nb,2")
    player.button("Make your own").click()
    player.button("Paste a list").click()
    player.page.locator("#paste-field").fill("French\nc,3\nd,4")
    player.button("Paste a list").click()
    player.page.keyboard.press("Escape")
    do_with_deck(player, "Spanish", "Edit")
    expect(field(player, 1, "first")).to_have_value("a")
    save(player)
    expect(tile(player, "Spanish")).to_contain_text("2 pairs")
    player.reload()
    open_editor(player)
    expect(player.page.locator("#paste-field")).to_have_value("French\nc,3\nd,4")
    player.button("Paste a list").click()
    player.button("Save deck").click()
    expect(player.status).to_contain_text("not been added yet")
    save(player)
    assert stored_titles(player) == ["French", "Spanish"]


def test_whatever_the_editor_removes_can_be_undone(player, tmp_path):
    open_editor(player.open())
    paste(player, "a,1\nb,2\nc,3")
    player.choose("Use a picture: Row 3, first card", noisy_photos(tmp_path, "x"))
    photo, rows = player.page.locator("#rows img"), player.page.locator("#rows li")
    photo.click()
    player.button("Remove the picture: Row 3, first card").press("Enter")
    player.button("Remove row 1").press("Enter")
    assert (photo.count(), rows.count()) == (0, 2)
    for _ in range(2):
        player.button("Undo").press("Enter")
    player.button("Discard my changes").click()
    expect(player.status).to_contain_text("Discarded")
    assert stored_titles(player, "draft") == []
    player.button("Undo").press("Enter")
    expect(photo).to_be_visible()
    expect(field(player, 1, "second")).to_have_value("1")
    assert (len(stored_titles(player, "draft")), len(player.stored("pictures"))) == (1, 1)


def test_photos_that_are_still_being_read_reach_a_draft_that_was_closed_and_reopened(
    player, tmp_path
):
    player.page.add_init_script(HOLD_PHOTOS)
    open_editor(player.open())
    paste(player, "a,1\nb,2")
    player.choose("Add photos", noisy_photos(tmp_path, "xy"))
    player.page.keyboard.press("Escape")
    player.button("Continue: My cards").click()
    expect(player.page.locator("#editor")).to_be_visible()
    player.page.evaluate("letPhotosThrough()")
    expect(player.page.locator("#rows img")).to_have_count(2)


def test_the_same_card_twice_asks_before_it_deletes_translations(player):
    make_deck(player.open(), "Pets\ndog,perro\ncat,gato")
    do_with_deck(player, "Pets", "Edit")
    player.page.get_by_label("The same card twice").check()
    player.button("Save deck").click()
    expect(player.dialog).to_contain_text("deletes 2 second cards")
    player.button("Cancel").click()
    player.page.get_by_label("Two different cards").check()
    expect(field(player, 2, "second")).to_have_value("gato")


def test_a_resent_deck_offers_to_update_the_copy(hosted, new_context, tmp_path):
    def send():
        hosted.button("Hand out: Pets").click()
        hosted.button("Copy link").click()
        expect(hosted.status).to_contain_text("Copied")
        hosted.button("Close").click()
        return hosted.page.evaluate("navigator.clipboard.readText()").partition("#")[2]

    def stored_cards():
        return next(text for key, text in pupil.stored().items() if key.startswith("cards:"))

    make_deck(hosted.open(), "Pets\ndog,pero\ncat,gato")
    first_file = deck_file(hosted, "Pets", tmp_path / "pets.json")
    context = new_context(offline=False, service_workers="block")
    pupil = Player(context.new_page(), hosted.address).open(send())
    do_with_deck(hosted, "Pets", "Edit")
    field(hosted, 1, "second").fill("perro")
    save(hosted)
    resent = send()
    pupil.open(resent)
    expect(pupil.notice).to_contain_text("newer version of “Pets”")
    for _ in range(2):
        pupil.button("Update my copy").press("Enter")
    expect(pupil.notice).to_contain_text("Replaced your copy of “Pets”")
    assert "perro" in stored_cards()
    pupil.button("Undo").press("Enter")
    expect(pupil.notice).to_contain_text("previous version of “Pets” is back")
    assert "perro" not in stored_cards()
    pupil.open(resent)
    pupil.button("Update my copy").press("Enter")
    expect(pupil.dialog).to_contain_text("• dog · perro")
    pupil.button("Update my copy").click()
    expect(pupil.notice).to_contain_text("Replaced")
    pupil.menu("Cards")
    pupil.button("More: Pets").click()
    pupil.button("Previous version").dblclick()
    expect(pupil.status).to_contain_text("is back")
    expect(pupil.notice).to_be_hidden()
    assert "perro" not in stored_cards()
    pupil.button("More: Pets").press("Enter")
    pupil.button("Previous version").press("Enter")
    wait_until(lambda: "perro" in stored_cards(), lambda: "the newer version")
    pupil.choose("Import a deck", first_file)
    expect(pupil.dialog).to_contain_text("older than your deck “Pets”")
    expect(pupil.dialog).to_contain_text("Yours: Pets · 2 pairs")
    pupil.button("Keep both").click()
    expect(pupil.status).to_contain_text("Imported")
    assert stored_titles(pupil) == ["Pets", "Pets"]


def test_the_pictures_of_a_deck_file_never_pass_through_the_engine(player, tmp_path):
    player.page.add_init_script(path=Path(benchmark.__file__).with_name("probes.js"))
    small = base64.b64encode(noisy_photos(tmp_path, "a")[0].read_bytes() + bytes(30_000_000))
    pairs = [[{"text": "🐕", "picture": "0123456789abcdef"}], ["cat"]]
    fields = {"format": 1, "kind": "memory-match-deck", "title": "Big", "languages": ["", ""]}
    pictures = {"0123456789abcdef": f"data:image/png;base64,{small.decode()}"}
    (tmp_path / "big.json").write_text(json.dumps(fields | {"pairs": pairs, "pictures": pictures}))
    player.open().menu("Cards")
    player.choose("Import a deck", tmp_path / "big.json")
    expect(player.status).to_contain_text("Imported")
    assert player.page.evaluate("probes.memories[0].buffer.byteLength") < 40_000_000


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
    add_twins(player, sorted(photos.iterdir()))
    expect(player.dialog.get_by_role("status")).to_have_text(
        "Added 3 pictures. “broken.jpg” can’t be read as a picture. "
        "“huge.png” is larger than 100 megapixels."
    )
    player.page.get_by_label("Row 1, first card, description").fill("Granny")
    assert_accessible(player.page)
    save(player)
    player.download("Save as file", tmp_path / "deck.json")
    deck = json.loads((tmp_path / "deck.json").read_text("utf-8"))
    gran = base64.b64decode(deck["pictures"][deck["pairs"][0][0]["picture"]].partition(",")[2])
    assert Image.open(io.BytesIO(gran)).size == (320, 640)
    assert b"Secret" not in gran

    other = Player(new_context().new_page(), dist).open()
    other.menu("Cards")
    other.choose("Import a deck", photos / "broken.jpg")
    expect(other.dialog.get_by_role("status")).to_contain_text("not a Memory Match deck file")
    other.choose("Import a deck", tmp_path / "deck.json")
    expect(other.dialog.get_by_role("status")).to_contain_text("Imported")
    for each in (player, other):
        play_newest(each, pool=3)
        each.reload()
        each.finish()
        expect(each.page.locator("[data-card] img")).to_have_count(6)
        assert set(faces(each)) == {"Granny", "Logo", "Tom & Jo"}
    assert player.link["deck"] == other.link["deck"]
    assert len(player.stored("pictures")) == 3
    player.menu("Cards")
    do_with_deck(player, "My cards", "Delete")
    player.button("Delete").click()
    expect(player.status).to_contain_text("Deleted")
    assert player.stored("pictures") == {}


def test_a_photo_deck_is_shared_without_a_link_that_cannot_work(hosted, tmp_path):
    open_editor(hosted.open())
    hosted.choose("Add photos", noisy_photos(tmp_path, "ab"))
    expect(hosted.status).to_contain_text("Added 2")
    save(hosted)
    play_newest(hosted, pool=2)
    hosted.finish()
    hosted.button("Send with your name").click()
    hosted.button("Share without a name").click()
    expect(hosted.page.locator("#note")).to_contain_text("Copied")
    assert "http" not in hosted.page.evaluate("navigator.clipboard.readText()")


def test_a_built_deck_opens_first_under_its_own_title(page, photos, tmp_path):
    title = "</script></title> & co"
    build_with_deck(tmp_path / "site", photos, title=title)
    assert json.loads((tmp_path / "site" / "manifest.webmanifest").read_text())["name"] == title
    player = Player(page, tmp_path / "site").open()
    player.pool = 3
    expect(page).to_have_title(title)
    player.finish()
    expect(page.locator("[data-face=Gran] img").first).to_have_js_property("naturalHeight", 640)


def test_a_built_deck_with_an_examples_cards_keeps_its_own_title(page, tmp_path):
    build_with_deck(tmp_path, SOURCES / "decks" / "examples" / "times-tables.csv", title="Class 4")
    expect(Player(page, tmp_path).open().page).to_have_title("Class 4")


def test_a_page_that_frames_the_game_cannot_store_a_deck(hosted, server):
    def link(title):
        rows = [Row(1, Face(title), Face("1")), Row(2, Face("b"), Face("2"))]
        return f"cards={to_link(checked_deck(title, rows))}"

    server.files["/course.html"] = frame_without_forms(f"{hosted.address}#{link('First')}")
    hosted.page.goto(hosted.address.replace("games/memory/", "course.html"))
    framed = Player(hosted.page.frames[1], hosted.address)
    framed.wait_until_ready()
    framed.follow(link("Second"))
    expect(framed.page.locator("#title")).to_have_text("Second")
    assert stored_titles(framed) == []
    framed.flip(0)
    assert stored_titles(framed) == ["Second"]
