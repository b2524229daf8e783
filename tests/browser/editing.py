"""Steps in New game, Cards and the deck editor."""

import json
import re
from random import Random

from PIL import Image
from playwright.sync_api import expect


def open_row(player, row):
    """Open the full choice of "cards", "way" or "size" in New game."""
    player.page.locator(f"#choose-{row}").click()
    expect(player.page.locator("dialog[open]")).to_have_count(2)


def tile(player, caption):
    return player.dialog.locator(".tile", has=player.page.get_by_text(caption, exact=True))


def choose_tile(player, caption):
    """Choose a deck or a size, which leads to New game."""
    tile(player, caption).click()
    expect(player.dialog).to_have_id("new-game")


def do_with_deck(player, title, action):
    player.button(f"More: {title}").click()
    player.page.locator("#deck-actions").get_by_role("button", name=action, exact=True).click()
    expect(player.page.locator("#deck-actions")).to_have_count(0)


def deck_file(player, title, path):
    with player.page.expect_download() as download:
        do_with_deck(player, title, "Save as file")
    download.value.save_as(path)
    return path


def open_editor(player):
    player.menu("Cards")
    player.button("Make your own").click()
    expect(player.page.locator("#editor")).to_be_visible()


def continue_draft(player, title="My cards"):
    player.menu("Cards")
    player.button(f"Continue: {title}").click()
    expect(player.page.locator("#editor")).to_be_visible()


def add_twins(player, photos):
    player.page.get_by_label("The same card twice").check()
    player.choose("Add photos", photos)


def field(player, row, card):
    return player.page.get_by_label(f"Row {row}, {card} card", exact=True)


def paste(player, text):
    player.button("Paste a list").click()
    player.page.locator("#paste-field").fill(text)
    player.button("Add these pairs").click()
    expect(player.page.locator("#list")).to_have_count(0)


def paste_into(player, card, text):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    card.press("ControlOrMeta+v")


def save(player):
    player.button("Save deck").click()
    expect(player.page.locator("#editor")).to_have_count(0)


def play_newest(player, pool):
    player.button(re.compile("^Play: ")).first.click()
    expect(player.dialog).to_have_count(0)
    player.pool = pool


def make_deck(player, text):
    open_editor(player)
    paste(player, text)
    save(player)


def stored_titles(player, kind="deck"):
    found = (text for key, text in player.stored().items() if key.startswith(f"{kind}:"))
    return sorted(json.loads(text)["title"] for text in found)


def noisy_photos(folder, names, size=64):
    """Pictures that differ, and that compress badly."""
    for name in names:
        Image.frombytes("RGB", (size, size), Random(name).randbytes(3 * size**2)).save(
            folder / f"{name}.png"
        )
    return [folder / f"{name}.png" for name in names]


def faces(player):
    return player.cards.evaluate_all("cards => cards.map((card) => card.dataset.face)")
