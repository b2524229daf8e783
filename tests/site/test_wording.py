import re

from memory_match_site import SOURCES, wording
from memory_match_site.toolchain.runtime import ENGINE


def found(pattern, files):
    return {key for file in files for key in re.findall(pattern, file.read_text("utf-8"))}


def test_every_refusal_has_a_message():
    codes = found(r'Refusal\(\s*"(\w+)"', [*ENGINE.rglob("*.py"), *SOURCES.rglob("*.py")])
    codes |= {
        f"row_{problem}"
        for problem in found(r'_at\(place, "(\w+)"', [ENGINE / "decks" / "deck.py"])
    }
    assert len(codes) > 30
    assert codes <= wording.problems().keys()


def test_every_message_that_the_game_names_exists():
    words = wording.load("game", "decks") | {"problem": wording.problems()}
    scripts = [
        file for file in SOURCES.glob("web/scripts/**/*.js") if "odds" not in file.as_posix()
    ]
    keys = found(r'say\(\s*"(\w+)\.(\w+)"', scripts)
    assert len(keys) > 100
    assert [key for key in keys if key[1] not in words.get(key[0], {})] == []
