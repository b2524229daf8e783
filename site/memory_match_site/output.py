"""Putting a finished site on disk without ever losing the last one, or anyone else's files."""

import os
import shutil
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import memory_match
from memory_match_site import SOURCES, scratch
from memory_match_site.errors import BuildError

LIST_NAME = ".memory-match-files"
_HEADING = "# Files made by memory-match build. The next build replaces these and no others."
_FILE_MANAGER_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")


def check(out: Path) -> None:
    """Refuse an unsuitable folder before any work is done."""
    target = Path(os.path.realpath(out))
    for source in _source_folders():
        if target.is_relative_to(source) or source.is_relative_to(target):
            raise BuildError(
                f"{out} overlaps the game's sources. Choose another folder with --out."
            )
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file. Choose a folder with --out.")
    if _has_content(out) and not _made_earlier(out):
        raise BuildError(f"{out} holds other things. Choose a new or empty folder with --out.")
    try:
        nearest = next(folder for folder in (target, *target.parents) if folder.exists())
        scratch.check_writable(nearest)
    except OSError as error:
        raise BuildError(f"Cannot write to {out}: {error.strerror}.") from error


def write(out: Path, files: Mapping[str, bytes]) -> None:
    """Write to a staging folder first, so that only renames and removals touch the site itself."""
    earlier = _made_earlier(out)
    for name in files.keys() - earlier:
        if (out / name).exists():
            raise BuildError(f"{out / name} was not made by a build. Move it away and try again.")
    out.mkdir(parents=True, exist_ok=True)
    for leftover in out.glob(scratch.PREFIX + "*"):
        shutil.rmtree(leftover, ignore_errors=True)
    # This order leaves a usable site after a power cut. The list of both old and new files goes
    # first, so that the next build can replace either. Assets go next, and last the pages that name
    # them.
    moves = [
        (LIST_NAME, _listing(earlier | files.keys())),
        *sorted(files.items(), key=lambda file: not file[0].startswith("assets/")),
    ]
    with scratch.scratch_folder(out) as staging:
        for number, (_, content) in enumerate(moves):
            (staging / str(number)).write_bytes(content)
        (staging / LIST_NAME).write_bytes(_listing(files))
        with _uninterrupted():
            for number, (path, _) in enumerate(moves):
                (out / path).parent.mkdir(exist_ok=True)
                (staging / str(number)).replace(out / path)
            for path in earlier - files.keys():
                (out / path).unlink(missing_ok=True)
            (staging / LIST_NAME).replace(out / LIST_NAME)


def _source_folders() -> Iterator[Path]:
    yield SOURCES
    yield Path(memory_match.__file__).resolve().parent
    checkout = SOURCES.parents[1]
    if (checkout / "engine" / "memory_match").is_dir():
        yield from (checkout / name for name in ("engine", "site", "tests"))


def _has_content(out: Path) -> bool:
    ignored = (scratch.PREFIX, *_FILE_MANAGER_FILES)
    return out.exists() and any(not file.name.startswith(ignored) for file in out.iterdir())


def _made_earlier(out: Path) -> set[str]:
    """The files that the last build listed as its own, leaving out any outside the folder."""
    with suppress(FileNotFoundError):
        heading, *names = (out / LIST_NAME).read_text("utf-8", "replace").splitlines() or [""]
        if heading == _HEADING:
            home = out.resolve()
            return {name for name in names if home in (out / name).resolve().parents}
    return set()


def _listing(names: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in (_HEADING, *sorted(names))).encode()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    # Ctrl+C interrupts only the main thread, and only that thread may set signal handlers.
    on_main_thread = threading.current_thread() is threading.main_thread()
    signals = (signal.SIGINT, signal.SIGTERM) if on_main_thread else ()
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
