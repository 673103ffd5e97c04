"""localStorage, under keys that name the site's root: all of one person's GitHub Pages share an origin."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...records.migrations import hosts_store
from ..browser import boot

if TYPE_CHECKING:
    from ...play.links.fragment import Link
    from ...records.store import Store


class LocalStore:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get(self, name: str) -> str | None:
        text = boot.attempt("localStorage", "getItem", self._prefix + name)
        return text if isinstance(text, str) else None

    def put(self, name: str, text: str) -> bool:
        return bool(boot.attempt("localStorage", "setItem", self._prefix + name, text))

    def remove(self, name: str) -> None:
        boot.attempt("localStorage", "removeItem", self._prefix + name)

    def names(self, prefix: str) -> list[str]:
        storage = boot.attempt("Reflect", "get", js.window, "localStorage")
        keys = js.Object.keys(storage).join("\n").split("\n") if storage else []
        return [key[len(self._prefix) :] for key in keys if key.startswith(self._prefix + prefix)]


def store_for(link: Link) -> Store | None:
    """An embed has one only if its host names it and the browser allows it, and never the main page's."""
    if not link.embed:
        return LocalStore("paciencia:" + boot.folder + ":")
    if link.save_name and boot.attempt("Reflect", "get", js.window, "localStorage"):
        named = "paciencia-embed:" + boot.folder + ":" + link.save_name
        own = LocalStore(named + "@" + boot.hostOrigin.replace(":", "%3A") + ":")
        return hosts_store(LocalStore(named + ":"), own)
    return None
