"""index.html: everything that the page must know before the engine has started."""

from collections.abc import Sequence

from memory_match.decks import deck, serialize
from memory_match.decks.deck import SHAPES, Deck
from memory_match.rules.boards import PLAYABLE_PAIRS, STANDARD_PAIRS, grid
from memory_match.rules.dealer import DEAL_COUNT
from memory_match.rules.spec import DEFAULT_LEVEL, LEVELS, MODES
from memory_match.storage import records
from memory_match.storage.settings import PAUSES
from memory_match_site import wording
from memory_match_site.pages import art, figures
from memory_match_site.pages.render import Pages


def add_game_page(
    pages: Pages,
    home: Deck,
    decks: Sequence[Deck],
    pictures: dict[str, str],
    pieces: list[dict[str, str | int]],
) -> None:
    words = wording.load("game", "decks") | {"problem": wording.problems()}
    site = {
        "words": words,
        "pieces": pieces,
        "engine": {"decks": list(map(serialize.to_fields, decks)), "home": home.id},
        "decks": {
            each.id: {"pairs": each.default_pairs, "longest": each.longest_text}
            for each in (SHAPES, *decks)
        },
        "pictures": pictures,
        "grids": {pairs: grid(pairs) for pairs in PLAYABLE_PAIRS},
        "standardPairs": STANDARD_PAIRS,
        "modes": MODES,
        "defaultLevel": DEFAULT_LEVEL,
        "limits": {
            "pairs": deck.MAX_PAIRS,
            "picturePixels": deck.PICTURE_PIXELS,
            "deckMegabytes": serialize.MAX_FILE_MEGABYTES,
            "recordsMegabytes": records.MAX_FILE_MEGABYTES,
        },
    }
    pages.add(
        "index.html",
        "game",
        pages.bundles["first-paint.js"],
        site=site,
        words=words,
        home=home,
        description=describe(home),
        shapes=art.shapes(),
        levels=LEVELS,
        pauses=PAUSES,
        boards=figures.board_figures(),
        measured_deals=figures.MEASURED_DEALS,
        deal_count=DEAL_COUNT,
    )


def describe(home: Deck) -> str:
    """One sentence for link previews and the app's manifest."""
    words = wording.load("game")["site"]
    message = words["description"] if home == SHAPES else words["deck_description"]
    return wording.fill(message, {"title": home.title, "count": len(home.pairs)})
