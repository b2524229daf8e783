"""The files that a build looked for, so that a preview can tell when it is out of date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path


class Inputs:
    def __init__(self) -> None:
        self._stamps: dict[Path, object] = {}

    def add(self, path: Path) -> None:
        """Call this before reading, so that a save in the middle of a build is not missed."""
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)

    def changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._stamps.items())

    def folders(self) -> set[Path]:
        """Return the folders to watch. A watch on a file would end when an editor replaces it."""
        lines = ((path, *path.absolute().parents) for path in self._stamps)
        return {next(filter(os.path.isdir, line), Path()) for line in lines}


_current: ContextVar[Inputs | None] = ContextVar("inputs", default=None)


@contextmanager
def recording() -> Iterator[Inputs]:
    token = _current.set(inputs := Inputs())
    try:
        yield inputs
    finally:
        _current.reset(token)


def note(path: Path) -> None:
    """Record that the build depends on a file, or on a folder's listing. It need not exist."""
    if inputs := _current.get():
        inputs.add(path)


def _stamp(path: Path) -> object:
    try:
        if path.is_dir():
            return {file.name for file in path.iterdir() if not file.name.startswith(".")}
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
