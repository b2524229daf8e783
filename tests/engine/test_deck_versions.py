"""A link that brings another version of a deck that is here."""

import pytest

from tests.engine.drafts import PETS, draft, edit, own_titles, playing

CORRECTED = [*PETS[:2], ("fish", "pescado")]


@pytest.fixture
def sender(device):
    return playing(device.another(), draft())


def receiver(device, sender):
    tab = device.open(sender.view["link"])
    tab.pool = len(PETS)
    return tab


def resend(sender, tab, rows=CORRECTED):
    edit(sender, sender.deck, rows, title="Pets 2")
    sender.ask("new_deal", pairs=len(rows))
    tab.go(sender.view["link"])
    tab.pool = len(rows)


def stored_rows(tab, deck):
    rows = tab.ask("new_draft", deck=deck)["rows"]
    return [tuple(cell["text"] for cell in row) for row in rows]


def games_by_title(tab):
    return sorted((board["title"], board["games"]) for board in tab.ask("statistics")["boards"])


def test_it_plays_at_once_and_the_offer_names_both_versions(device, sender):
    tab = receiver(device, sender)
    tab.tap(0)
    resend(sender, tab, [*PETS, ("owl", "búho")])
    assert (tab.view["deck"]["title"], own_titles(tab)) == ("Pets 2", ["Pets"])
    offer = tab.undecided["replaces"]
    assert (offer["yours"]["title"], offer["yours"]["count"]) == ("Pets", 3)
    assert (offer["arrived"]["title"], offer["arrived"]["count"]) == ("Pets 2", 4)
    assert (offer["yours"]["only_here"], offer["arrived"]["only_here"]) == ([], [["owl", "búho"]])
    assert (offer["newer"], offer["games_ended"]) == (True, 1)


@pytest.mark.parametrize(
    ("resolution", "games"),
    [
        (None, [("Pets", 1), ("Pets 2", 2)]),
        ("keep_both", [("Pets", 1), ("Pets 2", 2)]),
        ("replace", [("Pets 2", 3)]),
    ],
)
def test_its_games_join_the_stored_decks_records_only_if_it_replaces_it(
    device, sender, resolution, games
):
    tab = receiver(device, sender).finish()
    resend(sender, tab)
    tab.finish().ask("new_deal")
    tab.tap(0)
    if resolution:
        tab.keep(resolution)
    assert tab.reloaded().view["moves"] == 1
    assert games_by_title(tab.finish()) == games
    assert all(board["on_device"] for board in tab.ask("statistics")["boards"]) == bool(resolution)


@pytest.mark.parametrize("finished", [True, False])
def test_an_update_takes_the_links_words_whatever_game_is_on_screen(device, sender, finished):
    tab = receiver(device, sender)
    tab.finish() if finished else tab.tap(0)
    earlier = tab.view
    resend(sender, tab)
    tab.ask("resume", game=earlier["id"])
    tab.keep("replace")
    assert stored_rows(tab, sender.deck) == CORRECTED
    assert (tab.view["id"], tab.view["deck"]["title"]) == (earlier["id"], "Pets 2")


def test_a_game_never_resumes_on_a_version_whose_pairs_have_moved(device, sender):
    tab = receiver(device, sender)
    resend(sender, tab, PETS[::-1])
    result = tab.finish().view
    tab.ask("new_deal")
    tab.ask("resume", game=result["id"])
    assert tab.view == result
    tab.go("deck=shapes")
    tab.ask("resume", game=result["id"])
    assert tab.refusal == "game_missing"


def test_the_version_that_was_replaced_comes_back_with_its_games(device, sender):
    tab = receiver(device, sender)
    tab.tap(0)
    game = tab.view["id"]
    resend(sender, tab, PETS[::-1])
    tab.keep("replace")
    tab = device.open()
    assert tab.ask("list_decks")["decks"][0]["has_previous"]
    for rows in (PETS, PETS[::-1], PETS):
        tab.ask("restore_previous_deck", deck=sender.deck)
        assert stored_rows(tab, sender.deck) == rows
    assert device.open().view["id"] == game

    edit(tab, sender.deck, CORRECTED)
    tab.ask("restore_previous_deck", deck=sender.deck)
    assert (tab.refusal, device.keys("previous")) == ("deck_no_previous", [])


def test_an_older_version_can_be_kept_beside_the_newer(device, sender):
    old_link = sender.view["link"]
    edit(sender, sender.deck, CORRECTED, title="Pets 2")
    tab = receiver(device, sender)
    assert tab.undecided is None
    tab.go(old_link)
    assert not tab.undecided["replaces"]["newer"]
    tab.tap(0)
    tab.keep("keep_both")
    assert (own_titles(tab), tab.reloaded().view["moves"]) == (["Pets", "Pets 2"], 1)
    tab.go(old_link)
    assert (tab.undecided, tab.view["moves"]) == (None, 1)


def test_in_a_frame_a_new_deck_waits_to_be_kept_even_through_a_reload(device, sender):
    tab = device.open()
    for shown in (None, 1):
        tab.go(sender.view["link"], shown, framed=True)
        assert (tab.view["deck"]["title"], own_titles(tab)) == ("Pets", [])
    tab.keep("keep_both")
    assert own_titles(tab) == ["Pets"]
