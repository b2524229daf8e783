import re
from fractions import Fraction
from math import log

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible
from tests.reference import REFERENCE

PHONE = {"width": 320, "height": 568}
_FRACTIONS = """(cells) => cells.map(
  (cell) => [...cell.querySelectorAll("mn")].map((number) => number.textContent).join("/"))"""


@pytest.fixture
def odds(page, dist):
    page.goto((dist / "odds.html").as_uri())
    return page


def fractions(cells):
    return list(map(Fraction, cells.evaluate_all(_FRACTIONS)))


def mean_turns(pairs):
    return REFERENCE["mean_turns"][str(pairs)]["float"]


def numbers(page, name):
    """Open a chart's table, and read its rows."""
    page.locator(f"#{name}-numbers summary").click()
    return [row.split("\t") for row in page.locator(f"#{name}-numbers tbody tr").all_inner_texts()]


def test_it_opens_without_the_runtime_and_links_to_the_game(page, dist):
    scripts = []
    page.on("request", lambda request: request.url.endswith(".js") and scripts.append(request.url))
    page.goto((dist / "odds.html").as_uri())
    expect(page.locator(".averages b")).to_have_text(
        [f"{mean_turns(pairs):.2f}" for pairs in (8, 10, 15, 18)]
    )
    assert [url.rsplit("/")[-1].split("-")[0] for url in scripts] == ["odds"]
    expect(page.get_by_role("link", name="Back to the game")).to_have_attribute(
        "href", "index.html"
    )
    expect(page.get_by_role("link", name="Play see-through")).to_have_attribute(
        "href", "index.html#mode=recall"
    )


def test_two_pairs_are_worked_through(odds):
    def entries(name):
        return fractions(odds.locator(f"[data-matrix={name}] .entries mtd:not(.heading)"))

    transition = [list(map(Fraction, row)) for row in REFERENCE["chains"]["2"]["matrix"]]
    assert entries("P") == [entry for row in transition for entry in row]
    assert entries("Q") == [entry for row in transition[:-1] for entry in row[:-1]]
    assert entries("N")[:4] == [1, Fraction(2, 3), Fraction(2, 3), Fraction(1, 3)]
    assert fractions(odds.locator(".answer")) == [Fraction(8, 3)]


def test_the_table_has_the_exact_results(odds):
    expected = [Fraction(REFERENCE["mean_turns"][str(pairs)]["exact"]) for pairs in range(2, 12)]
    assert fractions(odds.locator(".exact math")) == expected
    decimals = odds.locator(".exact td:nth-child(3)")
    expect(decimals).to_have_text([f"{float(turns):.4f}" for turns in expected])


def test_the_chain_is_drawn_with_alpha_across_and_beta_up(odds):
    odds.locator("#chain-pairs").fill("18")
    expect(odds.get_by_role("option")).to_have_count(18**2 + 1)
    expect(odds.locator("#chain-state")).to_contain_text(f"{mean_turns(18):.2f} turns left")
    start, widest, end = (odds.locator(f"#state-{at}") for at in ("0-36", "18-18", "0-0"))
    assert start.bounding_box()["y"] < widest.bounding_box()["y"] < end.bounding_box()["y"]
    assert start.bounding_box()["x"] == end.bounding_box()["x"] < widest.bounding_box()["x"]
    colours = [dot.evaluate("(dot) => getComputedStyle(dot).fill") for dot in (start, widest, end)]
    assert colours[0] == colours[1] != colours[2]


@pytest.mark.parametrize("action", ["hover", "click", "tap"])
def test_pointing_at_a_state_shows_its_meaning_and_steps(odds, action):
    odds.locator("#chain-pairs").fill("3")
    getattr(odds.locator("#state-2-4"), action)()
    expect(odds.locator(".meaning")).to_have_text(
        "3 pairs on the table. You have seen just one card each of 2 pairs. "
        "1 pair is wholly unseen."
    )
    expect(odds.locator(".steps.out li")).to_have_text(
        [
            "(1, 3) First card matches memory 1/2 50%",
            "(2, 2) Two new cards match 1/6 16.7%",
            "(3, 2) Second card matches memory 1/3 33.3%",
        ]
    )
    expect(odds.locator(".steps.in li")).to_have_text(["(0, 6) Two new shapes 4/5 80%"])
    expect(odds.locator("#chain-chart .step")).to_have_text(["80%", "50%", "16.7%", "33.3%"])

    odds.locator("#chain-help").hover()
    kept = "State (0, 6)" if action == "hover" else "State (2, 4)"
    expect(odds.locator("#chain-state h3")).to_have_text(kept)


def test_the_keyboard_moves_between_states_and_follows_steps(odds):
    odds.locator("#chain-pairs").fill("3")
    chart, heading = odds.get_by_role("listbox"), odds.locator("#chain-state h3")
    for key, state in [
        ("End", "0-0"),
        ("ArrowDown", "0-0"),
        ("ArrowUp", "0-2"),
        ("Home", "0-6"),
        ("ArrowDown", "0-4"),
        ("ArrowRight", "2-4"),
    ]:
        chart.press(key)
        expect(chart).to_have_attribute("aria-activedescendant", f"state-{state}")
    odds.get_by_role("button", name="(3, 2)").press("Enter")
    expect(heading).to_have_text("State (3, 2)")
    expect(heading).to_be_focused()
    expect(odds.locator(".meaning")).to_contain_text("You know where both cards of one pair are.")


@pytest.mark.parametrize(
    ("roll", "turns", "tally"), [(0, 2, "2 turns, with 0 misses"), (0.9, 3, "3 turns, with 1 miss")]
)
def test_a_game_can_be_played_out_at_random(odds, roll, turns, tally):
    odds.evaluate("(roll) => { Math.random = () => roll; }", roll)
    odds.locator("#chain-pairs").fill("2")
    for _ in range(turns):
        odds.get_by_role("button", name="Play a turn").click()
    expect(odds.locator("#chain-news")).to_contain_text(f"{tally}. (0, 0)")
    expect(odds.locator(".trail")).to_have_count(turns)
    odds.get_by_role("button", name="Back to the start").click()
    expect(odds.locator("#chain-state h3")).to_have_text("State (0, 4)")
    expect(odds.locator(".trail")).to_have_count(0)


def test_the_chains_table_lists_every_step(odds):
    odds.locator("#chain-pairs").fill("2")
    rows = numbers(odds, "chain")
    assert rows[0] == ["(0, 4)", "2", "2.67", "1/3 to (0, 2)\n2/3 to (2, 2)"]
    assert [row[0] for row in rows[1:]] == ["(2, 2)", "(1, 1)", "(0, 2)", "(0, 0)"]


def test_the_distribution_shows_its_chances_and_mean(odds):
    odds.locator("#misses-pairs").fill("8")
    chances = [chance["float"] for chance in REFERENCE["miss_distributions"]["8"].values()]
    shown = [row[1] for row in numbers(odds, "misses")]
    assert shown == ["<0.01%", "<0.01%", *(f"{chance:.2%}" for chance in chances[2:])]
    chart, reading = odds.locator("#misses-chart"), odds.locator("#misses-reading")
    expect(chart).to_contain_text(f"mean {mean_turns(8) - 8:.2f}")
    three, four = (chart.locator(".bar").nth(misses).bounding_box() for misses in (3, 4))
    assert three["height"] / four["height"] == pytest.approx(chances[3] / chances[4], rel=0.01)

    chart.locator(".bar").nth(3).tap(force=True)
    expect(reading).to_contain_text(f"Exactly 3 misses: {chances[3]:.2%}")
    chart.press("ArrowRight")
    expect(reading).to_contain_text(f"At most 4 misses: {sum(chances[:5]):.2%}")


def test_only_the_last_count_is_certain_on_the_largest_board(odds):
    odds.locator("#misses-pairs").press("End")
    rows = numbers(odds, "misses")
    assert len(rows) >= 32
    assert [rows[0][1:], rows[-2][1:], rows[-1][1:]] == [
        ["<0.01%", "<0.01%"],
        ["<0.01%", ">99.99%"],
        ["<0.01%", "100%"],
    ]


def test_the_formula_is_set_against_the_exact_values(odds):
    exact, formula = mean_turns(24), (3 - 2 * log(2)) * 24 + 7 / 8 - 2 * log(2)
    figures = [f"{figure:.4f}" for figure in (exact, formula, formula - exact)]
    assert numbers(odds, "growth")[-1] == ["24", *figures]
    odds.locator("#growth-chart").press("End")
    expect(odds.locator("#growth-reading")).to_have_text(re.compile(".*".join(figures)))


def test_the_prize_starts_on_the_shops_game_and_answers_both_questions(odds):
    chance, needed = odds.locator("#prize-chance"), odds.locator("#prize-needed")
    verdict = odds.locator("#prize-verdict")
    expect(odds.locator("#prize > p")).to_contain_text("wins only 55% of the time")
    expect(chance).to_have_text("55.02%")
    expect(verdict).to_contain_text("8 pairs with at most 4 misses")
    for target, allowance in [(55, 4), (56, 5), (99, 6), (100, 7)]:
        odds.get_by_label("Chance you want to give").fill(str(target))
        expect(needed).to_contain_text(f"at least {target}%, allow {allowance} misses")

    odds.get_by_label("Misses allowed").fill("0")
    expect(chance).to_have_text("<0.01%")
    expect(verdict).to_contain_text("1 game in 2,027,025")
    odds.locator("#prize-chart .bar").nth(5).click(force=True)
    expect(chance).to_have_text("96.11%")

    odds.locator("#prize-pairs").fill("3")
    expect(verdict).to_contain_text("3 pairs with at most 2 misses")
    assert numbers(odds, "prize") == [["0", "6.67%"], ["1", "60.00%"], ["2", "100%"]]


@pytest.mark.parametrize(("scheme", "viewport"), [("light", None), ("dark", PHONE)])
def test_it_is_accessible_and_fits_the_screen(odds, scheme, viewport):
    odds.emulate_media(color_scheme=scheme)
    if viewport:
        odds.set_viewport_size(viewport)
    odds.locator("#state-3-7").click()
    for summary in odds.locator("summary").all():
        summary.click()
    assert odds.evaluate("document.documentElement.scrollWidth") == odds.viewport_size["width"]
    assert_accessible(odds)
