"""The dialog that takes a list: its preview and choices, files, and long lists."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.editing import (
    continue_draft,
    faces,
    field,
    noisy_photos,
    open_editor,
    paste_into,
    play_newest,
    save,
)
from tests.browser.support import assert_accessible

SMALL_PHONE = {"width": 320, "height": 568}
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


def pairs(player):
    return player.page.locator("#list-pairs td")


def replace_list(player, text):
    box = player.page.locator("#paste-field")
    box.select_text()
    paste_into(player, box, text)


def expect_uncovered(*parts):
    """Each part is on the screen, and under neither the dialog's head nor its foot."""
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate("""(part) => {
          const { x, width, top, bottom } = part.getBoundingClientRect();
          const shows = (y) => part.contains(document.elementFromPoint(x + width / 2, y));
          return shows(top + 2) && shows(bottom - 2);
        }""")


def test_a_pasted_list_is_in_view_with_a_way_to_the_right_pairs(hosted):
    page, cells = hosted.page, pairs(hosted)
    summary, add = page.locator("#list-summary"), hosted.button("Add these pairs")
    page.set_viewport_size(SMALL_PHONE)
    open_editor(hosted.open())
    hosted.button("Paste a list").click()
    expect(page.locator("#paste-field")).to_be_focused()

    replace_list(hosted, "km\nkilometre\nkg\nkilogram")
    expect(summary).to_have_text("4 pairs, each the same card twice.")
    expect(page.locator("#list-choices")).to_be_hidden()
    alternate = page.get_by_role("checkbox", name="Term and meaning on alternate lines")
    expect_uncovered(cells.first, alternate, add)
    alternate.check()
    expect(cells).to_have_text(["km", "kilometre", "kg", "kilogram"])

    replace_list(hosted, "dog/perro\ncat/gato")
    expect(summary).to_contain_text("Most rows have “/”")
    expect(add).to_be_disabled()
    hosted.button("Split at “/”").press("Enter")
    expect(cells).to_have_text(["dog", "perro", "cat", "gato"])
    expect(summary).to_be_focused()
    hosted.button("Adjust").press("Enter")
    page.get_by_label("Split at").fill("a")
    expect(cells).not_to_have_text(["dog", "perro", "cat", "gato"])
    page.get_by_label("Separator between the two cards").select_option("none")
    page.get_by_label("The first row is column labels").check()
    expect(cells).to_have_text(["cat/gato", "cat/gato"])
    hosted.button("Adjust").press("Enter")

    replace_list(hosted, "square\tfour sides\nall equal\nlent\t<b>slow</b>\nlent\t<b>slow</b>")
    reasons = page.locator("#list-left-out li")
    expect(reasons).to_have_text(
        ["Row 2 has only “all equal”.", "Row 4 repeats an earlier row: “lent”."]
    )
    continued = page.get_by_label("A line with one card goes with the card above")
    expect_uncovered(cells.first, reasons.first, continued, add)
    assert_accessible(page)
    continued.check()
    page.get_by_label("Read the formatting codes").press("Space")
    add.dblclick()
    expect(hosted.status).to_contain_text("Added 2 pairs. Left out 1 row.")
    save(hosted)
    play_newest(hosted, pool=2)
    hosted.finish()
    assert sorted(faces(hosted)) == ["four sides\nall equal", "lent", "slow", "square"]


def test_columns_are_asked_for_and_chosen_by_tap_or_key_and_outlast_a_reload(editor):
    page, cells = editor.page, pairs(editor)
    page.set_viewport_size(SMALL_PHONE)
    editor.button("Paste a list").click()
    page.locator("#paste-field").fill("rosa\tBlume\trose\nmensa\tTisch\ttable\ncanis\tHund\tdog")
    expect(page.locator("#list-summary")).to_have_text("Which columns hold the cards?")
    expect(editor.button("Add these pairs")).to_be_disabled()
    latin, german, english = page.locator("#list-columns").get_by_role("button").all()
    expect(german).to_contain_text("Column 2BlumeTischHund")
    expect_uncovered(latin, german, english)
    place = latin.bounding_box()
    english.tap()
    expect(cells).to_have_text(["rose", "rose", "table", "table", "dog", "dog"])
    assert latin.bounding_box() == place
    latin.tap()
    expect(cells).to_have_text(["rose", "rosa", "table", "mensa", "dog", "canis"])
    expect_uncovered(cells.first)
    assert_accessible(page)
    english.press("Space")
    expect(english).to_be_focused()
    german.press("Enter")
    expect(german).to_contain_text("Second card")
    editor.stored()
    editor.reload()
    continue_draft(editor)
    editor.button("Save deck").click()
    expect(cells).to_have_text(["rosa", "Blume", "mensa", "Tisch", "canis", "Hund"])


def test_a_file_is_read_as_text_or_refused_with_advice_for_its_kind(editor, tmp_path):
    editor.page.set_viewport_size(SMALL_PHONE)
    editor.button("Paste a list").click()
    for name, advice in (
        ("list.docx", "is a document"),
        ("list.xlsx", "is a spreadsheet"),
        ("list.odt", "is a document"),
        ("list.json", "is JSON"),
        ("list.txt", "is not text in UTF-8"),
    ):
        (tmp_path / name).write_text("boy\tniño\ncat\tgato", "cp1252")
        with editor.page.expect_file_chooser() as chooser:
            editor.button("Choose a text file").press("Enter")
        chooser.value.set_files(tmp_path / name)
        expect(editor.status).to_contain_text(advice)
    (tmp_path / "list.txt").write_text("boy\tniño\ncat\tgato", "utf-16")
    editor.choose("Choose a text file", tmp_path / "list.txt")
    expect(pairs(editor)).to_have_text(["boy", "niño", "cat", "gato"])
    expect(editor.status).to_be_empty()
    expect_uncovered(pairs(editor).last, editor.button("Add these pairs"))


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
    return player.page.locator("dialog :is(textarea, input, .caption)").evaluate_all(
        "all => Math.max(...all.map((each) => (each.value ?? each.textContent).length))"
    )


def test_a_very_long_line_is_kept_whole_but_never_laid_out(hosted, tmp_path):
    page = hosted.page
    line = "".join(f"dog {n},perro {n};" for n in range(4000))
    open_editor(hosted.open())
    for place in (page.locator("#deck-name"), field(hosted, 1, "first")):
        paste_into(hosted, place, line)
        expect(page.locator("#list-summary")).to_contain_text("4,000 pairs")
        assert longest_text_shown(hosted) < 3000
        hosted.button("Remove the list").press("Enter")
        expect(page.locator("#list-preview")).to_be_hidden()
        page.keyboard.press("Escape")
        expect(page.locator("#list")).to_have_count(0)
    hosted.button("Paste a list").click()
    replace_list(hosted, "owl,búho")
    expect(pairs(hosted)).to_have_text(["owl", "búho"])

    # The long list is not read until the clock moves on, and the old pairs must not stand for it.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    replace_list(hosted, line)
    expect(page.locator("#list-summary")).to_have_text("Reading the list…")
    expect(pairs(hosted).first).to_be_hidden()
    hosted.button("Add these pairs").press("Enter")
    page.clock.resume()
    expect(page.locator("#list-summary")).to_contain_text("4,000 pairs")
    assert longest_text_shown(hosted) < 3000

    hosted.button("Remove the list").click()
    hosted.status.get_by_role("button", name="Undo").press("Enter")
    (tmp_path / "huge.txt").write_text("x" * 5_000_000)
    hosted.choose("Choose a text file", tmp_path / "huge.txt")
    expect(hosted.status).to_contain_text("up to 5,000,000 characters")
    assert hosted.download("Save the list as a file", tmp_path / "list.txt").read_text() == line

    (draft,) = (json.loads(text) for key, text in hosted.stored().items() if "draft:" in key)
    draft["title"] = draft["rows"][0][0]["text"] = line
    page.evaluate(PUT_ENTRY, {"key": draft["key"], "text": json.dumps(draft), "pictures": []})
    hosted.reload()
    hosted.menu("Cards")
    hosted.button(re.compile("^Continue: ")).click()
    expect(page.locator("#editor")).to_be_visible()
    hosted.button("Save deck").click()
    expect(page.locator("#list-summary")).to_contain_text("4,000 pairs")
    assert longest_text_shown(hosted) < 3000
    hosted.button("Add these pairs").click()
    expect(hosted.status).to_contain_text("Added 4,000 pairs")
    (draft,) = (json.loads(text) for key, text in hosted.stored().items() if "draft:" in key)
    assert draft["title"] == draft["rows"][0][0]["text"] == line
