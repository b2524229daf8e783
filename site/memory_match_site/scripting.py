"""`memory-match build`, for scripts."""

from argparse import ArgumentParser
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path

from memory_match.errors import Refusal
from memory_match_site import builder
from memory_match_site.config import flags
from memory_match_site.errors import BuildError, SettingError, describe

StrPath = str | PathLike[str]


def build(
    out: StrPath = "dist",
    *,
    config: StrPath | None = None,
    decks: StrPath | Iterable[StrPath] = (),
) -> Path:
    """Write the game to the folder `out`, as `memory-match build` does, and return that folder.

    `config` is the site's settings, by default `memory-match.toml` if the current folder has one.
    `decks` is a deck's path, or several, in place of the decks in the settings.
    Raises `BuildError`, with the line that the command would print.
    """
    paths = [decks] if isinstance(decks, str | PathLike) else decks
    arguments = [f"--deck={fspath(path)}" for path in paths]
    if config is not None:
        arguments.append(f"--config={fspath(config)}")
    # Parse the arguments as the command's flags, so that they override settings in the same way.
    parser = ArgumentParser()
    flags.add_flags(parser)
    given = parser.parse_args(arguments)
    try:
        builder.build(Path(out), flags.settings(given))
    except SettingError as error:
        raise error.in_file(flags.config_file(given)) from error
    except (Refusal, OSError) as error:
        raise BuildError(describe(error)) from error
    return Path(out)
