import base64
import json
import zlib

import pytest

from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from memory_match.rules.boards import PLAYABLE_PAIRS

PETS = [("dog", "perro"), ("cat", "gato"), ("fish", "pez")]
PICTURE = "0123456789abcdef"


def draft(rows=PETS, **changes):
    cells = [
        [c if isinstance(c, dict) else {"text": c, "picture": ""} for c in row] for row in rows
    ]
    return {"title": "Pets", "languages": ["en", "es"], "twins": False, "rows": cells} | changes


def numbered(count):
    return [(f"q{number}", f"a{number}") for number in range(count)]


def playing(device, given):
    tab = device.open()
    tab.key = tab.ask("save_deck", draft=given)
    tab.ask("play_deck", key=tab.key)
    tab.pool = len(given["rows"])
    return tab


@pytest.mark.parametrize(
    ("given", "code", "place"),
    [
        (draft([("a", "b"), ("", ""), ("c", " ")]), "row_half_filled", 3),
        (draft([("a", "b"), ("\u200b\u200e", "c")]), "row_half_filled", 2),
        (draft([("a", "b"), ("c", "a")]), "row_same_face", 2),
        (draft([("café", "b"), (" cafe\u0301\u00a0", "d")]), "row_same_face", 2),
        (draft([("ab", "c"), ("a\u00adb", "d")]), "row_same_face", 2),
        (draft([[{"text": t, "picture": PICTURE}] * 2 for t in "ab"]), "row_same_face", 2),
        (draft([("a", "b"), ({"text": "", "picture": PICTURE}, "c")]), "row_undescribed", 2),
        (draft([("a", "b"), ({"text": "x", "picture": "../x"}, "c")]), "row_picture_missing", 2),
        (draft([("a", "b" * 201)]), "row_text_too_long", 1),
        (draft([("a", "b")]), "deck_too_small", None),
        (draft(numbered(1001)), "deck_too_large", None),
        (draft(title=" "), "title_missing", None),
        (draft(languages=["en", '"><b>']), "language", None),
    ],
)
def test_an_invalid_deck_is_refused_by_row(device, given, code, place):
    tab = device.open()
    tab.ask("save_deck", draft=given)
    assert (tab.refusal, tab.facts.get("place")) == (code, place)
    assert [deck["id"] for deck in tab.ask("list_decks")] == ["shapes"]


def test_a_small_deck_plays_whole_in_two_languages_with_a_longer_pause(device):
    tab = playing(device, draft())
    tab.miss()
    assert tab.view["wait"] == 2200
    tab.tap(None)
    faces = [card["face"] for card in tab.finish().view["cards"]]
    assert {(face["text"], face["language"]) for face in faces} == {
        (text, language) for pair in PETS for text, language in zip(pair, ["en", "es"], strict=True)
    }


def test_a_large_deck_gives_a_selection_by_deal_number(device):
    tab = playing(device, draft(numbered(1000)))
    chosen = []
    for typed in ("1", "2", "1"):
        tab.ask("enter_deal", typed=typed)
        chosen.append({card["face"]["text"] for card in tab.finish().view["cards"]})
    assert len(chosen[0]) == 24
    assert chosen[0] == chosen[2] != chosen[1]


@pytest.mark.parametrize("mode", ["solo", "two", "recall", "computer&level=perfect"])
def test_every_size_plays_in_every_mode(device, mode):
    tab = device.open()
    for pairs in PLAYABLE_PAIRS:
        tab.go(f"pairs={pairs}&mode={mode}")
        while tab.view["phase"] != "over":
            down = [pair for pair in tab.pairs if tab.states[pair[0]] == "down"]
            tab.tap(None) if tab.view["locked"] else tab.tap(*down[0])
        assert sum(tab.view["points"]) == pairs
        assert (tab.view["result"]["review"] is not None) == (mode in {"solo", "recall"})


def test_a_link_carries_the_deck_and_the_deal_to_another_device(device):
    tab = playing(device, draft([("<b>&", "كلب"), ("👩‍👩‍👧", "犬"), ("#=", '"\\')]))
    pupil = device.another().open(tab.ask("deck_link", key=tab.key))
    pupil.pool = 3
    assert pupil.finish().view["cards"] == tab.finish().view["cards"]
    assert pupil.view["deck"]["title"] == "Pets"
    pupil.go(tab.view["link"].replace("pairs=3", "pairs=4"))
    assert pupil.refusal == "deck_too_few"


def test_sending_a_link_twice_gives_the_deal_that_the_sender_has(device):
    tab = device.open()
    key = tab.ask("save_deck", draft=draft())
    assert tab.ask("deck_link", key=key) == tab.ask("deck_link", key=key) == tab.view["link"]


def test_a_link_never_overwrites_a_stored_deck(device):
    mine = playing(device, draft())
    before = device.storage[mine.key]
    for theirs in (draft(title="Theirs"), draft(numbered(3))):
        mine.go(playing(device.another(), theirs).view["link"])
    assert device.storage[mine.key] == before
    assert [deck["title"] for deck in mine.ask("list_decks") if deck["own"]] == ["Pets", "Pets"]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b" " * 3_000_000, "link_cards"),
        (b'{"format":2}', "link_newer"),
        (b"\xff", "link_cards"),
        (b'[{"]":' * 100_000, "link_cards"),
    ],
    ids=["a bomb", "newer", "not text", "nested"],
)
def test_a_bad_deck_in_a_link_is_refused(device, content, code):
    cards = base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    assert device.open(f"cards={cards}").refusal == code


def test_an_oversized_or_cut_link_is_refused(device):
    assert device.open("cards=" + "A" * 100_000).refusal == "link_too_long"
    assert device.open(playing(device, draft()).view["link"][:-9]).refusal == "link_cards"


def test_a_changed_deck_has_its_own_saves_and_records_but_a_renamed_one_keeps_them(device):
    tab = playing(device, draft())
    tab.finish().ask("enter_deal", typed="1")
    tab.tap(0)
    for given, moves in ((draft([*PETS[:2], ("fish", "pescado")]), 0), (draft(title="New"), 1)):
        other = playing(device, given)
        other.ask("enter_deal", typed="1")
        assert other.view["moves"] == moves
        other.finish()
    assert sorted(board["games"] for board in tab.ask("statistics")["boards"]) == [1, 2]


def test_a_deleted_deck_takes_its_games_off_the_list(device):
    tab = playing(device, draft())
    tab.tap(0)
    deck_id = tab.view["deck"]["id"]
    assert tab.ask("remove_deck", key=tab.key) == deck_id
    assert tab.reloaded().view["deck"]["id"] == device.open().view["deck"]["id"] == "shapes"


@pytest.mark.parametrize(("edited", "moves"), [(draft(title="New"), 1), (draft(PETS[:2]), 0)])
def test_an_edited_deck_takes_the_place_of_the_one_on_screen(device, edited, moves):
    tab = playing(device, draft())
    tab.tap(0)
    tab.ask("remove_deck", key=tab.key, successor=tab.ask("save_deck", draft=edited))
    tab = tab.reloaded()
    assert (tab.view["deck"]["title"], tab.view["moves"]) == (edited["title"], moves)
    assert len(tab.ask("list_decks")) == 2


def test_a_reload_does_not_bring_back_a_deck_deleted_in_another_tab(device):
    tab = playing(device, draft())
    device.open("deck=shapes").ask("remove_deck", key=tab.key)
    assert [deck["id"] for deck in tab.reloaded().ask("list_decks")] == ["shapes"]


def test_a_picture_deck_travels_as_a_file(device):
    data = "data:image/png;base64,AAAA"
    tab = device.open()
    picture = tab.ask("name_picture", data=data)
    given = draft([({"text": "Gran", "picture": picture}, "abuela"), *PETS])
    key = tab.ask("save_deck", draft=given)
    assert (tab.ask("deck_link", key=key), tab.ask("read_deck", key=key)) == (None, given)
    file = tab.ask("export_deck", key=key, pictures={picture: data})
    assert tab.ask("read_deck_file", text=file) == {"draft": given, "pictures": {picture: data}}
    tab.ask("read_deck_file", text=file.replace(data, "https://example.org/a.png"))
    assert tab.refusal == "row_picture_missing"
    tab.ask("read_deck_file", text=json.dumps({"format": 1}))
    assert tab.refusal == "not_a_deck_file"
    tab.ask("check_picture", name="huge.png", width=10_001, height=10_000)
    assert tab.refusal == "picture_too_large"


@pytest.mark.parametrize(
    "text",
    [
        "English\tSpanish\r\ndog\tperro\r\ncat\tgato\r\n",
        '\ufeff"dog"; "perro";;\n\n"cat";"gato";;',
        "Pets\ndog - perro\ncat - gato",
        "#separator:tab\n#html:false\ndog\tperro\ncat\tgato",
    ],
)
def test_pasted_lists(device, text):
    pasted = device.open().ask("add_pasted", draft=draft([("", "")]), text=text, header=None)
    assert pasted["draft"]["rows"] == draft(PETS[:2])["rows"]


def test_twins_added_to_unlike_pairs_get_two_cells(device):
    pasted = device.open().ask("add_pasted", draft=draft(), text="owl\nhen", header=None)
    assert pasted["draft"] == draft([*PETS, ("owl", "owl"), ("hen", "hen")])


def test_a_site_built_with_a_deck_opens_on_it_and_never_resumes_onto_a_changed_one(device):
    def publish(pairs):
        deck = make_deck("Pets", [Row(1, Face(a), Face(b)) for a, b in pairs])
        device.site = {"decks": [serialize.to_fields(deck)], "home": deck.id}

    publish(PETS)
    tab = device.open("deal=1")
    tab.tap(0)
    assert (tab.view["deck"]["title"], tab.view["link"]) == ("Pets", "pairs=3&deal=1&mode=solo")
    assert device.open("deck=shapes&deal=1").view["link"].endswith("&deck=shapes")
    publish(numbered(3))
    assert tab.reloaded().view["moves"] == 0
