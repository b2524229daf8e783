import re

from playwright.sync_api import expect

from memory_match.decks.shapes import SHAPE_NAMES
from tests.reference import REFERENCE


def test_a_whole_solo_game_on_the_board_that_cpython_deals(player):
    pairs, deal = 18, 2**32 - 1
    player.open(f"pairs={pairs}&deal={deal}", pause="Until I tap")
    player.miss()
    player.end_pause()
    player.finish()
    faces = player.cards.evaluate_all("cards => cards.map((card) => card.dataset.face)")
    assert faces == [SHAPE_NAMES[pair] for pair in player.board]
    par = REFERENCE["mean_turns"][str(pairs)]["float"]
    expect(player.page.locator("#par")).to_have_text(str(round(par)))
    expect(player.page.locator("[data-stars='3']")).to_have_accessible_name("3 stars of three")
    expect(player.ending).to_contain_text("You found all 18 pairs in 19 turns.")
    player.button("Review").click()
    expect(player.dialog).to_contain_text(f"{pairs + 1} turns. Perfect recall averages {par:.1f};")
    player.page.keyboard.press("Escape")
    player.button("Play again").click()
    expect(player.ending).to_be_hidden()
    assert set(player.states) == {"down"}
    assert player.link["deal"] != str(deal)
    expect(player.page.locator("#open-deal")).to_have_text(f"Deal #{player.link['deal']}")


def test_only_the_stars_that_were_earned_are_filled(player):
    player.open("pairs=4&deal=1")
    for hints, filled in (
        (0, [True, True, True]),
        (1, [True, True, False]),
        (2, [True] + [False] * 2),
    ):
        for pair in player.pairs[:hints]:
            player.flip(pair[0])
            player.page.keyboard.press("h")
            player.flip(pair[1])
        player.finish()
        stars = player.page.locator("[data-stars] use")
        assert (
            stars.evaluate_all("all => all.map((s) => getComputedStyle(s).fill != 'none')")
            == filled
        )
        player.button("Replay this deal").click()


def test_a_whole_game_by_keyboard_and_by_ear(player):
    player.open("pairs=2&deal=3", pause="Until I tap")
    press = player.page.keyboard.press
    while not player.cards.first.evaluate("card => card === document.activeElement"):
        press("Tab")
    expect(player.cards.first).to_have_accessible_name("Row 1, column 1, face down")
    for keys, heard in (
        (["Enter"], "cloud."),
        (["ArrowRight", "Space"], "lightning. No match. 1 turn, 0 of 2 pairs found."),
        (["x"], "Cards turned back."),
        (["h"], "Row 2, column 1: lightning. Hint: its partner is at row 1, column 2."),
        (["h"], "Hint: its partner is at row 1, column 2."),
        (["Enter"], "lightning. A pair! 3 turns, 1 of 2 pairs found."),
        (["Home", "Enter", "Control+End", "Enter"], "cloud. A pair! 4 turns, 2 of 2 pairs found."),
    ):
        for key in keys:
            press(key)
        expect(player.spoken).to_have_text(heard)
    expect(player.page.locator("#ending-title")).to_be_focused()
    expect(player.ending).to_contain_text("1 hint")
    press("Shift+Tab")
    expect(player.cards.last).to_be_focused()
    expect(player.cards.last).to_have_accessible_name("Row 2, column 2, matched, cloud")


def test_a_whole_two_player_game(player):
    player.open(pause="Until I tap")
    current = player.page.locator(".seat[aria-current]")
    for kept, verdict in ((3, "It’s a tie!"), (2, "Player 2 wins!"), (4, "Player 1 wins!")):
        player.follow(f"pairs=6&deal={kept}&mode=two")
        player.flip(*(card for pair in player.pairs[:kept] for card in pair))
        player.miss()
        expect(current).to_have_text(f"Player 1: {kept}")
        expect(player.button("Hint")).to_be_hidden()
        player.end_pause()
        expect(current).to_have_text("Player 2: 0")
        player.finish()
        expect(player.ending).to_contain_text(verdict)
        scores = f"Player 1: {kept} pairs. Player 2: {6 - kept} pairs."
        expect(player.ending).to_contain_text(scores)


def test_nothing_in_the_dom_gives_away_a_face_down_card(player):
    def document(deal):
        player.follow(f"pairs=8&deal={deal}")
        player.miss()
        player.end_pause()
        html = player.page.evaluate("document.body.outerHTML")
        return re.sub(rf"{deal}|game%3D\d+", "N", html)

    player.open(pause="Until I tap")
    player.button("Menu").click()
    player.page.keyboard.press("Escape")
    assert document(1111112) == document(2222223)


def test_typing_a_deal_keeps_the_address_true(player):
    player.open("pairs=15&mode=two")
    player.button(re.compile("^Deal #")).click()
    field = player.dialog.get_by_label("Deal number")
    before = player.link
    field.fill("1.5")
    field.press("Enter")
    expect(player.dialog).to_contain_text("“1.5” is not a deal number")
    assert player.link == before
    field.fill("#12,345")
    field.press("Enter")
    assert player.link == {"pairs": "15", "deal": "12345", "mode": "two", "deck": "shapes"}
    expect(player.cards).to_have_count(30)


def test_replay_deals_the_same_board_and_is_marked(player):
    player.open("pairs=3&deal=9")
    player.flip(*player.pairs[0])
    face = player.cards.first.get_attribute("data-face")
    player.button("Replay this deal").click()
    expect(player.turns).to_have_text("0")
    expect(player.page.locator("#game-mark")).to_have_text("Replay")
    player.finish()
    expect(player.cards.first).to_have_attribute("data-face", face)
    expect(player.ending).to_contain_text("Replay")


def test_a_bad_link_gets_a_message_and_leaves_the_game(player):
    player.open("pairs=8&deal=1")
    player.flip(0)
    for link, message in (
        ("pairs=99", "“99” pairs"),
        ("deal=-1", "not a deal number"),
        ("mode=<img src=x>", "“<img src=x>”"),
        ("%", "ignored what we don’t know"),
    ):
        player.follow(link)
        expect(player.notice).to_contain_text(message)
        assert (player.link["deal"], player.states[0]) == ("1", "up")
    player.open("deal=4294967296")
    expect(player.notice).to_contain_text("from 0 to 4,294,967,295")
    assert (player.link["deal"], player.states[0]) == ("1", "up")
    player.button("New deal").click()
    expect(player.notice).to_be_hidden()


def test_see_through_mode(player):
    player.open("pairs=2&deal=3&mode=recall", pause="Until I tap")
    scores = player.page.locator(".scores")
    expect(scores).to_contain_text("(α, β) = (0, 4) 2.7 turns to go")
    for _ in range(2):
        player.button("Best move").click()
    expect(player.page.locator("#note")).to_contain_text("another new card was best")
    player.end_pause()
    expect(scores).to_contain_text("(α, β) = (2, 2) 2.0 turns to go")
    expect(player.page.locator("[data-card][data-state=down][data-face]")).to_have_count(2)
    for _ in range(4):
        player.button("Best move").click()
    expect(player.ending).to_contain_text("See-through")


def test_the_policy_stops_requests_to_anywhere_else(new_context, dist):
    page = new_context(errors_expected=True).new_page()
    page.goto((dist / "index.html").as_uri())
    blocked = page.evaluate("""() => new Promise((done) => {
      addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
      fetch("http://127.0.0.1:9/").catch(() => {});
    })""")
    assert blocked == "connect-src"
