import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")


def share_out(tab, *points):
    """From the team that starts, each finds so many pairs and then misses."""
    pairs = (pair for pair in tab.pairs if tab.states[pair[0]] == "down")
    for count in points:
        for _ in range(count):
            tab.tap(*next(pairs))
        if not tab.view["ending"]:
            tab.miss()
            tab.tap(None)
    return tab


def recorded_points(tab):
    return [game["points"] for board in tab.ask("statistics")["boards"] for game in board["recent"]]


def test_play_goes_round_and_all_who_lead_share_the_win(device):
    tab = share_out(device.open("pairs=7&deal=1&mode=teams&teams=4"), 2, 1, 2, 0)
    assert (tab.view["seat"], tab.reloaded().view["points"]) == (0, [2, 1, 2, 0])
    share_out(tab, 0, 0, 0, 2)
    assert (tab.view["ending"]["leaders"], tab.view["ending"]["winner"]) == ([0, 2, 3], None)
    assert recorded_points(tab) == [[2, 1, 2, 2]]

    other = device.another().open()
    other.ask("import_records", text=tab.ask("export_records"))
    assert recorded_points(other) == [[2, 1, 2, 2]]


def test_the_start_passes_on_with_each_game_that_is_played(device):
    tab = device.open("pairs=2&mode=teams&teams=3")
    for starts in (0, 1, 2, 0):
        tab.ask("new_deal")
        others = tab.reloaded(), device.open(tab.view["link"])
        assert [each.view["seat"] for each in (tab, *others)] == [starts] * 3
        assert tab.finish().view["ending"]["winner"] == starts
    assert device.open("mode=two").view["seat"] == 0


def test_a_link_says_how_many_teams(device):
    tab = device.open("pairs=4&deal=1&mode=teams")
    assert tab.view["link"] == "pairs=4&deal=1&mode=teams&teams=2&deck=shapes"
    for bad in ("1", "7", "", "two", "2.5"):
        tab.go(f"mode=teams&teams={bad}")
        assert (tab.refusal, tab.view["deal"]) == ("link_teams", 1)
    tab.go("pairs=4&deal=1&teams=5")
    assert tab.view["link"] == "pairs=4&deal=1&mode=solo&deck=shapes"


def test_names_are_tidied_remembered_and_kept_out_of_links(device):
    tab = device.open()
    typed = [" Red \n Owls\u202e\u2069", "", "x" * 99]
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=typed)
    assert device.open().view["team_names"] == ["Red Owls", "", "x" * 24]
    assert len(device.open().view["mode"]["seats"]) == 3
    assert "Owls" not in tab.view["link"] + tab.launch
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["Ana", "Ben"])
    assert tab.view["team_names"] == ["Ana", "Ben", "x" * 24]
    for names in (["Ana"], [""] * 7):
        tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=names)
        assert tab.refusal == "bad_request"


def test_numbers_are_chosen_apart_for_teams(device):
    def numbered():
        return [
            device.open(f"mode={mode}").view["settings"]["numbered"] for mode in ("solo", "teams")
        ]

    assert numbered() == [False, True]
    device.open("mode=solo").ask("change_settings", changes={"numbered": True})
    device.open("mode=teams").ask("change_settings", changes={"numbered": False})
    assert numbered() == [True, False]


def test_a_lead_in_format_1_becomes_points(device):
    device.storage["records:shapes:8:a"] = '[1,5,"two","",7,9,0,12,0,0,-2,false,false]'
    tab = device.open()
    file = json.loads((SAMPLES / "records-1.json").read_text("utf-8"))
    file["games"][0] |= {"mode": "computer", "level": "easy", "lead": 4}
    tab.ask("import_records", text=json.dumps(file))
    assert (recorded_points(tab), tab.warnings) == ([[3, 5], [11, 7]], [])


@pytest.mark.parametrize("points", [[], [7], [9, -2], [1, 1, 1], [6, True], [1] * 7, "7"])
def test_impossible_points_are_refused(device, points):
    file = json.loads((SAMPLES / "records-2.json").read_text("utf-8"))
    file["games"][0]["points"] = points
    tab = device.open()
    tab.ask("import_records", text=json.dumps(file))
    assert tab.refusal == "record_damaged"


def test_the_samples_with_teams_open(device):
    tab = device.another().open()
    tab.ask("import_records", text=(SAMPLES / "records-2.json").read_text("utf-8"))
    assert recorded_points(tab) == [[2, 1, 4]]
    device.storage = json.loads((SAMPLES / "storage-2-teams.json").read_text("utf-8"))
    tab = device.open()
    assert (tab.view["points"], tab.view["seat"]) == ([0, 1, 0], 2)
    assert tab.view["team_names"] == ["Owls", "", "Zoë"]
    assert (recorded_points(tab), tab.warnings) == ([[2, 1, 4]], [])


def test_each_game_keeps_its_own_names(device):
    tab = device.open()
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["Owls", "Bats"])
    tab.tap(*tab.pairs[0])
    first, played = tab.view["id"], device.time
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["Ana", "Ben", "Cy"])
    tab.tap(0)
    tab.ask("name_teams", names=["Ana", "Bo", "Cy"])
    second = tab.view["id"]
    (listed,) = tab.ask("unfinished_games")
    assert (listed["team_names"], listed["updated"]) == (["Owls", "Bats"], played)
    for game, names in (
        (first, ["Owls", "Bats"]),
        (second, ["Ana", "Bo"]),
        (first, ["Owls", "Bats"]),
    ):
        tab.ask("resume", game=game)
        assert tab.view["team_names"][:2] == tab.reloaded().view["team_names"][:2] == names
    tab.finish().ask("new_deal")
    assert tab.view["team_names"][:2] == ["Owls", "Bats"]


def test_a_game_stored_without_names_keeps_those_that_it_was_shown_with(device):
    device.storage = json.loads((SAMPLES / "storage-2-teams.json").read_text("utf-8"))
    tab = device.open("deal=1")
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["Ana", "Ben", "Cy"])
    assert device.open().view["team_names"] == ["Owls", "", "Zoë"]


@pytest.mark.parametrize(
    ("names", "name"),
    [
        (["Ana", "Ben", " aNA "], "aNA"),
        (["Straße", "STRASSE"], "STRASSE"),
        (["Zoë", "Zoe\u0308"], "Zoë"),
        (["diamonds", ""], "Diamonds"),
        (["x" * 24 + "a", "x" * 24 + "b"], "x" * 24),
    ],
)
def test_names_must_differ_and_a_refusal_changes_nothing(device, names, name):
    tab = device.open()
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["Owls", "Bats"])
    given = {"names": names, "unnamed": ["Circles", "Diamonds", "Triangles"]}
    game = {"deck": "shapes", "pairs": 6, "mode": "teams", "settings": {"pause": "long"}}
    before = dict(device.storage)
    for action, more in (("check_team_names", {}), ("name_teams", {}), ("new_game", game)):
        tab.ask(action, **given, **more)
        assert (tab.refusal, tab.facts["name"]) == ("same_name", name)
    assert device.storage == before


def test_a_name_may_be_that_of_a_symbol_that_no_seat_shows(device):
    tab, names = device.open(), ["Diamonds", "Circles"]
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=names, unnamed=names[::-1])
    assert tab.view["team_names"] == names


def test_a_seat_that_is_not_playing_gives_up_a_name_that_is_taken(device):
    tab = device.open()
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["Ana", "Ben", "Cy"])
    tab.ask("new_game", deck="shapes", pairs=4, mode="teams", names=["cy", "Ben"])
    assert device.open("mode=teams&teams=3&deal=1").view["team_names"] == ["cy", "Ben", ""]
