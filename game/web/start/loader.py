"""Fetches the bundles of Python, texts and deals that the core leaves out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import KIND_OF, KINDS, kind_of
from ...play.offer import UNFETCHED
from ..browser import boot, when

if TYPE_CHECKING:
    from collections.abc import Callable

    Action = Callable[[], object]


class Loader:
    """What it fetches comes with its texts, in the language that the page has by then."""

    def __init__(self, unpack: Callable[[str], bool]) -> None:
        self._unpack = unpack
        self.language = ""
        # The bundles of texts that are in use, each named without the language that ends it.
        self._texts = {""}
        self._loaded: set[str] = set()
        self._waiting: dict[str, list[Callable[[bool], None]]] = {}
        UNFETCHED.update([kind.family for kind in KINDS])

    def need_game(self, game: str, has_board: bool, then: Action, failed: Action) -> None:
        """A visit pays for one family: its code, its texts in one language, and one game's deals, if it has any."""
        family = kind_of(game).family
        bundles = ["family-" + family] + ["deals-" + game] * (game in KIND_OF) + ["boards"] * has_board
        # What is wrong with a board is among the texts that otherwise come after play has begun.
        self._need_with_texts(bundles, "catalog-" if has_board else "texts-" + family + "-", then, failed)

    def need_extras(self, then: Action, failed: Action, more: list[str] | None = None) -> None:
        """The coach and the dialogs, with the rest of the texts."""
        self._need_with_texts(["extras", "boards"] + (more or []), "catalog-", then, failed)

    def need_rules(self, games: tuple[str, ...], then: Action, failed: Action) -> None:
        """Enough to read and replay these games, but not to show them."""
        self.need(["boards"] + ["family-" + kind_of(game).family for game in games], then, failed)

    def need_texts(self, language: str, then: Action, failed: Action) -> None:
        """For all that has been fetched, and whatever more comes meanwhile."""
        texts = set(self._texts)

        def arrived() -> None:
            then() if texts == self._texts else self.need_texts(language, then, failed)

        self.need([each + language for each in texts], arrived, failed)

    def _need_with_texts(self, bundles: list[str], texts: str, then: Action, failed: Action) -> None:
        language = self.language

        def arrived() -> None:
            self._texts.add(texts)
            then() if language == self.language else self._need_with_texts(bundles, texts, then, failed)

        self.need(bundles + [language, texts + language], arrived, failed)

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
        self._take(bundle)
        if bundle in self._loaded:
            settled(True)
        elif bundle in self._waiting:
            self._waiting[bundle].append(settled)
        else:
            self._waiting[bundle] = [settled]
            when(boot.fetchBundle(bundle), lambda _: self._settle(bundle), lambda: self._settle(bundle))

    def _take(self, bundle: str) -> None:
        if bundle not in self._loaded and self._unpack(bundle):
            self._loaded.add(bundle)
            if bundle.startswith("family-"):
                UNFETCHED.discard(bundle.partition("-")[2])

    def _settle(self, bundle: str) -> None:
        self._take(bundle)
        for settled in self._waiting.pop(bundle):
            settled(bundle in self._loaded)
