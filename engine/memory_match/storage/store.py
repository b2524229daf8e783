"""The engine's mirror of the device's store, and the writes that the page is to carry out.

A key starts with its kind, as in `game:123`. The page reads the small kinds at the start. Asking
for any other raises `NotLoaded`, and the page reads it and sends the request again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, TypedDict, TypeVar

from memory_match.decks.text import digest
from memory_match.errors import Refusal
from memory_match.versioned import Newer, Unreadable

READ_AT_START = ("built:", "deck:", "game:", "opened:", "reported:", "seen:", "settings")
_T = TypeVar("_T")


class Write(TypedDict):
    """A null `text` deletes the entry.

    The page keeps a picture or a sound for as long as some entry lists it in `media`.
    """

    key: str
    text: str | None
    media: list[str]


class NotLoaded(Exception):
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix


class Store:
    def __init__(self) -> None:
        # Entries are grouped by kind, so that a long history does not slow the search for a save.
        self._kinds: dict[str, dict[str, str]] = defaultdict(dict)
        self._loaded: tuple[str, ...] = ()
        self._writes: dict[str, Write] = {}
        self._overwritten: dict[str, str | None] = {}
        self._changed: set[str] = set()
        self._warnings: list[Refusal] = []

    def absorb(self, read: Mapping[str, Mapping[str, str]]) -> None:
        """Take in what the page has read: for each prefix, every entry that there is under it."""
        for prefix, entries in read.items():
            if not prefix.startswith(self._loaded):
                self._loaded += (prefix,)
            for key in self._held(prefix).keys() - entries.keys():
                self._set(key, None)
            for key, text in entries.items():
                self._set(key, text)

    def get(self, key: str) -> str | None:
        text = self._kinds[_kind(key)].get(key)
        if text is None:
            self._need(key)
        return text

    def under(self, prefix: str) -> dict[str, str]:
        self._need(prefix)
        return self._held(prefix)

    def put(self, key: str, text: str | None, media: Iterable[str] = ()) -> None:
        self._overwritten.setdefault(key, self._kinds[_kind(key)].get(key))
        self._set(key, text)
        self._writes[key] = {"key": key, "text": text, "media": sorted(media)}

    def delete(self, key: str) -> None:
        self.put(key, None)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """If the block fails, the mirror is restored, and none of the block's writes are sent to
        the page.
        """
        self._overwritten = {}
        before = dict(self._writes), list(self._warnings)
        try:
            yield
        except Exception:
            for key, text in self._overwritten.items():
                self._set(key, text)
            self._writes, self._warnings = before
            raise

    def overwritten(self) -> dict[str, str | None]:
        """What each entry that this transaction has written held before it."""
        return dict(self._overwritten)

    def report(self, key: str, text: str, error: Unreadable) -> None:
        """Warn the player of an unreadable entry, but only the first time that it is found on this
        device.
        """
        if self.first_report(key, text):
            newer = isinstance(error, Newer)
            self.warn(Refusal("stored_newer") if newer else Refusal("stored_damaged"))

    def first_report(self, key: str, trouble: str) -> bool:
        """Whether the player has yet to be told of this trouble with an entry.

        Asking marks it as told.
        """
        mark = f"reported:{_fingerprint(key, trouble)}"
        first = self.get(mark) is None
        if first:
            self.put(mark, key)
        return first

    def warn(self, warning: Refusal) -> None:
        if all(warning.args != other.args for other in self._warnings):
            self._warnings.append(warning)

    def take_writes(self) -> list[Write]:
        writes, self._writes = self._writes, {}
        return list(writes.values())

    def take_changed(self) -> list[str]:
        """The kinds of entry that have changed, here or in another tab."""
        changed, self._changed = self._changed, set()
        return sorted({kind.partition("@")[0] for kind in changed})

    def take_warnings(self) -> list[Refusal]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def _need(self, prefix: str) -> None:
        if not prefix.startswith(self._loaded):
            raise NotLoaded(prefix)

    def _held(self, prefix: str) -> dict[str, str]:
        if prefix.endswith("@"):
            # A prefix such as `records@` stands for that kind of every player.
            kinds = [entries for kind, entries in self._kinds.items() if kind.startswith(prefix)]
            return {key: text for entries in kinds for key, text in entries.items()}
        return {k: text for k, text in self._kinds[_kind(prefix)].items() if k.startswith(prefix)}

    def _set(self, key: str, text: str | None) -> None:
        entries = self._kinds[_kind(key)]
        if entries.get(key) != text:
            self._changed.add(_kind(key))
        if text is None:
            entries.pop(key, None)
        else:
            entries[key] = text


class PlayerStore:
    """One player's part of the store. A key such as `game:123` is kept as `game@PLAYER:123`."""

    def __init__(self, store: Store, player: int) -> None:
        self._store = store
        self._suffix = f"@{player}:"

    def get(self, key: str) -> str | None:
        return self._store.get(self._own(key))

    def under(self, prefix: str) -> dict[str, str]:
        entries = self._store.under(self._own(prefix))
        return {key.replace(self._suffix, ":", 1): text for key, text in entries.items()}

    def put(self, key: str, text: str | None, media: Iterable[str] = ()) -> None:
        self._store.put(self._own(key), text, media)

    def delete(self, key: str) -> None:
        self.put(key, None)

    def report(self, key: str, text: str, error: Unreadable) -> None:
        self._store.report(self._own(key), text, error)

    def _own(self, key: str) -> str:
        return key.replace(":", self._suffix, 1)


AnyStore = Store | PlayerStore


class Entries(Generic[_T]):
    """The entries of one kind, each decoded only once.

    An unreadable entry is reported, and is never overwritten without a copy being kept.
    """

    def __init__(self, store: AnyStore, prefix: str, decode: Callable[[str], _T]) -> None:
        self._store = store
        self._prefix = prefix
        self._decode = decode
        self._decoded: dict[str, tuple[str, _T | Unreadable]] = {}

    def get(self, name: object = "") -> _T | None:
        key = f"{self._prefix}{name}"
        text = self._store.get(key)
        if text is None:
            return None
        if key not in self._decoded or self._decoded[key][0] != text:
            try:
                self._decoded[key] = text, self._decode(text)
            except Unreadable as error:
                self._decoded[key] = text, error
        value = self._decoded[key][1]
        if isinstance(value, Unreadable):
            self._store.report(key, text, value)
            return None
        return value

    def all(self, beginning: str = "") -> list[_T]:
        """The entries whose names start with `beginning`.

        Only those have to be loaded from the store.
        """
        keys = self._store.under(self._prefix + beginning)
        self._decoded = {key: pair for key, pair in self._decoded.items() if key in keys}
        found = (self.get(key.removeprefix(self._prefix)) for key in keys)
        return [value for value in found if value is not None]

    def put(self, name: object, value: _T, text: str, media: Iterable[str] = ()) -> None:
        key = f"{self._prefix}{name}"
        old_text, old_value = self._decoded.get(key, ("", None))
        if isinstance(old_value, Unreadable):
            self._store.put(f"unreadable:{key}:{_fingerprint(key, old_text)}", old_text)
        self._decoded[key] = text, value
        self._store.put(key, text, media)

    def delete(self, name: object) -> None:
        self._decoded.pop(f"{self._prefix}{name}", None)
        self._store.delete(f"{self._prefix}{name}")

    def mark_unreadable(self, name: object) -> None:
        """Treat an entry as unreadable when it can be decoded but has turned out to be invalid."""
        key = f"{self._prefix}{name}"
        if text := self._store.get(key):
            self._decoded[key] = text, Unreadable()
            self.get(name)


def _kind(key: str) -> str:
    return key.partition(":")[0]


def _fingerprint(key: str, text: str) -> str:
    return digest(f"{key} {text}".encode(errors="replace"))
