from random import Random

import pytest

from memory_match.rules.modes import MODES
from tests.engine.drafts import PETS, PICTURE, draft, numbered, save

SITE = "https://school.example/game/#"


def link(tab, deck, **choices):
    address = tab.ask("hand_out", deck=deck, site=SITE, **choices)["link"]["address"]
    return address.removeprefix(SITE)


def noise(count):
    random = Random(1)
    return [(random.randbytes(8).hex(), random.randbytes(8).hex()) for _ in range(count)]


def test_a_link_is_solo_and_always_the_same_and_leaves_the_game_alone(device):
    tab = device.open("mode=two&pairs=10")
    tab.tap(0)
    deck = save(tab, draft())
    before = tab.view, dict(device.storage)
    given = link(tab, deck)
    assert (tab.view, device.storage) == before
    assert link(device.open(), deck) == given
    view = device.another().open(given).view
    assert (view["mode"]["name"], view["pairs"], view["deck"]["title"]) == ("solo", 3, "Pets")
    assert view["deal"] == tab.ask("hand_out", deck=deck, site=SITE)["deal"]


def test_a_link_opens_what_was_chosen(device):
    tab = device.open()
    for mode, traits in MODES.items():
        tab.go(link(tab, "shapes", mode=mode, level="easy", pairs=5, typed_deal="#1,234"))
        assert tab.view["mode"]["name"] == mode
        if not traits.learn:
            assert (tab.view["pairs"], tab.view["deal"]) == (5, 1234)
            assert bool(tab.view["level"] == "easy") == traits.has_computer
    assert link(tab, "shapes", mode="learn") == "mode=learn&deck=shapes"
    assert "&teams=5&" in link(tab, "shapes", mode="teams", teams=5)
    assert link(tab, "shapes", same_deal=False) == "pairs=8&mode=solo&deck=shapes"
    assert link(tab, save(tab, draft()), pairs=18).startswith("pairs=3&")
    zipped = tab.ask("hand_out", deck="shapes", site=SITE, mode="teams", lang="fr", same_deal=False)
    assert zipped["package"] == "pairs=8&mode=teams&teams=2&lang=fr"
    tab.ask("hand_out", deck="shapes", site=SITE, typed_deal="soon")
    assert tab.refusal == "deal_number"


@pytest.mark.parametrize(
    ("length", "fits_chat", "qr"),
    [
        (858, True, "clear"),
        (859, True, "dense"),
        (2000, True, "dense"),
        (2001, False, "dense"),
        (2953, False, "dense"),
        (2954, False, "too_long"),
    ],
)
def test_the_whole_address_decides_where_a_link_fits(device, length, fits_chat, qr):
    tab = device.open()
    site = SITE.rjust(length - len(link(tab, "shapes")), "x")
    given = tab.ask("hand_out", deck="shapes", site=site)["link"]
    assert (len(given["address"]), given["fits_chat"], given["qr"]) == (length, fits_chat, qr)


@pytest.mark.parametrize(
    ("rows", "site", "obstacle"),
    [
        (PETS, "", "disk"),
        ([({"text": "Gran", "picture": PICTURE}, "abuela"), *PETS], SITE, "media"),
        (noise(400), SITE, "length"),
    ],
)
def test_the_sheet_says_why_there_is_no_link(device, rows, site, obstacle):
    tab = device.open()
    sheet = tab.ask("hand_out", deck=save(tab, draft(rows)), site=site)
    assert (sheet["link"], sheet["obstacle"], sheet["own"]) == (None, obstacle, True)


def test_every_pair_is_printed_up_to_a_limit(device):
    tab = device.open()
    cards = tab.ask("paper_cards", deck=save(tab, draft(numbered(200))))
    assert [(first["text"], second["text"]) for first, second in cards["pairs"]] == numbered(200)
    tab.ask("paper_cards", deck=save(tab, draft(numbered(201))))
    assert (tab.refusal, tab.facts) == ("too_many_to_print", {"max": 200})
