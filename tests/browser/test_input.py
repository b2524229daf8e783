"""One press does one thing."""

from functools import partial
from itertools import product

import pytest
from playwright.sync_api import expect

LINK = "pairs=8&deal=1"


@pytest.fixture
def waiting(player):
    """A game whose pause lasts until it is ended."""
    return player.open(LINK, pause="Until I tap")


def frozen(player, link=LINK):
    """Open a game whose timers run only when the test moves the clock."""
    player.page.clock.install(time=0)
    player.open(link)
    player.page.clock.pause_at(3600)
    return player.page.clock


def hold(player, key):
    for _ in range(5):
        player.page.keyboard.down(key)
    player.page.keyboard.up(key)


def test_a_press_ends_the_pause_and_does_nothing_else(waiting):
    presses = {
        "a click on a card": partial(waiting.flip, 9),
        "a touch on a card": waiting.cards.nth(9).tap,
        "a click beside the board": partial(waiting.page.mouse.click, 5, 300),
        "the hint button": waiting.button("Hint").click,
        "the continue button": waiting.end_pause,
    }
    for key in ("Enter", "Space", "h", "ArrowRight", "Escape"):
        presses[key] = partial(hold, waiting, key)
    for deal, (name, press) in enumerate(presses.items(), 2):
        waiting.follow(f"pairs=8&deal={deal}")
        waiting.miss()
        waiting.cards.nth(9).focus()
        press()
        assert (set(waiting.states), waiting.turns.inner_text()) == ({"down"}, "1"), name
        waiting.flip(5)
        expect(waiting.up, name).to_have_count(1)


def test_tab_modifiers_and_controls_keep_their_meaning_in_the_pause(waiting):
    waiting.miss()
    for key in ("Shift", "Control+c", "Alt", "F2", "Tab"):
        waiting.page.keyboard.press(key)
    expect(waiting.up).to_have_count(2)
    expect(waiting.button("Continue")).to_be_focused()
    waiting.button("New deal").press("Enter")
    expect(waiting.turns).to_have_text("0")
    assert waiting.link["deal"] != "1"


def double_tap(player, card):
    drum(player, player.cards.nth(card), taps=2)


def drum(player, target, taps):
    """Touches 150 ms apart by their own timestamps, however busy the machine is."""
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools = player.page.context.new_cdp_session(player.page)
    began = player.page.evaluate("Date.now()") / 1000
    for tap, (kind, held) in product(range(taps), [("Start", 0), ("End", 0.02)]):
        offset = 0.15 * tap + held
        points = [point] if kind == "Start" else []
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": began + offset}
        tools.send("Input.dispatchTouchEvent", event)


def double_click(player, card):
    player.cards.nth(card).dblclick()


def hold_enter(player, card):
    player.cards.nth(card).focus()
    hold(player, "Enter")


def test_a_double_press_or_a_held_key_on_the_second_card_keeps_the_pause(waiting):
    for press in (double_click, hold_enter, double_tap):
        waiting.button("Replay this deal").click()
        waiting.flip(0)
        press(waiting, 1)
        expect(waiting.up, press.__name__).to_have_count(2)


def test_a_double_press_on_the_last_card_presses_nothing_in_the_ending(player):
    player.page.set_viewport_size({"width": 390, "height": 540})
    player.open("pairs=12&deal=1&mode=gentle")
    boxes = [card.bounding_box() for card in player.cards.all()]
    player.finish()
    button = player.button("Play again").bounding_box()

    def is_under_the_button(box):
        x, y = box["x"] + box["width"] / 2 - button["x"], box["y"] + box["height"] / 2 - button["y"]
        return 0 < x < button["width"] and 0 < y < button["height"]

    last = next(n for n, box in enumerate(boxes) if is_under_the_button(box))
    for deal, double in (("2", double_click), ("3", double_tap)):
        player.follow(f"pairs=12&deal={deal}&mode=gentle")
        (partner,), *others = sorted(([c for c in p if c != last] for p in player.pairs), key=len)
        player.page.emulate_media(reduced_motion="reduce")
        player.flip(*(card for pair in others for card in pair), partner)
        # Only the ending needs its animation.
        player.page.emulate_media(reduced_motion="no-preference")
        double(player, last)
        expect(player.ending, double.__name__).to_be_visible()
        assert player.link["deal"] == deal


def test_a_double_tap_on_play_again_flips_nothing_in_the_new_game(player):
    player.open("pairs=2&deal=1").finish()
    player.button("Play again").hover()
    drum(player, player.button("Play again"), taps=2)
    expect(player.ending).to_be_hidden()
    assert set(player.states) == {"down"}


def test_a_miss_turns_back_by_itself_after_about_a_second(player):
    clock = frozen(player)
    player.miss()
    clock.run_for(1000)
    expect(player.up).to_have_count(2)
    clock.run_for(150)
    expect(player.up).to_have_count(0)


def test_a_timer_belongs_to_its_own_miss(player):
    clock = frozen(player)
    for between in ("Continue", "Replay this deal", "New deal"):
        player.miss()
        clock.run_for(900)
        player.button(between).click()
        player.miss()
        clock.run_for(900)
        assert player.states.count("up") == 2, between
        clock.run_for(300)
        assert player.states.count("up") == 0, between


def test_time_stands_still_behind_a_dialog(player):
    clock = frozen(player)
    player.miss()
    player.button("Menu").click()
    clock.run_for(5000)
    player.button("Close").click()
    assert player.states.count("up") == 2
    clock.run_for(1200)
    assert player.states.count("up") == 0


def test_the_computer_moves_at_a_pace_and_is_announced(player):
    clock = frozen(player, "pairs=18&deal=1&mode=computer&level=perfect")
    player.miss()
    clock.run_for(1200)
    expect(player.spoken).to_contain_text("The computer’s turn")
    clock.run_for(700)
    assert player.states.count("up") == 0
    clock.run_for(400)
    expect(player.spoken).to_contain_text("The computer turns over row")
    before = player.states
    assert before.count("up") == 1
    player.reload()
    assert player.states == before


def test_arrows_home_and_end_move_over_a_board_with_a_short_row(player):
    player.open("pairs=7&deal=1")
    player.cards.first.focus()
    route = "ArrowUp 0 End 2 ArrowDown 5 Home 3 ArrowLeft 2 Control+End 13 ArrowUp 10 ArrowRight 11"
    steps = [*route.split(), "ArrowDown", "13", "Control+Home", "0"]
    for key, card in zip(steps[::2], steps[1::2], strict=True):
        player.page.keyboard.press(key)
        expect(player.cards.nth(int(card))).to_be_focused()
        expect(player.page.locator("[data-card][tabindex='0']")).to_have_count(1)


def test_back_closes_a_dialog_on_a_phone_and_keeps_the_game(player):
    page = player.page
    player.open("deal=1").follow("deal=2")
    for button in ("Menu", "New game"):
        player.button(button).click()
        expect(player.dialog).to_be_visible()
        page.evaluate("history.back()")
        expect(player.dialog).to_have_count(0)
        assert player.link["deal"] == "2"

    player.button("Menu").click()
    page.keyboard.press("Escape")
    player.button("New deal").click()
    player.flip(0)
    latest = player.link
    player.reload()
    player.button("Menu").click()
    expect(player.dialog).to_be_visible()
    page.evaluate("history.back()")
    expect(player.dialog).to_have_count(0)
    assert (player.link, player.states[0]) == (latest, "up")

    player.button("Menu").click()
    page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    page.evaluate("history.back()")
    expect(page.locator("#deal-number")).to_have_text("1")
