import csv
import io
from urllib.parse import quote

import pytest

from memory_match.app.class_results import MAX_CHARACTERS, MAX_LINKS, known_misses
from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from memory_match.rules.game import CONTINUE, HINT, play_all, start
from tests.engine.drafts import PETS, PICTURE, draft, edit, playing, save

SITE = "https://school.example/game/index.html#"
PHOTOS = [({"text": "dog", "picture": PICTURE}, "perro"), *PETS[1:]]


def forget(tab):
    """Miss the first pair after seeing both its cards, finish, and return that pair's faces."""
    (a, other_a), (b, _), *_ = tab.pairs
    tab.tap(a, b, None, other_a, b, None)
    cards = tab.finish().view["cards"]
    return {cards[card]["face"]["text"] for card in (a, other_a)}


def sent(tab, name, **options):
    return tab.ask("shared_result", name=name, **options)["link"]


def read(tab, *messages):
    results, refusals = [], []
    for found in tab.ask("find_results", text="\n".join(messages)):
        if result := tab.ask("read_result", link=found["link"]):
            results.append(result)
        else:
            refusals.append((found["name"], tab.refusal))
    return tab.ask("class_results", results=results), refusals


@pytest.mark.parametrize(
    ("events", "misses"),
    [
        ([0, 1, CONTINUE, 3, 0], {}),
        ([0, 1, CONTINUE, 0, 2], {}),
        ([0, 1, CONTINUE, 3, 2], {0: 1}),
        ([0, 1, CONTINUE, 2, 3], {}),
        ([0, 1, CONTINUE, 3, 4, CONTINUE, 0, 1, CONTINUE, 1, 2], {0: 2, 1: 1}),
        ([0, HINT, 1, CONTINUE, 0, 2], {}),
    ],
)
def test_a_miss_counts_against_the_first_card_if_its_partner_had_been_seen(events, misses):
    assert known_misses(play_all(start((0, 1, 2, 0, 1, 2)), events)) == misses


def test_a_result_is_found_whatever_a_chat_did_to_it(device):
    name = "李 & *Zoë_* 5%+"
    tab = device.open("pairs=3&deal=1").finish()
    link = SITE + sent(tab, name)
    safe = f"https://safelinks.example/?url={quote(link, safe='')}&data=05%7C&reserved=0"
    for text, count in (
        (f"[31/01/27, 09:15:02] Zoë: here!! {link}.", 1),
        (f'> > "<{link}>", she said', 1),
        (f"**[{link}]({link})**", 2),
        (f"_{link}_ ({link}) ||{link}|| {link}。", 4),
        (f'<a href="{link.replace("&", "&amp;")}">mine</a>', 1),
        (link.replace("&", "\\&").replace("deal", "de\u200bal"), 1),
        (link.replace("=", "=3D").replace("moves", "mo=\r\nves"), 1),
        (safe, 1),
        (f"https://redirect.example/?q={quote(safe, safe='')}&sa=D", 1),
        (link + link + "Memory Match · 3 pairs", 2),
        (f"https://other.example/?mode=dark&deal=5 {link}", 1),
    ):
        assert sum(found["count"] for found in tab.ask("find_results", text=text)) == count, text
        (group,), refusals = read(tab, text)
        assert ([row["marks"]["name"] for row in group["rows"]], refusals) == ([name], []), text


def test_what_cannot_be_read_has_a_reason_and_nothing_is_changed(device):
    pupil = playing(device.another(), draft()).finish()
    link = sent(pupil, "Al")
    tab = device.open("deal=1")
    before = tab.view, dict(device.storage)
    groups, refusals = read(
        tab,
        link,
        pupil.view["link"],
        link[:-2] + "…",
        link[link.index("&by") :],
        link.replace("cards=", "cards=A"),
        link.replace("solo", "two"),
        "pairs=2&deal=1&deck=0123456789abcdef&by=Bo&moves=abcd",
        "pairs=9&deal=1&deck=shapes&edition=3-0&moves=abcd",
    )
    assert [group["title"] for group in groups] == ["Pets"]
    assert refusals == [
        ("", "class_no_moves"),
        ("Al", "challenge_unfinished"),
        ("", "class_damaged"),
        ("Al", "link_cards"),
        ("Al", "challenge_mode"),
        ("Bo", "class_deck_missing"),
        ("", "class_damaged"),
    ]
    assert (tab.view, device.storage) == before


def test_the_table_tells_tries_repeats_and_copies_apart(device):
    tab = device.open("pairs=3&deal=1")
    forget(tab)
    first = [sent(tab, name) for name in ("", "Al", "AL", "Bo")]
    stars = tab.view["ending"]["stars"]
    tab.ask("replay")
    again = sent(tab.finish(), "al")
    nameless = sent(device.open("pairs=3&deal=2").finish(), "")
    smaller = sent(device.open("pairs=2&deal=2").finish(), "Al")
    (group, other), _ = read(tab, smaller, *first, again, nameless)
    assert (group["pairs"], group["pupils"], other["pairs"]) == (3, 3, 2)
    assert [
        (r["marks"]["name"], r["attempt"], r["attempts"], r["marks"]["replay"], r["same_moves"])
        for r in group["rows"]
    ] == [
        ("Al", 1, 2, False, True),
        ("al", 2, 2, True, False),
        ("Bo", 1, 1, False, True),
        ("", 1, 1, False, False),
    ]
    forgetful, perfect = (row["marks"] for row in group["rows"][:2])
    assert (forgetful["turns"], forgetful["stars"], perfect["mark"]) == (5, stars, 100)
    assert forgetful["mark"] < 100


def test_missed_pairs_add_up_across_deals_where_other_pairs_stand_in(device):
    tab = playing(device, draft([*PETS, ("hound", "perro"), ("puss", "gato")]))
    links, missed = [], []
    for deal in range(8):
        tab.go(f"pairs=3&deal={deal}&deck={tab.deck}")
        missed.append(forget(tab))
        links.append(sent(tab, f"Pupil {deal}"))
    (group,), _ = read(device.another().open(), *links)
    counts = [pair["pupils"] for pair in group["missed"]]
    assert counts == [missed.count(set(pair["faces"])) for pair in group["missed"]]
    assert (sum(counts), counts) == (8, sorted(counts, reverse=True))


def test_a_deck_that_cannot_travel_is_read_from_the_teachers_copy_even_after_edits(device):
    teacher = playing(device, draft(PHOTOS))
    fixed = [*PHOTOS[:2], ("a fish", "pez")]
    edit(teacher, teacher.deck, fixed)
    package = device.another()
    package.site = {"decks": {"pets": device.storage[f"cards:{teacher.deck}"]}, "home": "pets"}
    pupil = package.open("deal=1")
    pupil.pool = 3
    faces = forget(pupil)
    link = sent(pupil, "Al", hosted=False)
    (group,), _ = read(teacher, link)
    assert [set(pair["faces"]) for pair in group["missed"]] == [faces]
    marks = group["rows"][0]["marks"]
    for moved in (fixed[::-1], [("cow", "vaca"), *fixed]):
        edit(teacher, teacher.deck, moved)
        (group,), _ = read(teacher, link)
        assert (group["rows"][0]["marks"], group["missed"]) == (marks | {"deck_changed": True}, [])


def test_a_deck_is_recognised_under_another_sites_name_for_it(device):
    rows = [Row(1, Face(first), Face(second)) for first, second in PETS]
    course = device.another()
    course.site = {"decks": {"été.1": serialize.to_text(make_deck("Pets", rows))}, "home": "été.1"}
    pupil = course.open()
    pupil.pool = 3
    (group,), _ = read(playing(device, draft()), sent(pupil.finish(), "Al"))
    assert not group["rows"][0]["marks"]["deck_changed"]


def test_pasted_text_past_the_limits_is_refused(device):
    tab = device.open()
    links = [f"pairs=2&deal={deal}" for deal in range(MAX_LINKS + 1)]
    assert len(tab.ask("find_results", text=" ".join(links[1:] * 2))) == MAX_LINKS
    tab.ask("find_results", text=" ".join(links))
    assert tab.refusal == "class_too_many"
    tab.ask("check_pasted_results", characters=MAX_CHARACTERS + 1)
    assert tab.refusal == "class_too_long"


@pytest.mark.parametrize("separator", ",;")
def test_text_in_a_spreadsheet_stays_text(device, separator):
    formulas = ["=1+1", "+1", "-ing", "@me", "\uff1d1"]
    rows = [formulas, ['李, "Al"\nJo-Ann', "a;=1", " =1", 100]]
    text = device.open().ask("write_csv", rows=rows, decimal_comma=separator == ";")
    assert text[0] == "\ufeff"
    assert list(csv.reader(io.StringIO(text[1:]), delimiter=separator)) == [
        [f"'{formula}" for formula in formulas],
        ['李, "Al"\nJo-Ann', "a;'=1", " '=1", "100"],
    ]


@pytest.mark.parametrize("deal", ["&deal=5", ""])
def test_a_pupil_who_opens_the_link_again_is_offered_their_first_result(device, deal):
    tab = device.open()
    link = f"deck={save(tab, draft())}{deal}"
    tab.pool = 3
    tab.go(link)
    assert tab.ask("game_to_offer") is None
    first = tab.finish().view["id"]
    tab.ask("replay")
    tab.finish()
    tab.go(link)
    assert tab.ask("game_to_offer") == {"id": first, "finished": True}
    tab.ask("resume", game=first)
    assert "replay" not in tab.ask("shared_result", name="Ana")["link"]
