"""Fetches the bundles of Python that the game can start without."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from .browser import boot, find, when

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Loader:
    def __init__(self, unpack: Callable[[str], None]) -> None:
        self._unpack = unpack
        self._addresses = json.loads(find("#site").textContent)["bundles"]
        self._loaded: set[str] = set()
        self._waiting: dict[str, list[tuple[Callable[[], object], Callable[[], object]]]] = {}
        if bundle := boot.early.bundle:
            unpack(bundle)
            self._loaded.add(boot.early.language)

    def has(self, bundle: str) -> bool:
        return bundle in self._loaded

    def need(self, bundle: str, then: Callable[[], object], failed: Callable[[], object]) -> None:
        if bundle in self._loaded:
            then()
        elif bundle in self._waiting:
            self._waiting[bundle].append((then, failed))
        else:
            self._waiting[bundle] = [(then, failed)]
            self._fetch(bundle)

    def _fetch(self, bundle: str) -> None:
        def give_up() -> None:
            for _, failed in self._waiting.pop(bundle):
                failed()

        def arrived(text: str) -> None:
            try:
                self._unpack(text)
            except ValueError:
                give_up()
                return
            self._loaded.add(bundle)
            for then, _ in self._waiting.pop(bundle):
                then()

        def answered(response: Any) -> None:
            if response.ok:
                when(response.text(), arrived, give_up)
            else:
                give_up()

        when(js.fetch(self._addresses[bundle]), answered, give_up)
