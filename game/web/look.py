"""The page's language and colours: the settings, with the link's over them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..cards.errors import InputError
from ..families import KINDS
from ..play.settings import CHOICES, Settings
from ..words import LANGUAGES, Words, language_of
from . import offer
from .browser import root
from .start.loader import bundles_for

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..play.links.fragment import Link
    from .offered_library import OfferedSettings
    from .start.loader import Action, Loader

# The styles read these from the root element.
STYLED = ("table", "back", "four_colours", "two_tone", "dark_cards", "large_print", "left_handed", "counters")


class Look:
    """Listeners hear of every change, once its texts are here."""

    def __init__(self, settings: OfferedSettings, loader: Loader, link: Link) -> None:
        self._settings = settings
        self._loader = loader
        self._listeners: list[Callable[[], None]] = []
        self._games: set[str] = set()
        self._has_catalog = False
        self.link = link
        # An embed's host may give one in place of the site's.
        self.colour = offer.COLOUR
        self.words = Words(self._language(), self._tags())
        self._style()

    def listen(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def _tags(self) -> list[str]:
        """The languages that are asked for, the strongest claim first. boot.js has the same order."""
        players_own = Settings.__getitem__(self._settings, "language")
        chosen = [self.link.language_tag, self.link.language, players_own, offer.PAGE_LANGUAGE]
        return chosen + str(js.navigator.languages.join(",")).split(",")

    def _language(self) -> str:
        return next(filter(None, map(language_of, self._tags() + ["en", LANGUAGES[0]])))

    def _style(self) -> None:
        root.toggleAttribute("data-embed", self.link.embed)
        root.setAttribute("data-theme", self.link.theme or self._settings["theme"])
        for name in STYLED:
            root.setAttribute("data-" + name.replace("_", "-"), str(self._settings[name]).lower())

    def error(self) -> InputError | None:
        """What the link asks of the look and cannot have. It does not cost the player the link's game."""
        if self.link.language_tag[:2] in offer.OTHER_LANGUAGES:
            return InputError("language", item=self.link.language_tag[:2], languages=", ".join(LANGUAGES))
        return self.link.theme_error()

    def need_game(self, game: str, then: Action, failed: Action) -> None:
        language = self.words.language

        def arrived() -> None:
            self._games.add(game)
            # The language may have changed meanwhile.
            then() if language == self.words.language else self.need_game(game, then, failed)

        boards = ["boards"] * ("deck" in self.link.fragment.lower())
        self._loader.need(bundles_for(game, language) + boards, arrived, failed)

    def need_extras(self, then: Action, failed: Action) -> None:
        """The coach and the dialogs, with the rest of the texts."""
        self._has_catalog, language = True, self.words.language

        def arrived() -> None:
            then() if language == self.words.language else self.need_extras(then, failed)

        self._loader.need(["extras", "catalog-" + language], arrived, failed)

    def need_every_family(self, then: Action, failed: Action) -> None:
        self._loader.need(["boards"] + ["family-" + kind.family for kind in KINDS], then, failed)

    def change(self, link: Link, then: Action, failed: Action) -> None:
        self.link = link
        self._style()
        language = self._language()
        games, had_catalog = set(self._games), self._has_catalog
        bundles = [bundle for game in games for bundle in bundles_for(game, language)]

        def arrived() -> None:
            if games != self._games or had_catalog != self._has_catalog:
                # More has come meanwhile, with its texts in the old language.
                self.change(self.link, then, failed)
                return
            if language == self._language() and language != self.words.language:
                self.words = Words(language, self._tags())
            self.announce()
            then()

        self._loader.need([language] + bundles + ["catalog-" + language] * self._has_catalog, arrived, failed)

    def announce(self) -> None:
        root.lang = self.words("format.locale")
        # A site's own colour takes the place of the first table's.
        if self.colour:
            self.words.texts()["table." + CHOICES["table"][0]] = self.words("table.own")
        for listener in self._listeners:
            listener()
