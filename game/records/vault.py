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
        def names(self) -> list[str]: ...


VERSION = 1
SET_ASIDE = "damaged:"


class NewerDataError(Exception):
    """A later release wrote this record."""


def need(condition: bool) -> None:
    if not condition:
        raise ValueError


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 53


def is_date(value: object) -> bool:
    parts = value.split("-") if isinstance(value, str) else []
    return [len(part) for part in parts] == [4, 2, 2] and not "".join(parts).strip("0123456789")


def checked(data: Any) -> Record:
    """A record of this version. Migrations from older versions belong here."""
    need(isinstance(data, dict) and is_count(data.get("v")) and data["v"] > 0)
    if data["v"] > VERSION:
        raise NewerDataError
    record: Record = data
    return record


def encoded(record: Record) -> str:
    record["v"] = VERSION
    return json.dumps(record, separators=(",", ":"))


# What decoding a damaged record can raise.
DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError, RuntimeError)


class Vault:
    """What the store will not take is held in memory, so play goes on. With no store, everything is.

    `report` hears of `damaged`, `newer` and `unsaved` records, and `saved` once the store takes them again.
    """

    def __init__(self, store: Store | None, report: Callable[[str], None]) -> None:
        self._store = store
        self._report = report
        self._held: dict[str, str] = {}
        self._last_seen: dict[str, str | None] = {}
        # Records that must stay exactly as they are in the store.
        self._locked: set[str] = set()

    def text(self, name: str) -> str | None:
        if name in self._held or self._store is None:
            return self._held.get(name)
        return self._store.get(name)

    def names(self, prefix: str = "") -> list[str]:
        names = set(self._store.names() if self._store else []) | set(self._held)
        return sorted(name for name in names if name.startswith(prefix))

    def is_stored(self, name: str) -> bool:
        return self._store is not None and name not in self._held

    def changed_elsewhere(self, name: str) -> bool:
        return self.text(name) != self._last_seen.get(name)

    def read(self, name: str, decode: Callable[[Record], Decoded]) -> Decoded | None:
        text = self._last_seen[name] = self.text(name)
        if text is None:
            return None
        try:
            return decode(checked(json.loads(text)))
        except NewerDataError:
            self._locked.add(name)
            self._report("newer")
        except DAMAGE:
            self.set_aside(name)
        return None

    def set_aside(self, name: str) -> None:
        text = self.text(name) or ""
        copies = self.names(SET_ASIDE + name + ":")
        copy = SET_ASIDE + name + ":" + str(len(copies) + 1)
        if self._store and self._store.put(copy, text):
            self.remove(name)
        else:
            self._locked.add(name)
        self._report("damaged")

    def write(self, name: str, record: Record) -> None:
        if self.changed_elsewhere(name):
            # Reading locks a newer record and sets a damaged one aside.
            self.read(name, dict)
        self.write_text(name, encoded(record))

    def write_text(self, name: str, text: str) -> None:
        self._last_seen[name] = text
        if self._store is None or name in self._locked:
            self._held[name] = text
        elif not self._store.put(name, text):
            self._held[name] = text
            self._report("unsaved")
        elif self._held:
            self._held.pop(name, None)
            self._catch_up(self._store)

    def _catch_up(self, store: Store) -> None:
        for name in [name for name in self._held if name not in self._locked]:
            if not store.put(name, self._held[name]):
                return
            del self._held[name]
        self._report("saved")

    def remove(self, name: str) -> None:
        self._held.pop(name, None)
        self._last_seen.pop(name, None)
        if self._store and name not in self._locked:
            self._store.remove(name)
