import csv

from playwright.sync_api import expect

from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from tests.browser.support import assert_accessible
from tests.engine.drafts import PETS


def test_homework_done_from_disk_comes_back_as_a_table_and_a_file(player, hosted, tmp_path):
    deck = make_deck("Pets", [Row(1, Face(first), Face(second)) for first, second in PETS])
    player.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    player.pool = len(PETS)
    player.open(f"deal=1&cards={serialize.to_link(deck)}", pause="Until I tap")
    (a, other_a), (b, _), _ = player.pairs
    for first in (a, other_a):
        player.flip(first, b)
        player.end_pause()
    player.finish()
    player.button("Send with your name").click()
    player.button("Send").click()
    expect(player.status).to_have_text("Type your name first.")
    player.dialog.get_by_label("Your name").fill("=1+1 李")
    player.button("Send").click()
    message = player.page.evaluate("shared")
    assert "/" not in message

    hosted.open("deal=5").menu("Class results")
    field = hosted.dialog.get_by_role("textbox")
    pasted = f"09:00 Miss: {hosted.address}#pairs=3&deck=shapes\n{message}\n> {message}"
    field.fill(pasted)
    summary = "1 result. 1 repeat was left out. 1 link could not be counted."
    expect(hosted.dialog).to_contain_text(summary)
    expect(hosted.dialog).to_contain_text("does not prove who played")
    missed = " ↔ ".join(PETS[player.board[a]])
    expect(hosted.dialog.get_by_role("rowheader")).to_have_text(["=1+1 李", missed])
    assert_accessible(hosted.page)
    for button, first in (
        ("Save results as CSV", "'=1+1 李"),
        ("Save missed pairs as CSV", missed),
    ):
        text = hosted.download(button, tmp_path / "saved.csv").read_text("utf-8")
        _, row = csv.reader(text.splitlines())
        assert (text[0], row[0], row[-2:]) == ("\ufeff", first, ["Pets", "3"])

    hosted.button("Clear").click()
    hosted.button("Cancel").click()
    hosted.button("Close").click()
    hosted.menu("Class results")
    expect(field).to_have_value(pasted)
    hosted.button("Clear").click()
    hosted.button("Clear").press("Enter")
    expect(hosted.dialog.get_by_role("table")).to_have_count(0)
    assert hosted.link["deal"] == "5"
