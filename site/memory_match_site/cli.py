"""The `memory-match` command."""

import argparse
import io
import sys
import webbrowser
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from memory_match_site import errors
from memory_match_site.errors import SettingError

_INTERRUPTED = 130
_OUT = Path("dist")
_PORT = 8426
"""An unusual port, since the game's service worker keeps answering there after the server stops."""


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A deck's words must not crash a console that cannot show them.
        sys.stdout.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
    except BrokenPipeError:
        return 1
    except errors.FIXABLE as error:
        return _fail(errors.describe(error))
    except KeyboardInterrupt:
        _fail("Interrupted. Nothing was changed.")
        return _INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    # Slow imports are made here and below, where Ctrl+C is already handled.
    from memory_match_site.config import flags  # noqa: PLC0415
    from memory_match_site.decks import command as decks  # noqa: PLC0415
    from memory_match_site.init import init  # noqa: PLC0415
    from memory_match_site.odds import command as odds  # noqa: PLC0415

    parser = argparse.ArgumentParser(
        prog="memory-match", description="Build a game of Memory Match that plays offline."
    )
    parser.add_argument("--version", action="version", version=version("memory-match"))
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    starting = commands.add_parser("init", help="start a site of your own")
    starting.set_defaults(run=lambda options: init(options.folder))
    starting.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR")

    building = commands.add_parser("build", help="write the game to a folder")
    building.set_defaults(run=_build)
    _add_out(building, "where to write it")
    building.add_argument("--open", action="store_true", help="then open it in the browser")
    building.add_argument(
        "--scorm", type=Path, metavar="FILE.zip", help="also write it as a SCORM 1.2 package"
    )
    building.add_argument(
        "--pass-mark", type=_pass_mark, default=0, metavar="N", help="the package's, out of 100"
    )
    flags.add_flags(building)

    checking = commands.add_parser("check", help="read a deck and print it, without building")
    checking.set_defaults(run=decks.check)
    checking.add_argument("deck", type=Path, metavar="PATH", help=decks.KINDS)
    checking.add_argument("--json", action="store_true", help="print its title and pairs as JSON")
    decks.add_options(checking)

    serving = commands.add_parser("serve", help="preview the game on this computer")
    serving.set_defaults(run=_serve)
    _add_out(serving, "the folder to serve")
    serving.add_argument("--port", type=int, default=_PORT, help=f"(default: {_PORT})")
    serving.add_argument(
        "--watch",
        action="store_true",
        help="build from your files instead, and show each change as you save it",
    )
    flags.add_flags(serving)

    odds.configure(
        commands.add_parser("odds", help="the exact odds for a player who never forgets")
    )
    return parser


def _add_out(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument(
        "--out", type=Path, default=_OUT, metavar="DIR", help=f"{meaning} (default: dist)"
    )


def _pass_mark(text: str) -> int:
    if text not in map(str, range(1, 101)):
        raise argparse.ArgumentTypeError(f"use a whole number from 1 to 100, not {text!r}")
    return int(text)


def _build(options: argparse.Namespace) -> None:
    from memory_match_site.builder import build  # noqa: PLC0415
    from memory_match_site.config.flags import config_file, settings  # noqa: PLC0415
    from memory_match_site.config.reading import FILE_NAME  # noqa: PLC0415

    if options.pass_mark and not options.scorm:
        options.complain("--pass-mark goes with --scorm")
    if not (options.deck or config_file(options)):
        print(f"There is no {FILE_NAME} here, so this is the standard game.")
    try:
        build(options.out, settings(options), package=options.scorm, pass_mark=options.pass_mark)
    except SettingError as error:
        raise error.in_file(config_file(options)) from error
    if options.open:
        webbrowser.open((options.out / "index.html").resolve().as_uri())


def _serve(options: argparse.Namespace) -> None:
    from memory_match_site.decks.command import deck_options  # noqa: PLC0415
    from memory_match_site.serve import serve  # noqa: PLC0415

    if options.watch:
        from memory_match_site.preview.watch import watch  # noqa: PLC0415

        if options.out != _OUT:
            options.complain("--watch uses no folder, so leave out --out")
        watch(options)
    elif options.config or options.deck or options.title or deck_options(options).given():
        options.complain("--config, --deck and its options go with --watch")
    else:
        serve(options.out, options.port)


def _fail(message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 1
