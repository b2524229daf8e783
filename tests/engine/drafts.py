"""Making decks as the editor does."""

from memory_match.storage.drafts import new_draft

PETS = [("dog", "perro"), ("cat", "gato"), ("fish", "pez")]
PICTURE = "0123456789abcdef"
SOUND = "50123456789abcde"


def cell(text, picture="", sound=""):
    return {"text": text, "picture": picture, "sound": sound}


def aids(**changes):
    neither = [False, False]
    return {"spoken": neither, "sound_only": neither, "backs": False, "study": False} | changes


def draft(rows=PETS, **changes):
    cells = [[cell(**c) if isinstance(c, dict) else cell(c) for c in row] for row in rows]
    content = {"title": "Pets", "languages": ["en", "es"], "twins": False, "rows": cells}
    return new_draft(content | {"aids": aids()}, len(str(cells))) | changes


def save(tab, given):
    saved = tab.ask("save_deck", draft=given, media={PICTURE: 1000, SOUND: 1000})
    return saved and saved["id"]


def edit(tab, deck, rows=PETS, **changes):
    """Open a deck in the editor, change it, and save it."""
    edited = tab.ask("new_draft", deck=deck) | {"rows": draft(rows)["rows"]} | changes
    save(tab, edited)
    tab.ask("follow_deck", deck=deck)


def own_titles(tab):
    return sorted(deck["title"] for deck in tab.ask("list_decks")["decks"] if deck["own"])


def numbered(count):
    return [(f"q{number}", f"a{number}") for number in range(count)]


def playing(device, given):
    tab = device.open()
    tab.deck = save(tab, given)
    tab.ask("play_deck", deck=tab.deck)
    tab.pool = len(given["rows"])
    return tab
