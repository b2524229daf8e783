"""Lists the messages that each language still lacks. `make translations` runs this module."""

import sys
from collections.abc import Iterator
from pathlib import Path

from memory_match_site.messages import ENGLISH, LOCALES, game_files, read


def missing(locales: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield each file that lacks messages, such as `fr/game.ftl`, with the ids that it lacks."""
    for folder in sorted(each for each in locales.iterdir() if each.is_dir()):
        translated = read(game_files(folder))
        for file in game_files(locales / ENGLISH):
            if keys := [key for key in read([file]) if key not in translated]:
                yield f"{folder.name}/{file.name}", keys


def main(locales: Path = LOCALES) -> int:
    count = 0
    for file, keys in missing(locales):
        print(f"{file}: {' '.join(keys)}")
        count += len(keys)
    print(f"Missing translations: {count}" if count else "Every language has every message.")
    return 1 if count else 0


if __name__ == "__main__":
    sys.exit(main())
