import re

from playwright.sync_api import expect

from tests.browser.editing import make_deck, play_newest
from tests.browser.player import Player
from tests.browser.support import assert_accessible


def test_a_reload_resumes_mid_turn_and_mid_pause_and_shows_an_ending_again(player):
    player.open("pairs=4&deal=1", pause="Until I tap")
    for step in (
        lambda: player.button("Hint").click(),
        lambda: player.flip(player.pairs[1][0]),
        lambda: (player.end_pause(), player.finish()),
    ):
        step()
        before = player.states, player.turns.inner_text()
        player.reload()
        assert (player.states, player.turns.inner_text()) == before
    expect(player.ending).to_be_visible()
    player.open("pairs=4&deal=1")
    expect(player.page.locator("#game-mark")).to_have_text("Replay")
    expect(player.turns).to_have_text("0")


def test_the_menu_fits_a_phone_and_continues_any_unfinished_game(player):
    page = player.page
    page.set_viewport_size({"width": 390, "height": 800})
    player.open("pairs=10&deal=123").flip(4)
    for link in ("deal=1", "deal=2&mode=computer", "deal=3&mode=teams&teams=6"):
        player.follow(f"pairs=4&{link}")
        player.flip(*player.pairs[0])
    player.menu("Team names")
    player.dialog.get_by_role("textbox").first.fill("The Green Dragons of 4B")
    page.keyboard.press("Escape")
    player.follow("deal=4")

    player.open_menu()
    expect(player.dialog.locator("section .item")).to_have_text(
        [
            "Shapes The Green Dragons of 4B, Diamonds, Triangles, Squares, Stars, and Hearts"
            " Today · 1 of 4 pairs",
            "Shapes Today · 1 of 4 pairs · Computer: normal",
            "Shapes Today · 1 of 4 pairs · Solo",
            "All unfinished games",
        ]
    )
    assert player.dialog.evaluate("(menu) => menu.scrollHeight - menu.clientHeight") == 0
    assert_accessible(page)
    player.button("All unfinished games").press("Enter")
    player.dialog.get_by_role("button", name="Deal #123").click()
    expect(player.up).to_have_count(1)
    assert (player.link["deal"], player.states[4]) == ("123", "up")
    expect(player.dialog).to_have_count(0)


def test_two_tabs_share_one_game_and_keep_different_ones_apart(player, dist):
    player.open("pairs=8&deal=1")
    other = Player(player.page.context.new_page(), dist).open("pairs=8&deal=1")
    first, partner = player.pairs[0]
    player.flip(first)
    expect(other.up).to_have_count(1)
    other.flip(partner)
    expect(player.matched).to_have_count(2)
    other.follow("pairs=8&deal=2")
    other.flip(5)
    player.reload()
    assert (player.link["deal"], player.states.count("matched")) == ("1", 2)
    assert other.open("deal=2").states[5] == "up"


def test_a_replay_can_be_undone(player):
    player.open("pairs=8&deal=1").flip(*player.pairs[0])
    player.button("Replay this deal").click()
    expect(player.matched).to_have_count(0)
    player.reload()
    player.button("Undo replay").click()
    expect(player.matched).to_have_count(2)
    expect(player.page.locator("#game-mark")).to_be_hidden()


def test_the_odds_page_leads_back_to_the_same_game(player):
    player.open("deal=2").flip(0)
    player.open("pairs=2&deal=1").finish()
    player.open_menu("The odds")
    player.dialog.get_by_role("link", name="Explore the odds").click()
    player.page.get_by_role("link", name="Bigger boards").click()
    player.page.reload()
    player.page.get_by_role("link", name="Back to the game").click()
    expect(player.ending).to_be_visible()
    assert player.link["deal"] == "1"
    player.menu("See-through")
    player.button("Play").click()
    expect(player.page).to_have_url(re.compile("mode=recall"))


BLOCKED = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_without_storage_it_still_plays_and_says_so_once(player):
    player.page.add_init_script(BLOCKED)
    player.open("pairs=2&deal=1")
    expect(player.notice).to_contain_text("not being saved")
    player.button("Dismiss").click()
    player.finish()
    make_deck(player, "a,1\nb,2")
    expect(player.status).to_contain_text("could not be stored")
    play_newest(player, pool=2)
    player.finish()
    expect(player.notice).to_be_hidden()
    player.menu("Records")
    expect(player.dialog.get_by_role("option")).to_have_count(2)
