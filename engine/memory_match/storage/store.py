"""The engine's copy of the device's storage, and the writes the page is to carry out."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Generic, Literal, TypeVar

from memory_match.errors import Refusal
from memory_match.versioned import Newer, Unreadable

Write = tuple[Literal["put", "append", "delete"], str, str]
_T = TypeVar("_T")


class Store:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._writes: list[Write] = []
        self._reported: set[str] = set()
        self._warnings: dict[str, Refusal] = {}

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in what the page found in storage: None where an entry has gone."""
        for key, text in changes.items():
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text

    def keys_under(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def put(self, key: str, text: str) -> None:
        if self.texts.get(key) != text:
            self.texts[key] = text
            self._writes.append(("put", key, text))

    def append(self, key: str, text: str) -> None:
        """Add to an entry, which need not have been read."""
        self.texts[key] = self.texts.get(key, "") + text
        self._writes.append(("append", key, text))

    def delete(self, key: str) -> None:
        self.texts.pop(key, None)
        self._writes.append(("delete", key, ""))

    def report(self, key: str, error: Unreadable) -> None:
        if key not in self._reported:
            self._reported.add(key)
            newer = isinstance(error, Newer)
            warning = Refusal("stored_newer") if newer else Refusal("stored_damaged")
            self._warnings[warning.code] = warning

    def take_writes(self) -> list[Write]:
        writes, self._writes = self._writes, []
        return writes

    def take_warnings(self) -> list[Refusal]:
        warnings, self._warnings = self._warnings, {}
        return list(warnings.values())


class Entries(Generic[_T]):
    """Entries of one kind. Those that cannot be read are reported once, and never touched."""

    def __init__(self, store: Store, prefix: str, decode: Callable[[str], _T]) -> None:
        self._store = store
        self._prefix = prefix
        self._decode = decode
        self._decoded: dict[str, tuple[str, _T | None]] = {}

    def get(self, key: str) -> _T | None:
        text = self._store.texts.get(key)
        if text is None:
            return None
        if key not in self._decoded or self._decoded[key][0] != text:
            try:
                self._decoded[key] = text, self._decode(text)
            except Unreadable as error:
                self.condemn(key, error)
        return self._decoded[key][1]

    def condemn(self, key: str, error: Unreadable) -> None:
        self._decoded[key] = self._store.texts[key], None
        self._store.report(key, error)

    def put(self, key: str, value: _T, text: str) -> None:
        self._decoded[key] = text, value
        self._store.put(key, text)

    def all(self) -> dict[str, _T]:
        found = {key: self.get(key) for key in self._store.keys_under(self._prefix)}
        self._decoded = {key: self._decoded[key] for key in found}
        return {key: value for key, value in found.items() if value is not None}

    def slot(self, name: str = "") -> str:
        """The key for a name, stepping past unreadable entries. Every tab finds the same one."""
        return next(
            key
            for key in _slots(self._prefix + name)
            if key not in self._store.texts or self.get(key) is not None
        )


def _slots(key: str) -> Iterator[str]:
    yield key
    for number in count(2):
        yield f"{key}~{number}"
