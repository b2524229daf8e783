"""The per-user cache, which makes later builds quick and lets them run with no network."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from memory_match_site import progress, scratch

_QUIET_SECONDS = 1
"""A shorter wait for a lock is not worth a line."""


def folder() -> Path:
    path = Path(os.environ.get("MEMORY_MATCH_CACHE") or user_cache_path("memory-match")).resolve()
    path.mkdir(parents=True, exist_ok=True)
    return path


def lock(name: str) -> AbstractContextManager[object]:
    """Keeps concurrent builds from writing the same entry. Use it in a `with` statement."""
    # On Windows, a folder that denies writing looks like a lock that is never released.
    scratch.check_writable(folder())
    file_lock = FileLock(folder() / f"{name}.lock")
    try:
        return file_lock.acquire(timeout=_QUIET_SECONDS)
    except Timeout:
        progress.say(f"Waiting for another build, which holds {file_lock.lock_file}")
    return file_lock.acquire()


def fingerprint(files: Iterable[Path]) -> str:
    """Changes when any file is edited, renamed or moved among the others."""
    paths = sorted(files)
    total = hashlib.sha256()
    for file in paths:
        name = os.path.relpath(file, paths[0])
        total.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:16]


def remembered(
    name: str, inputs: Iterable[Path], make: Callable[[], bytes], settings: str = ""
) -> bytes:
    """The result of `make`, kept until an input or a setting changes, and checked when read."""
    suffix = settings and _checksum(settings.encode())[:8].decode()
    path = folder() / f"{name}-{fingerprint(inputs)}{suffix}"
    with lock(name):
        if (content := read(path)) is not None:
            return content
        if path.exists():
            progress.say(f"The cached {name} is damaged; making it again.")
        content = make()
        write(path, content)
        return content


def read(entry: Path) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        checksum, _, content = entry.read_bytes().partition(b"\n")
    except FileNotFoundError:
        return None
    return content if checksum == _checksum(content) else None


def write(entry: Path, content: bytes) -> None:
    entry.write_bytes(_checksum(content) + b"\n" + content)


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
