"""New game and Cards."""

import re

from playwright.sync_api import expect

from tests.browser.editing import (
    add_twins,
    choose_tile,
    do_with_deck,
    noisy_photos,
    open_row,
    paste,
    save,
    tile,
)
from tests.browser.support import assert_accessible

SMALLEST_TARGET = """(sheet) => Math.min(...[...sheet.querySelectorAll("input, button")]
  .map((each) => each.getBoundingClientRect())
  .flatMap(({ width, height }) => (width ? [width, height] : [])))"""
SCROLLS = "(box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth"


def open_sheet(player):
    player.page.locator("#open-new-game").click()
    expect(player.page.locator("#new-game")).to_be_visible()


def radio(player, name):
    return player.dialog.get_by_role("radio", name=name)


def values(player):
    return player.page.locator(".picture-row b")


def play(player):
    player.page.locator("#new-game .primary").click()
    expect(player.dialog).to_have_count(0)
    return {key: value for key, value in player.link.items() if key != "deal"}


def assert_usable(player):
    assert player.dialog.evaluate(SMALLEST_TARGET) >= 44
    assert_accessible(player.page)


def test_a_small_phone_chooses_a_game_and_finds_its_choices_again(player):
    page = player.page
    page.set_viewport_size({"width": 320, "height": 568})
    open_sheet(player.open())
    before = player.link, player.stored()
    open_row(player, "cards")
    radio(player, "Picture and word").tap()
    choose_tile(player, "Vehicles")
    open_row(player, "way")
    expect(player.dialog.locator(".mode b")).to_have_text(
        ["Solo", "Learn", "Gentle", "Players or teams", "Computer"]
    )
    radio(player, "Computer").tap()
    for name in ("Strong", "Long"):
        expect(radio(player, name)).to_be_in_viewport(ratio=1)
        # By key, since a quick tap where the list has just scrolled would count as a double tap.
        radio(player, name).press("Space")
    assert_usable(player)
    player.button("Done").tap()
    open_row(player, "size")
    choose_tile(player, "10 pairs")
    assert (player.link, player.stored()) == before
    link = {"deck": "vehicles-words", "pairs": "10", "mode": "computer", "level": "strong"}
    assert play(player) == link

    player.reload()
    open_sheet(player)
    expect(values(player)).to_have_text(["Vehicles", "Computer", "10 pairs"])
    expect(player.dialog).to_contain_text("Picture and word · English")
    expect(player.dialog).to_contain_text("Strong · Pause: Long")
    assert_usable(player)
    for width, height in ((320, 568), (390, 800), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        assert not player.dialog.evaluate(SCROLLS), (width, height)


def test_sizes_follow_the_deck_and_the_mode(player):
    open_sheet(player.open("pairs=18"))
    for deck, size in (("Seaside", "12 pairs"), ("Shapes", "18 pairs")):
        open_row(player, "cards")
        choose_tile(player, deck)
        expect(values(player)).to_have_text([deck, "Solo", size])
    open_row(player, "way")
    radio(player, "Players or teams").press("ArrowUp")
    radio(player, "Always face up").check()
    player.page.keyboard.press("Escape")
    expect(values(player)).to_have_text(["Shapes", "Gentle", "4 pairs"])

    open_row(player, "size")
    player.button("All sizes").click()
    expect(player.dialog.locator(".tile")).to_have_count(23)
    choose_tile(player, "5 pairs")
    assert play(player) == {"pairs": "5", "mode": "gentle", "deck": "shapes"}
    expect(player.page.locator("[data-card][data-face]")).to_have_count(10)

    for mode, title in (("recall", "See-through"), ("two", "Players or teams")):
        player.follow(f"pairs=4&mode={mode}")
        open_sheet(player)
        expect(values(player)).to_have_text(["Shapes", title, "4 pairs"])
        link = play(player)
    assert (link["mode"], link["teams"]) == ("teams", "2")


def test_own_decks_come_first_in_a_natural_order_and_a_new_one_is_at_hand(player, tmp_path):
    open_sheet(player.open("mode=gentle"))
    open_row(player, "cards")
    player.button("Make your own").click()
    player.page.locator("#deck-name").fill("<b>Week 2")
    add_twins(player, noisy_photos(tmp_path, ["Ann", "Bob", "Cy"]))
    expect(player.dialog.locator("#rows img")).to_have_count(3)
    save(player)
    player.button("Make your own").click()
    paste(player, "a,1\nb,2")
    player.page.locator("#deck-name").fill("<b>Week 10")
    save(player)
    expect(player.dialog.locator("[aria-current]")).to_be_focused()
    expect(player.dialog.locator(".caption")).to_contain_text(["Week 2", "Week 10", "Shapes"])
    player.button("Play: <b>Week 10").click()
    expect(player.dialog).to_have_count(0)
    assert (player.link["pairs"], player.link["mode"]) == ("2", "gentle")

    player.follow("pairs=8")
    player.reload()
    player.menu("Cards")
    expect(tile(player, "<b>Week 2").locator("img")).to_have_count(2)
    do_with_deck(player, "Farm", "Edit a copy")
    expect(player.page.locator("#deck-name")).to_have_value(re.compile("Farm"))
    player.page.keyboard.press("Escape")
    choose_tile(player, "<b>Week 2")
    assert play(player)["pairs"] == "3"


def test_a_new_deck_plays_whole_or_with_others_and_one_deleted_in_another_tab_is_let_go(player):
    open_sheet(player.open("pairs=2"))
    open_row(player, "cards")
    player.button("Make your own").click()
    paste(player, "a,1\nb,2\nc,3\nd,4\ne,5")
    save(player)
    player.button("Play: My cards").press("Enter")
    expect(player.cards).to_have_count(10)
    expect(player.page.locator("#open-new-game")).to_be_focused()

    player.follow("deck=shapes&pairs=2")
    player.menu("Cards")
    choose_tile(player, "My cards")
    expect(values(player)).to_have_text(["My cards", "Solo", "5 pairs"])
    other = player.tab()
    other.menu("Cards")
    do_with_deck(other, "My cards", "Delete")
    expect(values(player)).to_have_text(["Shapes", "Solo", "2 pairs"])

    other.button("Recently deleted").click()
    other.button("Restore: My cards").click()
    expect(other.button("Learn: My cards")).to_be_visible()
    other.button("Choose several").click()
    for deck in ("My cards", "Animals in Spanish"):
        other.dialog.get_by_role("checkbox", name=deck).check()
    expect(other.status).to_contain_text("2 decks")
    other.button("Join into a new deck").click()
    other.dialog.get_by_label("Deck name").fill("Revision")
    other.page.keyboard.press("Enter")
    expect(other.button("Play: Revision")).to_be_visible()
    other.button("Choose several").click()
    for deck in ("Revision", "My cards"):
        other.dialog.get_by_role("checkbox", name=deck).check()
    expect(other.status).to_contain_text("5 repeats left out")
    other.button("Play together").click()
    expect(values(other).first).to_have_text("Revision + My cards")


def test_a_german_child_chooses_the_french_for_the_animals(player):
    player.page.set_viewport_size({"width": 320, "height": 568})
    open_sheet(player.open("lang=de"))
    open_row(player, "cards")
    language = player.dialog.get_by_role("combobox")
    expect(language).to_be_hidden()
    player.dialog.get_by_role("radio").last.tap()
    expect(language).to_have_value("de")
    language.select_option(label="Français")
    expect(tile(player, "Tiere").locator("[data-text=renard]")).to_be_visible()
    assert_usable(player)
    choose_tile(player, "Tiere")
    expect(player.dialog).to_contain_text("Französisch")
    assert play(player)["deck"] == "animals-words-fr"
    expect(player.page.locator("#title")).to_have_text(re.compile("Tiere.*Français"))

    open_sheet(player)
    open_row(player, "cards")
    expect(language).to_have_value("fr")
