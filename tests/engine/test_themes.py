"""The emoji themes, and what the New game sheet is told of each deck."""

import hashlib

import emoji
import pytest

from memory_match.decks.deck import Row, make_deck
from memory_match.decks.themes import theme_decks
from memory_match_site.decks.themes import THEMES, themes
from tests.engine.drafts import draft, numbered, save


@pytest.fixture
def themed(device):
    device.site["themes"] = themes()
    return device


def first_pair(tab):
    tab.tap(*tab.pairs[0])
    return sorted(card["face"]["text"] for card in tab.view["cards"] if card["face"])


def test_each_theme_keeps_its_emoji_and_their_order_for_good():
    """A shared deal must stay the same board. Add themes, but never change one."""
    found = {name: hashlib.sha256(each.encode()).hexdigest()[:8] for name, each in THEMES.items()}
    assert found == {
        "animals": "c9c7ff6f",
        "farm": "563916eb",
        "sea": "0847225e",
        "nature": "7a3b15af",
        "fruit": "c82df9e8",
        "food": "f1ca8ce4",
        "vehicles": "184a1ea1",
        "clothes": "f1b730b9",
        "playtime": "8305080f",
        "home": "5f3e4684",
    }


def test_every_emoji_is_on_old_phones_and_has_a_short_plain_name():
    for theme in themes():
        assert len(theme["words"]) >= 12
        for picture, word in theme["words"]:
            about = emoji.EMOJI_DATA[picture]
            # One code point is fully qualified only if it is drawn as an emoji by default.
            assert about["status"] == emoji.STATUS["fully_qualified"], word
            assert about["E"] <= 5, word
            assert word.replace("-", "").replace(" ", "").isalpha()
            assert len(word.split()) <= 2
            assert "face" not in word


def test_the_themes_pass_the_checks_that_they_skip_at_the_start():
    for deck in (deck for theme in themes() for deck in theme_decks(theme)):
        checked = make_deck(deck.title, (Row(1, *pair) for pair in deck.pairs), deck.languages)
        assert checked._replace(id=deck.id, revision=deck.revision) == deck


def test_a_link_opens_a_theme_as_twins_or_with_words(themed):
    twins = themed.open("deck=animals-twins&pairs=4&deal=1")
    words = themed.open("deck=animals-words&pairs=4&deal=1")
    twins.pool = words.pool = len(THEMES["animals"])
    assert first_pair(twins) == ["🦓", "🦓"]
    assert first_pair(words) == ["zebra", "🦓"]
    assert words.view["link"].endswith("deck=animals-words")
    assert themed.keys("built") == []


def test_a_game_outlasts_a_change_of_words(themed):
    tab = themed.open("deck=sea-words&pairs=4&deal=1")
    tab.tap(0)
    for theme in themed.site["themes"]:
        theme["words"] = [(picture, word.upper()) for picture, word in theme["words"]]
    assert tab.reloaded().states[0] == "up"


def test_themes_are_listed_apart_from_the_other_decks(themed):
    listed = themed.open().ask("list_decks")
    assert [deck["id"] for deck in listed["decks"]] == ["shapes"]
    assert len(listed["themes"]) == len(THEMES)
    cover = listed["themes"][0]["words"]["cover"]
    assert [(face["text"], face["language"]) for face in cover] == [("🦊", ""), ("fox", "en")]


def test_only_a_small_own_deck_is_read_for_its_cover(device):
    tab = device.open()
    small, large = save(tab, draft()), save(tab, draft(numbered(101)))
    tab = device.open()
    decks = {deck["id"]: deck for deck in tab.ask("list_decks", covers=True)["decks"]}
    assert [face["text"] for face in decks[small]["cover"]] == ["dog", "perro"]
    assert (decks[large]["cover"], decks[large]["max_pairs"]) == ([], 24)
    assert f"cards:{large}" not in tab.read
