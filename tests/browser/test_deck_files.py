"""Decks that come from files: photos, deck files and a site's own decks."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import benchmark
from memory_match_site import SOURCES
from tests.browser.editing import (
    add_twins,
    do_with_deck,
    faces,
    noisy_photos,
    open_editor,
    play_newest,
    save,
    tile,
)
from tests.browser.player import Player
from tests.browser.support import assert_accessible
from tests.sites import build_with_deck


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
    expect(player.status).to_contain_text("Deleted")
    player.button("Undo").click()
    expect(tile(player, "My cards").locator("img")).to_have_count(2)
    do_with_deck(player, "My cards", "Delete")
    expect(player.status).to_contain_text("Deleted")
    assert len(player.stored("pictures")) == 3
    player.button("Recently deleted").click()
    player.button("Delete for good: My cards").click()
    player.button("Delete for good").click()
    expect(player.dialog).to_have_id("decks")
    assert player.stored("pictures") == {}


def test_a_photo_deck_is_shared_without_a_link_that_cannot_work(hosted, tmp_path):
    open_editor(hosted.open())
    hosted.choose("Add photos", noisy_photos(tmp_path, "ab"))
    expect(hosted.status).to_contain_text("Added 2")
    save(hosted)
    play_newest(hosted, pool=2)
    hosted.finish()
    hosted.button("Share").click()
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
