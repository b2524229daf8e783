"""Folders for work in progress."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PREFIX = ".memory-match-staging-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Make a temporary folder. Use this instead of `tempfile`, which has two faults on Windows.

    Files made in a `tempfile` folder stay unreadable to other accounts even after they are moved,
    and `tempfile` keeps retrying in a folder that denies writing (cpython#66305).
    """
    folder = parent / (PREFIX + secrets.token_hex(4))
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def check_writable(folder: Path) -> None:
    """Raise OSError unless a real write works. `os.access` ignores Windows' permissions."""
    with scratch_folder(folder):
        pass
