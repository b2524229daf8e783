"""Lists in the editor: the preview and its choices, files, columns and long decks."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.editing import faces, field, noisy_photos, open_editor, play_newest, save
from tests.browser.support import assert_accessible

PUT_ENTRY = """(entry) => new Promise((done) => {
  indexedDB.open("memory-match:/games/memory/:store").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("entries", "readwrite");
    transaction.objectStore("entries").put(entry);
    transaction.oncomplete = () => done();
  };
})"""


@pytest.fixture
def editor(player):
    open_editor(player.open())
    return player


def preview(player, text):
    if player.page.locator("#paste").is_hidden():
        player.button("Paste a list").click()
    player.page.locator("#paste-field").fill("")
    player.page.locator("#paste-field").fill(text)
    return player.page.locator("#list-pairs td")


def paste_into(player, card, text):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    card.press("ControlOrMeta+v")


def test_the_preview_shows_each_guess_and_offers_a_way_to_the_right_pairs(editor):
    page = editor.page
    cells = preview(editor, "km\nkilometre\nkg\nkilogram")
    expect(page.locator("#list-summary")).to_have_text("4 pairs, each the same card twice.")
    page.get_by_label("Separator between the two cards").select_option(
        label="Term and meaning on alternate lines"
    )
    expect(cells).to_have_text(["km", "kilometre", "kg", "kilogram"])

    preview(editor, "latein_a;x;loesung_b\nrosa;f;Rose\nmensa;f;Tisch")
    page.get_by_label("The first row is column labels").check()
    page.get_by_label("Second card from").select_option(label="Column 3: loesung_b")
    expect(cells).to_have_text(["rosa", "Rose", "mensa", "Tisch"])
    editor.stored()
    editor.reload()
    open_editor(editor)
    expect(cells).to_have_text(["rosa", "Rose", "mensa", "Tisch"])

    preview(editor, "dog/perro\ncat/gato")
    expect(page.locator("#list-summary")).to_contain_text("Most rows have “/”")
    page.get_by_label("Split at").fill("/")
    expect(cells).to_have_text(["dog", "perro", "cat", "gato"])

    preview(editor, "square\tfour sides\nall equal\nlent\t<b>slow</b>\nlent\t<b>slow</b>")
    expect(page.locator("#list-left-out li")).to_have_text(
        ["Row 2 has only “all equal”.", "Row 4 repeats an earlier row: “lent”."]
    )
    assert_accessible(page)
    page.get_by_label("A line with one card goes with the card above").check()
    page.get_by_label("Read the formatting codes").check()
    save(editor)
    play_newest(editor, pool=2)
    editor.finish()
    assert sorted(faces(editor)) == ["four sides\nall equal", "lent", "slow", "square"]


def test_a_text_file_is_read_as_utf_8_or_as_its_mark_says_and_otherwise_refused(editor, tmp_path):
    editor.button("Paste a list").click()
    for encoding, message in (("cp1252", "is not text in UTF-8"), ("utf-16", "^$")):
        (tmp_path / "list.txt").write_text("boy\tniño\ncat\tgato", encoding)
        editor.choose("Choose a text file", tmp_path / "list.txt")
        expect(editor.status).to_contain_text(re.compile(message))
    expect(editor.page.locator("#list-pairs td")).to_have_text(["boy", "niño", "cat", "gato"])


def test_one_column_pasted_into_a_card_fills_downwards_and_can_be_undone(hosted):
    open_editor(hosted.open())
    paste_into(hosted, field(hosted, 1, "first"), "a\nb\nc\nd\nyes\n")
    paste_into(hosted, field(hosted, 4, "second"), "4\nsí, claro\n")
    expect(field(hosted, 5, "second")).to_have_value("sí, claro")
    hosted.button("Undo").click()
    expect(field(hosted, 5, "second")).to_have_value("")
    expect(field(hosted, 5, "first")).to_have_value("yes")


def test_undo_takes_an_added_list_back_to_the_box_and_keeps_what_was_typed(editor):
    field(editor, 1, "first").fill("owl")
    cells = preview(editor, "dog,perro\ncat,gato")
    editor.button("Add these pairs").click()
    field(editor, 1, "second").fill("búho")
    editor.button("Undo").click()
    expect(cells).to_have_text(["dog", "perro", "cat", "gato"])
    expect(editor.page.locator("#rows li")).to_have_count(1)
    expect(field(editor, 1, "second")).to_have_value("búho")


def test_a_name_typed_beside_a_photo_becomes_its_name_card(editor, tmp_path):
    editor.choose("Add photos", noisy_photos(tmp_path, ["IMG_1", "Tom"]))
    editor.page.get_by_label("Row 1, first card, description").fill("Gran")
    expect(field(editor, 1, "second")).to_have_attribute("placeholder", "Gran")
    save(editor)
    play_newest(editor, pool=2)
    editor.finish()
    expect(editor.page.locator("[data-card] img")).to_have_count(2)
    assert sorted(faces(editor)) == ["Gran", "Gran", "Tom", "Tom"]


def test_ten_thousand_pairs_are_edited_a_page_at_a_time(editor, tmp_path):
    (tmp_path / "long.csv").write_text("".join(f"dog {n},perro {n}\n" for n in range(1, 10_001)))
    editor.button("Paste a list").click()
    editor.choose("Choose a text file", tmp_path / "long.csv")
    expect(editor.page.locator("#list-summary")).to_contain_text("10,000 pairs")
    editor.button("Add these pairs").click()
    expect(editor.page.locator("#rows li")).to_have_count(100)
    pages = editor.page.get_by_label("Rows to show")
    pages.select_option(label="Rows 9,901 to 10,000")
    field(editor, "9,950", "second").fill("")
    pages.select_option(index=0)
    editor.button("Save deck").click()
    expect(field(editor, "9,950", "second")).to_be_focused()
    editor.page.keyboard.type("mended")
    save(editor)
    (cards,) = (text for key, text in editor.stored().items() if key.startswith("cards:"))
    assert json.loads(cards)["pairs"][9949] == ["dog 9950", "mended"]


def longest_text_shown(player):
    return player.page.locator("#editor :is(textarea, input), #decks .caption").evaluate_all(
        "all => Math.max(...all.map((each) => (each.value ?? each.textContent).length))"
    )


def test_a_very_long_line_is_kept_whole_but_never_laid_out(hosted, tmp_path):
    page = hosted.page
    line = "".join(f"dog {n},perro {n};" for n in range(4000))
    open_editor(hosted.open())
    hosted.button("Paste a list").click()
    box = page.locator("#paste-field")
    for place in (box, page.get_by_label("Deck name"), field(hosted, 1, "first")):
        paste_into(hosted, place, line)
        expect(page.locator("#list-summary")).to_contain_text("4,000 pairs")
        assert longest_text_shown(hosted) < 3000
        hosted.button("Remove the list").click()
        expect(page.locator("#list-preview")).to_be_hidden()
    hosted.button("Undo").click()
    (tmp_path / "huge.txt").write_text("x" * 5_000_000)
    hosted.choose("Choose a text file", tmp_path / "huge.txt")
    expect(hosted.status).to_contain_text("up to 5,000,000 characters")
    assert hosted.download("Save the list as a file", tmp_path / "list.txt").read_text() == line
    assert_accessible(page)

    (draft,) = (json.loads(text) for key, text in hosted.stored().items() if "draft:" in key)
    draft["title"] = draft["rows"][0][0]["text"] = line
    page.evaluate(PUT_ENTRY, {"key": draft["key"], "text": json.dumps(draft), "pictures": []})
    hosted.reload()
    open_editor(hosted)
    assert longest_text_shown(hosted) < 3000
    hosted.button("Add these pairs").click()
    expect(hosted.status).to_contain_text("Added 4,000 pairs")
    (draft,) = (json.loads(text) for key, text in hosted.stored().items() if "draft:" in key)
    assert draft["title"] == draft["rows"][0][0]["text"] == line
