import base64
import json
import zlib

import pytest

from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from memory_match.rules.boards import PLAYABLE_PAIRS
from memory_match.storage.store import READ_AT_START
from tests.engine.drafts import PETS, PICTURE, draft, edit, numbered, own_titles, playing, save


@pytest.mark.parametrize(
    ("given", "code", "place"),
    [
        (draft([("a", "b"), ("", ""), ("c", " ")]), "row_half_filled", 3),
        (draft([("a", "b"), ("\u200b\u200e", "c")]), "row_half_filled", 2),
        (draft([("a", "b"), ({"text": "", "picture": PICTURE}, "c")]), "row_undescribed", 2),
        (draft([("a", "b"), ({"text": "x", "picture": "../x"}, "c")]), "row_picture_missing", 2),
        (draft([("a", "b" * 201)]), "row_text_too_long", 1),
        (draft([("a", "b")]), "deck_too_small", None),
        (draft([("a", "b"), ("a", "b")]), "deck_too_small", None),
        (draft([[{"text": t, "picture": PICTURE}] * 2 for t in "ab"]), "deck_too_small", None),
        (draft([("a", "b"), ("c", "a")]), "deck_no_fair_board", None),
        (draft([("café", "b"), (" cafe\u0301\u00a0", "d")]), "deck_all_alike", None),
        (draft([("ab", "c"), ("a\u00adb", "d")]), "deck_all_alike", None),
        (draft(numbered(10_001)), "deck_too_large", None),
        (draft(title=" "), "title_missing", None),
        (draft(languages=["en", '"><b>']), "language", None),
    ],
)
def test_an_invalid_deck_is_refused_by_row(device, given, code, place):
    tab = device.open()
    save(tab, given)
    assert (tab.refusal, tab.facts.get("place")) == (code, place)
    assert own_titles(tab) == []


def test_a_small_deck_plays_whole_in_two_languages_with_a_longer_pause(device):
    tab = playing(device, draft())
    tab.miss()
    assert tab.view["wait"] == 2200
    tab.tap(None)
    faces = [card["face"] for card in tab.finish().view["cards"]]
    assert {(face["text"], face["language"]) for face in faces} == {
        (text, language) for pair in PETS for text, language in zip(pair, ["en", "es"], strict=True)
    }


def test_shared_answers_never_meet_and_the_deck_offers_only_the_sizes_it_can_fill(device):
    tab = playing(
        device,
        draft(
            [("2 × 9", "18"), ("3 × 6", "18"), ("4 × 4", "16"), ("2 × 8", "16"), ("5 × 7", "35")]
        ),
    )
    assert (tab.view["pairs"], tab.view["deck"]["max_pairs"]) == (3, 3)
    met = set()
    for number in range(12):
        tab.ask("enter_deal", typed=str(number))
        faces = {card["face"]["text"] for card in tab.finish().view["cards"]}
        assert len(faces) == 6
        met |= faces
    assert len(met) == 8
    tab.go(tab.view["link"].replace("pairs=3", "pairs=4"))
    assert (tab.refusal, tab.view["pairs"], tab.warnings) == (None, 3, ["board_smaller"])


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
        assert (tab.view["ending"]["review"] is not None) == (mode in {"solo", "recall"})


def test_a_link_carries_the_deck_and_the_deal_to_another_device(device):
    tab = playing(device, draft([("<b>&", "كلب"), ("👩‍👩‍👧", "犬"), ("#=", '"\\')]))
    pupil = device.another().open(tab.view["link"])
    pupil.pool = 3
    assert pupil.finish().view["cards"] == tab.finish().view["cards"]
    assert pupil.view["deck"]["title"] == "Pets"
    pupil.go(tab.view["link"].replace("pairs=3", "pairs=4"))
    assert pupil.refusal == "deck_too_few"


def test_a_new_deal_takes_up_an_edit_made_in_another_tab(device):
    tab = playing(device, draft())
    edit(device.open(), tab.deck, PETS[:2], title="Fewer")
    assert tab.reloaded().undecided is None
    tab.ask("new_deal")
    assert (tab.view["deck"]["title"], tab.view["pairs"]) == ("Fewer", 2)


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


def test_a_card_of_endless_accents_is_measured_before_it_is_composed(device):
    # Composing this would take minutes.
    pairs = [["a" + "\u0301\u0316" * 450_000], ["b"]]
    content = json.dumps(
        {"format": 1, "title": "t", "languages": ["", ""], "pairs": pairs}, ensure_ascii=False
    )
    cards = base64.urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")
    assert device.open(f"cards={cards}").refusal == "row_text_too_long"


def test_an_oversized_or_cut_link_is_refused(device):
    assert device.open("cards=" + "A" * 100_000).refusal == "link_too_long"
    assert device.open(playing(device, draft()).view["link"][:-9]).refusal == "link_cards"


@pytest.mark.parametrize(
    ("rows", "moves"),
    [(PETS, 1), ([*PETS[:2], ("fish", "pescado")], 1), (PETS[::-1], 0), (PETS[:2], 0)],
    ids=["renamed", "a typo fixed", "reordered", "shortened"],
)
def test_an_edit_keeps_the_records_and_a_game_whose_pairs_have_not_moved(device, rows, moves):
    tab = playing(device, draft())
    tab.finish().ask("enter_deal", typed="1")
    tab.tap(0)
    edited = tab.ask("new_draft", deck=tab.deck) | {"rows": draft(rows)["rows"]}
    assert tab.ask("losses", draft=edited)["games"] == 1 - moves
    edit(tab, tab.deck, rows, title="New")
    for view in (tab.view, tab.reloaded().view, device.open().view):
        assert (view["deck"]["id"], view["deck"]["title"], view["moves"]) == (
            tab.deck,
            "New",
            moves,
        )
    (board,) = tab.ask("statistics")["boards"]
    assert (own_titles(tab), board["title"], tab.warnings) == (["New"], "New", [])


def test_two_tabs_that_edit_one_deck_both_keep_their_work(device):
    one = playing(device, draft())
    mine = one.ask("new_draft", deck=one.deck) | {"title": "Mine"}
    edit(device.open(), one.deck, title="Theirs")
    assert one.ask("save_deck", draft=mine, media={})["beside"]
    assert own_titles(one) == ["Mine", "Theirs"]


def test_saving_a_deck_removes_its_own_draft_and_no_other(device):
    tab = device.open()
    drafts = [draft(key=f"draft:{name}", title=name) for name in ("mine", "theirs")]
    device.storage |= {each["key"]: json.dumps(each) for each in drafts}
    save(tab, drafts[0])
    assert [each["title"] for each in tab.ask("list_decks")["drafts"]] == ["theirs"]


def test_a_deleted_deck_takes_its_games_off_the_list_and_leaves_its_name_on_its_records(device):
    tab = playing(device, draft())
    tab.finish().ask("new_deal")
    tab.tap(0)
    tab.ask("remove_deck", deck=tab.deck)
    tab.ask("follow_deck", deck=tab.deck)
    assert tab.reloaded().view["deck"]["id"] == device.open().view["deck"]["id"] == "shapes"
    elsewhere = device.another().open()
    elsewhere.ask("import_records", text=tab.ask("export_records"))
    for each in (tab, elsewhere):
        assert [board["title"] for board in each.ask("statistics")["boards"]] == ["Pets"]


def test_a_reload_does_not_bring_back_a_deck_deleted_in_another_tab(device):
    tab = playing(device, draft())
    device.open("deck=shapes").ask("remove_deck", deck=tab.deck)
    assert own_titles(tab.reloaded()) == []


def test_the_start_reads_no_deck_but_the_one_played_and_no_records(device):
    playing(device, draft()).finish()
    played = playing(device, draft(numbered(5)))
    assert [key for key in device.open().read if key not in READ_AT_START] == [
        f"cards:{played.deck}"
    ]


def test_a_picture_deck_travels_as_a_file_and_never_as_a_link(device):
    given = draft([({"text": "Gran", "picture": PICTURE}, "abuela"), *PETS])
    tab = playing(device, given)
    assert device.media[f"cards:{tab.deck}"] == [PICTURE]
    assert not tab.view["link_travels"]
    file = tab.ask("export_deck", deck=tab.deck)
    other = device.another().open()
    assert other.ask("read_deck_file", text=file["text"]) == file
    other.ask("import_deck", text=file["text"], media=[], resolution="replace")
    assert (other.refusal, own_titles(other)) == ("row_picture_missing", [])
    other.ask("import_deck", text=file["text"], media=[PICTURE], resolution="replace")
    assert other.ask("new_draft", deck=tab.deck)["rows"] == given["rows"]
    other.ask("read_deck_file", text=json.dumps({"format": 1}))
    assert other.refusal == "not_a_deck_file"
    other.ask("check_picture", name="huge.png", width=10_001, height=10_000)
    assert other.refusal == "picture_too_large"


@pytest.mark.parametrize(("spare", "refused"), [(0, False), (1, True)])
def test_export_and_import_have_one_limit(device, spare, refused):
    tab, size = device.open(), serialize.MAX_FILE_MEGABYTES * 10**6 + spare
    for action, args in (("check_deck_export", {}), ("check_deck_file", {"name": "a.json"})):
        tab.ask(action, size=size, **args)
        assert bool(tab.refusal) == refused


def test_a_deck_too_large_for_a_file_is_not_stored(device):
    tab = device.open()
    given = draft([({"text": "Gran", "picture": PICTURE}, "abuela"), *PETS])
    tab.ask("save_deck", draft=given, media={PICTURE: serialize.MAX_FILE_MEGABYTES * 750_000})
    assert (tab.refusal, own_titles(tab)) == ("deck_file_too_large", [])


def publish(device, pairs, name="fedcba9876543210"):
    deck = make_deck("Pets", [Row(1, Face(a), Face(b)) for a, b in pairs])
    device.site = {"decks": {name: serialize.to_text(deck)}, "home": name}
    return deck


def test_a_rebuilt_deck_keeps_its_links_and_records_and_says_once_that_a_game_has_ended(device):
    publish(device, PETS)
    tab = device.open("deal=1")
    tab.pool = 3
    assert tab.view["link"] == "pairs=3&deal=1&mode=solo&deck=fedcba9876543210"
    tab.finish().ask("new_deal")
    tab.tap(0)
    publish(device, numbered(3))
    tab = tab.reloaded()
    assert (tab.refusal, tab.view["moves"], tab.warnings) == (None, 0, ["games_outdated"])
    assert tab.reloaded().warnings == []
    assert [board["deck"] for board in tab.ask("statistics")["boards"]] == [tab.view["deck"]["id"]]


def test_a_link_names_its_deck_so_a_rebuild_with_another_does_not_change_it(device):
    tab = device.open("deal=1")
    tab.tap(0)
    deck = publish(device, PETS)
    again = tab.reloaded()
    assert (again.refusal, again.view["cards"]) == (None, tab.view["cards"])
    assert device.open(f"deck={deck.revision}").view["deck"]["title"] == "Pets"
