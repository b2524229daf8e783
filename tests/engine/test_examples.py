"""The example decks, on a page in English and in another language."""

import pytest

from memory_match.decks import serialize
from memory_match_site.config.model import Config, Show
from memory_match_site.lineup import line_up


@pytest.fixture
def site(device):
    lineup = line_up(Config(show=Show(languages=["en", "de"])))
    device.site |= {
        "decks": {each.name: serialize.to_text(each.deck) for each in lineup.decks},
        "titles": lineup.titles,
        "catalogue": lineup.catalogue,
        "offering": lineup.offering._asdict(),
    }
    return device.site


def listed(tab):
    return {deck["title"] for deck in tab.ask("list_decks")["decks"]} - {""}


def test_only_an_english_page_lists_the_example_with_english_cards(device, site):
    assert listed(device.open()) == {"Animals in Spanish", "Times tables"}
    site["language"] = "de"
    assert listed(device.open()) == {"Einmaleins"}
    site["offering"]["featured"] = ["animals"]
    assert listed(device.open()) == {"Einmaleins", "Tiere auf Englisch und Spanisch"}


def test_a_game_with_an_example_carries_on_in_another_language(device, site):
    english = device.open("deck=animals&pairs=3&deal=1")
    english.tap(0)
    site["language"] = "de"
    german = english.reloaded()
    assert (german.view["id"], german.states) == (english.view["id"], english.states)
    assert german.view["deck"]["title"] == "Tiere auf Englisch und Spanisch"
    assert german.view["deck"]["title"] in listed(german)
