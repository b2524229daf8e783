"""Building again whenever something that the last build looked for has changed."""

import argparse
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from time import perf_counter, sleep
from urllib.parse import unquote

import watchfiles
from pydantic import BaseModel

from memory_match_site import errors, inputs, progress
from memory_match_site.builder import assemble
from memory_match_site.config.flags import config_file, settings
from memory_match_site.config.reading import FILE_NAME
from memory_match_site.errors import SettingError
from memory_match_site.preview.server import Preview, PreviewHandler
from memory_match_site.serve import listen

_CSS_ADDRESS = re.compile(r"""(?:url\(|@import)\s*(?:"([^"?#]*)|'([^'?#]*)|(?!url)([^\s)?#]*))""")


def watch(given: argparse.Namespace) -> None:
    preview = Preview()
    with listen(given.port, partial(PreviewHandler, preview)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        progress.say(f"Previewing at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        try:
            with suppress(KeyboardInterrupt):
                while True:
                    _wait_for_change(rebuild(given, preview))
        finally:
            server.shutdown()


def rebuild(given: argparse.Namespace, preview: Preview) -> inputs.Inputs:
    began = perf_counter()
    with inputs.recording() as used:
        try:
            _build(given, preview)
        except Exception as error:  # noqa: BLE001 - the next save may put it right
            if not isinstance(error, errors.FIXABLE):
                traceback.print_exc()
            message = errors.describe(error) or repr(error)
            preview.fail(message)
            print(f"error: {message}", file=sys.stderr, flush=True)
        else:
            progress.say(f"Built in {perf_counter() - began:.1f} s. Watching for changes.")
    return used


def _build(given: argparse.Namespace, preview: Preview) -> None:
    inputs.note(given.config or Path(FILE_NAME))
    try:
        config = settings(given)
        for path in _paths(config):
            inputs.note(path)
        if config.look.stylesheet:
            _note_files_named_in(config.look.stylesheet, set())
        preview.show(assemble(config), config.start)
    except SettingError as error:
        raise error.in_file(config_file(given)) from error


def _paths(setting: object) -> Iterator[Path]:
    if isinstance(setting, Path):
        yield setting
    elif isinstance(setting, BaseModel | list):
        for part in setting if isinstance(setting, list) else vars(setting).values():
            yield from _paths(part)


def _note_files_named_in(stylesheet: Path, seen: set[Path]) -> None:
    """Watch the files that a stylesheet names. Errors in it are left for the build to report."""
    with suppress(OSError, ValueError):
        seen.add(stylesheet.resolve())
        for address in map("".join, _CSS_ADDRESS.findall(stylesheet.read_text("utf-8", "replace"))):
            if address and ":" not in address and not address.startswith(("/", "\\")):
                inputs.note(file := stylesheet.parent / unquote(address))
                if file.suffix == ".css" and file.resolve() not in seen:
                    _note_files_named_in(file, seen)


def _wait_for_change(used: inputs.Inputs) -> None:
    """Wait until an input changes.

    The inputs are checked at each file event, and also every second, since some drives and links
    send no events.
    """
    while not used.changed():
        events = watchfiles.watch(
            *used.folders(),
            watch_filter=None,
            recursive=False,
            debounce=500,
            rust_timeout=1000,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        try:
            next(_ for _ in events if used.changed())
        except OSError:  # a folder has just gone, or the system has no watches left
            sleep(1)
        finally:
            events.close()
