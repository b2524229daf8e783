import pytest

from memory_match.storage.saves import MAX_FINISHED, MAX_UNFINISHED


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("0", 0),
        ("007", 7),
        (" # 12 345 ", 12345),
        ("1,234,567", 1234567),
        ("1.234.567", 1234567),
        ("1’234", 1234),
        ("1\u202f234", 1234),
        ("12,34,567", 1234567),
        ("１２３", 123),
        ("4,294,967,295", 2**32 - 1),
    ],
)
def test_numbers_as_people_type_them(device, typed, number):
    tab = device.open("pairs=10&mode=two")
    tab.ask("enter_deal", typed=typed)
    assert tab.view["link"] == f"pairs=10&deal={number}&mode=two&deck=shapes"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "#",
        "-1",
        "+1",
        "1.5",
        "12,34",
        "1,234.567",
        "1e3",
        "0x10",
        "²",
        "4294967296",
        "9" * 9999,
    ],
    ids=lambda typed: typed[:12],
)
def test_anything_else_leaves_the_game_as_it_was(device, typed):
    tab = device.open("deal=1")
    tab.tap(0)
    before = tab.view
    tab.ask("enter_deal", typed=typed)
    assert (tab.refusal, tab.view) == (
        "deal_number" if typed.strip("#") else "deal_missing",
        before,
    )


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("pairs=1", "link_pairs"),
        ("pairs=25", "link_pairs"),
        ("pairs=", "link_pairs"),
        ("deal=x", "deal_number"),
        ("mode=three", "link_mode"),
        ("mode=computer&level=god", "link_level"),
        ("deal=1&deal=2", "link_repeated"),
        ("deck=nowhere", "deck_missing"),
        ("cards=", "link_cards"),
        ("cards=é", "link_cards"),
        ("cards=AAAA", "link_cards"),
    ],
)
def test_a_bad_link_is_refused_and_there_is_still_a_game(device, link, code):
    tab = device.open("deal=1")
    tab.tap(0)
    before = tab.view
    tab.go(link)
    assert (tab.refusal, tab.view) == (code, before)
    fresh = device.open(link)
    assert (fresh.refusal, fresh.view) == (code, before)


def test_an_unknown_part_is_named_and_the_rest_of_the_link_opens(device):
    tab = device.open("pairs=10&deal=7&fbclid=x&pair=3")
    assert (tab.refusal, tab.warnings) == (None, ["link_ignored"])
    assert (tab.view["pairs"], tab.view["deal"]) == (10, 7)
    tab.go("nonsense")
    assert (tab.view["deal"], tab.warnings) == (7, ["link_ignored"] * 2)


def test_a_links_missing_parts_do_not_depend_on_the_device(device):
    device.open("pairs=18&mode=two")
    assert device.open("deal=5").view["link"] == "pairs=8&deal=5&mode=solo&deck=shapes"


def test_a_bare_address_resumes_the_latest_unfinished_game(device):
    device.open("deal=1").tap(0)
    device.open("pairs=10&deal=2").tap(3)
    device.time -= 10**9
    device.open("pairs=15&deal=3&mode=two").tap(4)
    device.open("deal=4").finish()
    assert device.open("deal=5").launch == "pairs=15&mode=two&deck=shapes"
    tab = device.open()
    assert (tab.view["deal"], tab.states[4]) == (3, "up")
    assert [game["deal"] for game in tab.ask("unfinished_games")] == [2, 1]


def test_a_bare_address_otherwise_deals_the_last_kind_of_game(device):
    device.open("pairs=10&deal=4&mode=recall").finish()
    view = device.open().view
    assert (view["pairs"], view["mode"]["name"], view["moves"]) == (10, "recall", 0)
    assert view["deal"] != 4


def test_a_finished_game_reloads_as_its_ending_but_links_as_a_replay(device):
    tab = device.open("deal=1").finish(misses=1)
    assert not tab.view["replay"]
    assert tab.reloaded().view == tab.view
    again = device.open("deal=1")
    assert (again.view["moves"], again.view["replay"]) == (0, True)


def test_a_replay_never_replaces_a_result(device):
    tab = device.open("deal=1").finish(misses=1)
    ending = tab.view
    device.open("deal=1").finish()
    tab.ask("refresh")
    assert tab.view == tab.reloaded().view == ending
    assert device.open(f"{ending['link']}&game={ending['id']}").view == ending


def test_a_replay_sets_the_game_aside_and_can_be_undone_even_after_a_reload(device):
    tab = device.open("deal=1")
    tab.tap(*tab.pairs[0])
    before = tab.view
    tab.ask("replay")
    tab.ask("replay")
    tab = tab.reloaded()
    assert (tab.view["moves"], tab.view["can_undo_replay"]) == (0, True)
    tab.ask("undo_replay")
    assert tab.view == before
    tab.ask("replay")
    tab.tap(0)
    (set_aside,) = tab.ask("unfinished_games")
    assert (tab.view["can_undo_replay"], set_aside["found"]) == (False, 1)
    tab.ask("resume", game=set_aside["id"])
    assert tab.view["cards"] == before["cards"]


def test_computer_deals_that_nobody_touched_are_not_unfinished_games(device):
    tab = device.open("pairs=18&deal=1&mode=computer&level=easy")
    tab.tap(0)
    for _ in range(MAX_UNFINISHED + 1):
        tab.ask("new_deal")
        assert tab.view["seat"] == 1
        while tab.view["locked"]:
            tab.tap(None)
    assert [game["deal"] for game in tab.ask("unfinished_games")] == [1]
    assert device.open().view["deal"] == 1


@pytest.mark.parametrize("look", ["replay", "other mode"])
def test_no_second_look_at_a_deal_is_free(device, look):
    tab = device.open("deal=1&mode=recall")
    tab.ask("replay")
    assert not tab.view["replay"]
    tab.tap(0)
    tab.ask("replay") if look == "replay" else tab.go("deal=1")
    assert tab.reloaded().finish().view["replay"]


def test_a_look_in_another_mode_marks_the_game_under_way(device):
    device.open("deal=1").tap(0)
    device.open("deal=2").tap(0)
    device.open("deal=1&mode=recall").tap(0)
    assert [device.open(f"deal={deal}").view["replay"] for deal in (1, 2)] == [True, False]


def test_old_games_leave_the_start_but_no_unfinished_one_is_lost(device):
    tab = device.open()
    for number in range(MAX_UNFINISHED + 5):
        tab.go(f"pairs=2&deal={number}")
        tab.tap(0)
    for _ in range(MAX_FINISHED + 5):
        tab.ask("new_deal")
        tab.finish()
    tab.ask("new_deal")
    assert len(device.keys("game")) == MAX_UNFINISHED + MAX_FINISHED + 2
    tab = device.open("deal=1")
    assert len(tab.ask("unfinished_games", limit=99, older=False)) == MAX_UNFINISHED
    assert len(tab.ask("unfinished_games")) == MAX_UNFINISHED
    games = tab.ask("unfinished_games", limit=99)
    assert [game["deal"] for game in games] == list(range(MAX_UNFINISHED + 4, -1, -1))

    tab.ask("resume", game=games[-1]["id"])
    assert (tab.view["deal"], tab.view["moves"]) == (0, 1)
    tab.finish().ask("enter_deal", typed="1")
    assert tab.view["moves"] == 1
    tab.finish().go("pairs=2&deal=2")
    assert tab.view["moves"] == 1
    tab.finish().ask("clear_records")
    assert len(tab.ask("unfinished_games", limit=99)) == MAX_UNFINISHED + 2
    assert device.keys("result") == []


def test_seen_deals_are_merged_without_forgetting_any(device):
    tab = device.open()
    for number in range(25):
        tab.go(f"pairs=2&deal={number}")
        tab.ask("prepare")
        tab.tap(0)
    assert len(device.keys("seen")) < 10
    for number in range(26):
        tab.go(f"pairs=2&deal={number}&mode=two")
        assert tab.view["replay"] == (number < 25)


def test_only_a_fresh_board_offers_the_game_that_was_left(device):
    left = device.open("deal=1")
    assert left.ask("game_to_offer") is None
    left.tap(0)
    assert device.open("deal=3&mode=gentle").ask("game_to_offer") is None
    fresh = device.open("deal=2")
    assert fresh.ask("game_to_offer") == {"id": left.view["id"]}
    fresh.tap(0)
    assert fresh.ask("game_to_offer") is None
