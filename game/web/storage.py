"""localStorage, under keys that name the site's path: all of one person's GitHub Pages share an origin."""

from __future__ import annotations

import js

from .browser import boot


class LocalStore:
    def __init__(self) -> None:
        self._prefix = "paciencia:" + js.location.pathname.rpartition("/")[0] + "/:"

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
