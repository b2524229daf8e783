"""Ready-made sets of emoji. Each is two decks: twins, and picture and word."""

from typing import NamedTuple, TypedDict

from memory_match.decks.deck import Deck, Face
from memory_match.decks.text import digest


class Theme(TypedDict):
    """As the site gives it. `words` is each emoji and its name, in the dealer's order."""

    name: str
    title: str
    words_title: str
    language: str
    words: list[tuple[str, str]]


class ThemeDecks(NamedTuple):
    twins: Deck
    words: Deck


def theme_decks(theme: Theme) -> ThemeDecks:
    """Made without the checks that other decks get, which would slow every start."""
    named = tuple((Face(emoji), Face(word)) for emoji, word in theme["words"])
    twins = tuple((emoji, emoji) for emoji, _ in named)
    # An id owes nothing to the words, so games and records outlast a change of name or language.
    twins_id, words_id = (digest(name.encode()) for name in link_names(theme))
    languages, size = ("", theme["language"]), len(named)
    return ThemeDecks(
        Deck(twins_id, twins_id, theme["title"], twins, max_pairs=size),
        Deck(words_id, words_id, theme["words_title"], named, languages, max_pairs=size),
    )


def link_names(theme: Theme) -> tuple[str, str]:
    return f"{theme['name']}-twins", f"{theme['name']}-words"
