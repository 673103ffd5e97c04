"""Fetches the bundles of Python, texts and deals that the core leaves out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import KIND_OF
from ..browser import boot, when

if TYPE_CHECKING:
    from collections.abc import Callable

    Action = Callable[[], object]


def bundles_for(game: str, language: str) -> list[str]:
    """A visit pays for one family: its code, its texts in one language, and one game's deals."""
    family = KIND_OF[game].family
    return [language, "family-" + family, "texts-" + family + "-" + language, "deals-" + game]


class Loader:
    def __init__(self, unpack: Callable[[str], None]) -> None:
        self._unpack = unpack
        self._loaded: set[str] = set()
        self._waiting: dict[str, list[Callable[[bool], None]]] = {}

    def need(self, bundles: list[str], then: Action, failed: Action) -> None:
        """Calls one of the two, once; and at once if nothing has to be fetched."""
        missing = set(bundles)
        has_failed = False

        def settle(bundle: str, arrived: bool) -> None:
            nonlocal has_failed
            missing.remove(bundle)
            has_failed = has_failed or not arrived
            if not missing:
                (failed if has_failed else then)()

        for bundle in sorted(missing):
            self._fetch(bundle, lambda arrived, bundle=bundle: settle(bundle, arrived))  # type: ignore[misc]

    def _fetch(self, bundle: str, settled: Callable[[bool], None]) -> None:
        # boot.js asks early for those that it expects to be needed.
        if bundle not in self._loaded and isinstance(text := boot.arrived(bundle), str):
            self._take(bundle, text)
        if bundle in self._loaded:
            settled(True)
        elif bundle in self._waiting:
            self._waiting[bundle].append(settled)
        else:
            self._waiting[bundle] = [settled]
            when(boot.fetchBundle(bundle), lambda text: self._settle(bundle, text), lambda: self._settle(bundle, ""))

    def _take(self, bundle: str, text: str) -> None:
        try:
            self._unpack(text)
        except ValueError:
            return
        self._loaded.add(bundle)

    def _settle(self, bundle: str, text: str) -> None:
        self._take(bundle, text)
        for settled in self._waiting.pop(bundle):
            settled(bundle in self._loaded)
