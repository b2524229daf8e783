"""Results that come as a challenge's link, as all did before there were tasks."""

from urllib.parse import quote

from memory_match.api.hand_ins import MAX_RESULTS
from memory_match.app.challenge_links import MAX_CHARACTERS
from memory_match.decks import serialize
from memory_match.decks.deck import Face, Row, make_deck
from tests.engine.drafts import PETS, PICTURE, draft, edit, playing
from tests.engine.school import SITE, Teacher

PHOTOS = [({"text": "dog", "picture": PICTURE}, "perro"), *PETS[1:]]


def sent(tab, name, **options):
    return tab.ask("shared_result", name=name, **options)["link"]


def test_a_result_is_found_whatever_a_chat_did_to_it(device):
    name = "李 & *Zoë_* 5%+"
    tab = device.open("pairs=3&deal=1").finish()
    link = SITE + sent(tab, name)
    safe = f"https://safelinks.example/?url={quote(link, safe='')}&data=05%7C&reserved=0"
    teacher = Teacher(device)
    for text in (
        f"[31/01/27, 09:15:02] Zoë: here!! {link}.",
        f'> > "<{link}>", she said',
        f"**[{link}]({link})**",
        f"_{link}_ ({link}) ||{link}|| {link}。",
        f'<a href="{link.replace("&", "&amp;")}">mine</a>',
        link.replace("&", "\\&").replace("deal", "de\u200bal"),
        link.replace("=", "=3D").replace("moves", "mo=\r\nves"),
        safe,
        f"https://redirect.example/?q={quote(safe, safe='')}&sa=D",
        link + link + "Memory Match · 3 pairs",
        f"https://other.example/?mode=dark&deal=5 {link}",
    ):
        assert tab.ask("find_results", text=text), text
        assert (teacher.take(text), teacher.known()) == ([], [(name, 0)]), text
        assert len(device.keys("handin")) == 1


def test_what_cannot_be_read_has_a_reason(device):
    pupil = playing(device.another(), draft()).finish()
    link = sent(pupil, "Al")
    teacher = Teacher(device)
    refusals = teacher.take(
        link,
        pupil.view["link"],
        link[:-2] + "…",
        link[link.index("&by") :],
        link.replace("cards=", "cards=A"),
        link.replace("solo", "two"),
        "pairs=2&deal=1&deck=0123456789abcdef&by=Bo&moves=abcd",
        "pairs=9&deal=1&deck=shapes&edition=3-0&moves=abcd",
    )
    assert [task["title"] for task in teacher.grid()["tasks"]] == ["Pets"]
    assert refusals == [
        ("", "class_no_moves"),
        ("Al", "challenge_unfinished"),
        ("", "class_damaged"),
        ("Al", "link_cards"),
        ("Al", "challenge_mode"),
        ("Bo", "class_deck_missing"),
        ("", "class_damaged"),
    ]


def test_links_are_filed_by_name_and_equal_moves_are_not_taken_for_copying(device):
    tab = device.another().open("pairs=3&deal=1").finish(misses=2)
    first = [sent(tab, name) for name in ("", "Al", "AL", "Bo")]
    tab.ask("replay")
    teacher = Teacher(device)
    teacher.take(sent(tab.finish(), "al"), *first)
    cells = {row["name"]: row["cells"][0] for row in teacher.grid()["rows"]}
    assert {name: (c["tries"], c["score"]["turns"], c["copied"]) for name, c in cells.items()} == {
        "al": (2, 3, False),
        "": (1, 5, False),
        "Bo": (1, 5, False),
    }


def test_a_deck_that_cannot_travel_is_read_from_the_teachers_copy_even_after_edits(device):
    teacher = Teacher(device, PHOTOS)
    package = device.another()
    package.site = {"decks": {"pets": device.storage[f"cards:{teacher.deck}"]}, "home": "pets"}
    pupil = package.open("deal=1")
    pupil.pool = 3
    link = sent(pupil.finish(misses=1), "Al", hosted=False)
    edit(teacher.tab, teacher.deck, [("cow", "vaca"), *PHOTOS])
    assert teacher.take(link) == []
    assert teacher.grid()["rows"][0]["cells"][0]["score"]["turns"] == 4


def test_a_deck_is_recognised_under_another_sites_name_for_it(device):
    rows = [Row(1, Face(first), Face(second)) for first, second in PETS]
    course = device.another()
    course.site = {"decks": {"été.1": serialize.to_text(make_deck("Pets", rows))}, "home": "été.1"}
    pupil = course.open()
    pupil.pool = 3
    teacher = Teacher(device, PETS)
    teacher.take(sent(pupil.finish(), "Al"))
    assert [task["deck"] for task in teacher.grid()["tasks"]] == [teacher.deck]


def test_pasted_text_past_the_limits_is_refused(device):
    tab = device.open()
    links = [f"pairs=2&deal={deal}" for deal in range(MAX_RESULTS + 1)]
    assert len(tab.ask("find_results", text=" ".join(links[1:] * 2))) == MAX_RESULTS
    tab.ask("find_results", text=" ".join(links))
    assert tab.refusal == "class_too_many"
    tab.ask("check_pasted_results", characters=MAX_CHARACTERS + 1)
    assert tab.refusal == "class_too_long"
