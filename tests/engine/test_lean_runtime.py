"""Ordinary things, in any script and on any day, never wait for the rest of the runtime."""

import random
import unicodedata

import pytest

from tests.engine.device import Device
from tests.engine.drafts import draft, playing

CHOICES = {"separator": "", "header": None, "columns": [], "html": False, "continued": False}
ALPHABETS = {
    "Latin": "abcXYZ éñßİıǅﬁ'",
    "decomposed": unicodedata.normalize("NFD", "éñüậǭçå"),
    "Greek and Cyrillic": "ΣσςΐάЖжёЙ",
    "Tamil": "கொளௌநாய்பூனை",
    "Hindi": "कुत्ताक़ड़िँ१२",
    "Hangul": "개고양이" + unicodedata.normalize("NFD", "물한"),
    "Thai": "สุนัขแมวน้ำ๑๒",
    "Chinese and Japanese": "犬猫𠮷がｶﾞＡ１、",
    "Arabic and Hebrew": "كلبأَﻻשָׁל\u200f",
    "Arabic digits": "٠١٢٣۴۵٫٪/",
    "emoji": "🐕👩🏽\u200d🚀❤\ufe0f🇫🇷",
    "numbers": "0123456789.,/%-",
    "signs": '½²×−√<>&"=+()$€',
}


@pytest.fixture
def device(shipped_engine):
    return Device(shipped_engine)


@pytest.mark.parametrize("script", ALPHABETS)
def test_a_list_is_pasted_played_and_reported_in_any_script(device, script):
    chance = random.Random(script)

    def word():
        return "".join(chance.choices(ALPHABETS[script], k=chance.choice([1, 2, 3, 6, 40])))

    tab = device.open()
    for separator in ("\t", ",", ";", " - ", " = ", ": ", " ", "|"):
        for count in (1, 4, 70):
            text = "\n".join(word() + separator + word() for _ in range(count))
            tab.ask("preview_list", text=text, choices=CHOICES)
            tab.ask("add_list", draft=draft(paste=text))
    tab.ask("name_teams", names=[word() for _ in range(4)])
    tab.ask("enter_deal", typed=word())

    tab = playing(device, draft([(f"{word()} a{n}", f"b{n} {word()}") for n in range(4)]))
    tab.ask("prepare")
    for action in ("hand_out", "paper_cards", "export_deck"):
        assert tab.ask(action, deck=tab.deck, **{"site": "#"} if action == "hand_out" else {})
    chat = ""
    for pupil in range(12):
        other = device.another()
        other.random.seed(pupil)
        played = other.open(tab.view["link"])
        played.pool = 4
        link = played.finish(pupil % 3).ask("shared_result", name=f"{pupil}{word()}")["link"]
        chat += f"{word()}: https://school.example/#{link}\n"
    found = tab.ask("find_results", text=chat)
    for each in found:
        tab.ask("hand_in", school_class="", code=each["code"])
    assert len(tab.ask("class_grid")["rows"]) == 12
    assert tab.ask("write_csv", rows=[[word(), 3]])


def test_every_month_has_a_calendar(device):
    device.date = 20290101
    tab = device.open()
    months = [year * 100 + month for year in (2027, 2028) for month in range(1, 13)]
    assert sum(len(tab.ask("daily_month", month=month)["days"]) for month in months) == 365 + 366


def test_a_link_may_be_cut_or_changed_anywhere(device):
    tab = playing(device, draft()).finish(1)
    link = tab.ask("shared_result", name="Zoë")["link"]
    reader, refusals = device.another().open(), set()
    for at in range(len(link)):
        for damaged in (link[:at], link[:at] + link[at + 1 :], f"{link[:at]}%{link[at:]}"):
            reader.go(damaged)
            refusals.add(reader.refusal)
            reader.ask("hand_in", school_class="", code=damaged)
    assert len(refusals) > 2


@pytest.mark.parametrize("digits", [9, 10, 19, 20, 90, 5000])
def test_a_number_may_be_of_any_size(device, digits):
    number = "".join(random.Random(digits).choices("123456789", k=digits))
    tab = device.open(f"deal={number}&pairs={number}&teams={number}")
    assert tab.refusal
    tab.ask("enter_deal", typed=number)
    cards = (number, f"{number}/{number[::-1]}", f"0.{number}", f"-{number}%", f"1e{digits}")
    playing(device, draft([(card, f"row {row}") for row, card in enumerate(cards)]))


@pytest.mark.parametrize("region", ["cn", "hk", "jp", "kr", "tw"])
def test_nothing_can_read_the_tables_that_are_held_back(lean_runtime, region):
    assert int(lean_runtime("import", "unicodedata"))
    with pytest.raises(AssertionError, match="lacks a function"):
        lean_runtime("import", f"_codecs_{region}")
