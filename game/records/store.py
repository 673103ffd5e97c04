"""Named JSON records in a key-value store that may be full, blocked, damaged or shared with other tabs."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    Decoded = TypeVar("Decoded")
    Record = dict[str, Any]

    class Store(Protocol):
        def get(self, name: str) -> str | None: ...
        def put(self, name: str, text: str) -> bool: ...
        def remove(self, name: str) -> None: ...
        def names(self, prefix: str) -> list[str]: ...


VERSION = 1
SET_ASIDE = "damaged:"
# What `Records.report` hears.
DAMAGED, NEWER, UNSAVED, SAVED = "damaged", "newer", "unsaved", "saved"
# What decoding a damaged record can raise.
DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError, RuntimeError, MemoryError)
ID_DIGITS = "0123456789abcdef"
ID_LENGTH = 12


class NewerDataError(Exception):
    """A later release wrote this record."""


def need(condition: bool) -> None:
    if not condition:
        raise ValueError


def is_whole(value: object) -> bool:
    return type(value) is int and abs(value) < 1 << 53


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 53


def is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) == ID_LENGTH and not value.strip(ID_DIGITS)


def id_for(text: str) -> str:
    """The same id for the same text, in every tab and release: two polynomial hashes, in small integers."""
    first = second = 1
    for byte in text.encode():
        first, second = (first * 61 + byte) % 16777213, (second * 59 + byte) % 16777199
    return f"{first:06x}{second:06x}"


def checked(data: Any) -> Record:
    """A record of this version."""
    need(isinstance(data, dict) and is_count(data.get("v")) and data["v"] > 0)
    if data["v"] > VERSION:
        raise NewerDataError
    record: Record = data
    return record


def encoded(record: Record) -> str:
    record["v"] = VERSION
    return json.dumps(record, separators=(",", ":"))


class Records:
    """What the store will not take is held in memory, so play goes on. With no store, everything is."""

    def __init__(self, store: Store | None, report: Callable[[str], None]) -> None:
        self._store = store
        self.has_store = store is not None
        self.report = report
        self._held: dict[str, str] = {}
        # For each held record, what the store had under its name when it refused.
        self._replaces: dict[str, str | None] = {}
        # Records that must stay exactly as they are in the store.
        self._locked: set[str] = set()

    def text(self, name: str) -> str | None:
        if name in self._held or self._store is None:
            return self._held.get(name)
        return self._store.get(name)

    def names(self, prefix: str = "") -> list[str]:
        held = [name for name in self._held if name.startswith(prefix)]
        return sorted(set(self._store.names(prefix) + held) if self._store else held)

    def is_stored(self, name: str) -> bool:
        return self._store is not None and name not in self._held

    def is_readable(self, name: str) -> bool:
        """False once a read has found it newer, or damaged with no room to set it aside."""
        return name not in self._locked

    def read(self, name: str, decode: Callable[[Record], Decoded]) -> Decoded | None:
        text = self.text(name)
        if text is None:
            return None
        try:
            return decode(checked(json.loads(text)))
        except NewerDataError:
            self._locked.add(name)
            self.report(NEWER)
        except DAMAGE:
            self.set_aside(name)
        return None

    def set_aside(self, name: str) -> None:
        copy = SET_ASIDE + name + ":" + str(len(self.names(SET_ASIDE + name + ":")) + 1)
        if self._store and self._store.put(copy, self.text(name) or ""):
            self.remove(name)
        else:
            self._locked.add(name)
        self.report(DAMAGED)

    def write(self, name: str, record: Record) -> None:
        # Reading locks a newer record and sets a damaged one aside.
        self.read(name, dict)
        self.write_text(name, encoded(record))

    def write_text(self, name: str, text: str) -> None:
        """For a name that the caller has just read."""
        if self._store is None or name in self._locked:
            self._held[name] = text
        elif not self._store.put(name, text):
            self._held[name], self._replaces[name] = text, self._store.get(name)
            self.report(UNSAVED)
        elif self._replaces:
            self._release(name)
            self.catch_up()

    def write_if_room(self, name: str, record: Record) -> None:
        """For a name that the caller has just read, and a change that can wait."""
        if self._store and name not in self._locked and name not in self._held:
            self._store.put(name, encoded(record))

    def remove(self, name: str) -> None:
        self._release(name)
        if self._store and name not in self._locked:
            self._store.remove(name)

    def _release(self, name: str) -> None:
        self._held.pop(name, None)
        self._replaces.pop(name, None)

    def make_room(self, name: str) -> None:
        """Moves a record from the store into memory, so that a smaller one that matters more can go in."""
        text = self.text(name)
        if self._store and text is not None and name not in self._locked:
            self._store.remove(name)
            self._held[name], self._replaces[name] = text, None
            self.catch_up()

    def catch_up(self) -> None:
        """Offers the store what it refused, the smallest first."""
        if self._store:
            for name in sorted(self._replaces, key=lambda name: len(self._held[name])):
                # What another tab has written since then stands.
                if self._store.get(name) != self._replaces[name] or self._store.put(name, self._held[name]):
                    self._release(name)
            self.report(UNSAVED if self._replaces else SAVED)

    def refused(self) -> dict[str, list[str | None]]:
        """What only memory holds, for `restore` after a reload."""
        return {name: [self._held[name], replaces] for name, replaces in self._replaces.items()}

    def restore(self, refused: dict[str, list[Any]]) -> None:
        for name, (text, replaces) in refused.items():
            if isinstance(text, str) and name not in self._held and self.text(name) == replaces:
                self.write_text(name, text)
