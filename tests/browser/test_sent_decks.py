"""A deck that arrives in a link, or is sent again."""

from playwright.sync_api import expect

from memory_match.decks.deck import Face, Row
from memory_match.decks.deck import make_deck as checked_deck
from memory_match.decks.serialize import to_link
from tests.browser.editing import (
    deck_file,
    do_with_deck,
    faces,
    field,
    make_deck,
    open_editor,
    paste,
    save,
    stored_titles,
)
from tests.browser.handing_out import choose, open_options, show_code
from tests.browser.player import Player
from tests.browser.support import frame_without_forms, wait_until


def test_a_pasted_list_travels_in_a_link(hosted, new_context):
    open_editor(hosted.open())
    paste(hosted, "Pets\nEnglish\tArabic\ndog\tكلب\ncat\tقطة\nfish\tسمكة\n")
    save(hosted)
    hosted.button("Hand out: Pets").click()
    choose(hosted, "Just play")
    open_options(hosted)
    hosted.dialog.get_by_label("The same deal for everyone").check()
    hosted.page.keyboard.press("Escape")
    show_code(hosted)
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


def test_a_resent_deck_offers_to_update_the_copy(hosted, new_context, tmp_path):
    def send():
        hosted.button("Hand out: Pets").click()
        choose(hosted, "Just play")
        address = show_code(hosted).input_value()
        for _ in range(2):
            hosted.page.keyboard.press("Escape")
        return address.partition("#")[2]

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
