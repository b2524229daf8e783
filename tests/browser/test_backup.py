"""Save everything and Send decks, from one browser to another."""

import json
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.editing import stored_titles
from tests.browser.player import Player
from tests.browser.support import assert_accessible

SAMPLE = Path(__file__).parents[1] / "engine" / "samples" / "backup-1.zip"


def contents(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_everything_is_restored_and_saved_and_only_decks_are_sent(player, new_context, tmp_path):
    player.open().menu("Class book")
    player.button("Save everything").click()
    dialog = player.page.locator("#backup")
    expect(dialog).to_contain_text("holds pupils’ names")
    cut_short = tmp_path / "cut.zip"
    cut_short.write_bytes(SAMPLE.read_bytes()[:-50])
    player.choose("Restore a file", cut_short)
    expect(dialog).to_contain_text("That file is damaged")
    player.choose("Restore a file", SAMPLE)
    expect(dialog).to_contain_text("2 pupils")
    assert_accessible(player.page)
    player.choose("Restore a file", SAMPLE)
    expect(dialog).to_contain_text("here already")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#class-book")).to_contain_text("Zoë")

    player.reload()
    player.menu("Save everything")
    saved = contents(player.download("Save the file", tmp_path / "everything.zip"))
    given = contents(SAMPLE)
    media = {name: given[name] for name in ("0123456789abcdef.png", "50123456789abcde.wav")}
    assert saved.items() >= media.items()
    assert "Mia" in saved["memory-match.json"].decode()
    player.page.keyboard.press("Escape")
    player.menu("Send decks")
    player.dialog.get_by_label("Photos").check()
    sent = contents(player.download("Save the file", tmp_path / "decks.zip"))
    assert sent.keys() == {"SHA256SUMS", "memory-match.json", *media}
    text = sent["memory-match.json"].decode()
    assert [key.split(":")[0] for key in json.loads(text)["entries"]] == ["deck", "cards"]
    assert not any(name in text for name in ("Zoë", "Ben", "Mia", "3B", "MMR", "Pets"))

    colleague = Player(new_context().new_page(), player.address).open()
    colleague.menu("Cards")
    colleague.choose("Import a deck", tmp_path / "everything.zip")
    expect(colleague.dialog).to_contain_text("was made by Save everything")
    colleague.choose("Import a deck", tmp_path / "decks.zip")
    expect(colleague.dialog).to_contain_text("Imported 1 deck.")
    expect(colleague.dialog).to_contain_text("Photos")
    assert (stored_titles(colleague), len(colleague.stored("pictures"))) == (["Photos"], 2)
