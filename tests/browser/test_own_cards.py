"""Making and editing a deck in the page."""

import json

from playwright.sync_api import expect

from tests.browser.editing import (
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


def test_editing_replaces_a_deck_and_deleting_asks_first(player):
    open_editor(player.open())
    paste(player, "a,1\nb,2")
    save(player)
    player.button("Hand out: My cards").click()
    expect(player.dialog).to_contain_text("opened from disk")
    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="Save as file").click()
    assert download.value.suggested_filename == "My cards.deck.json"
    player.button("Close").click()
    do_with_deck(player, "My cards", "Edit")
    field(player, 1, "second").fill("one")
    save(player)
    (deck,) = (text for key, text in player.stored().items() if key.startswith("cards:"))
    assert json.loads(deck)["pairs"] == [["a", "one"], ["b", "2"]]
    do_with_deck(player, "My cards", "Delete")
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
