GENTLE = "pairs=3&deal=1&mode=gentle"


def showing(tab):
    return sum(card["face"] is not None for card in tab.view["cards"])


def test_nothing_is_reviewed_or_recorded(device):
    tab = device.open(GENTLE)
    tab.ask("hint")
    assert showing(tab) == 0
    assert tab.finish(misses=1).view["ending"]["review"] is None
    assert device.keys("records") == []


def test_a_peek_shows_every_card_until_a_tap_or_its_timer_and_flips_none(device):
    tab = device.open(GENTLE)
    tab.ask("change_settings", changes={"gentle_cards": "peek"})
    assert (showing(tab), tab.view["locked"], tab.view["wait"]) == (6, True, 4300)
    tab.tap(0)
    assert (showing(tab), tab.outcomes) == (0, [("turned_back", *range(6))])
    tab.ask("new_deal")
    assert showing(tab) == 6
    tab.ask("tick", ticket=tab.view["ticket"])
    tab.tap(0)
    assert showing(tab) == showing(tab.reloaded()) == 1
    assert not tab.view["replay"]


def test_a_move_in_another_tab_ends_the_peek(device):
    tab = device.open(GENTLE)
    tab.ask("change_settings", changes={"gentle_cards": "peek"})
    device.open(GENTLE).tap(None, 0)
    tab.ask("refresh")
    assert (showing(tab), tab.view["locked"]) == (1, False)


def test_open_cards_show_in_no_other_mode_and_count_as_seen(device):
    tab = device.open(GENTLE)
    tab.ask("change_settings", changes={"gentle_cards": "open"})
    assert (showing(tab), tab.view["locked"]) == (6, False)
    tab.go("pairs=3&deal=1")
    assert (showing(tab), tab.view["replay"], tab.view["gentle"]) == (0, True, None)


def test_the_lock_outlasts_a_reload(device):
    tab = device.open(GENTLE)
    tab.ask("change_settings", changes={"controls_locked": True})
    assert tab.reloaded().view["gentle"]["controls_locked"]
    assert tab.launch.endswith("&locked=1")
    tab.ask("change_settings", changes={"controls_locked": False})
    assert "locked" not in tab.launch


def test_while_it_is_locked_neither_a_bare_address_nor_going_back_opens_another_game(device):
    parents = device.open("pairs=18&deal=5")
    parents.tap(0)
    tab = device.open(GENTLE)
    tab.ask("change_settings", changes={"controls_locked": True})
    tab.finish().go(parents.view["link"], parents.view["id"])
    assert tab.view["gentle"]["controls_locked"]
    assert parents.reloaded().launch == "pairs=3&mode=gentle&deck=shapes&locked=1"
    for link in ("", "deal=wrong"):
        again = device.open(link)
        assert (again.view["pairs"], again.view["gentle"]["controls_locked"]) == (3, True)
    again.ask("change_settings", changes={"controls_locked": False})
    assert device.open().view["id"] == parents.view["id"]
