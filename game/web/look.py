"""The page's language and colours: the settings, with the link's over them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..cards.errors import InputError
from ..play.events import Signal
from ..play.settings import CHOICES
from ..words import LANGUAGES, Words, language_of
from .browser import root
from .local_words import LocalWords

if TYPE_CHECKING:
    from ..play.library import Library
    from ..play.links.fragment import Link
    from .start.loader import Action, Loader

# The styles read these from the root element.
STYLED = ("table", "back", "four_colours", "two_tone", "dark_cards", "large_print", "left_handed", "counters")


class Look(Signal):
    """Listeners hear of every change, once its texts are here."""

    def __init__(self, library: Library, loader: Loader, link: Link) -> None:
        super().__init__()
        self._settings = library.settings
        self._offer = library.offer
        self.loader = loader
        self.link = link
        # An embed's host may give one in place of the site's.
        self.colour = self._offer.colour
        self._speak(self._language())
        self._style()

    def _tags(self) -> list[str]:
        """The languages that are asked for, the strongest claim first. boot.js has the same order."""
        players_own = self._settings.players_own("language")
        chosen = [self.link.language_tag, self.link.language, players_own, self._offer.page_language]
        return chosen + str(js.navigator.languages.join(",")).split(",")

    def _language(self) -> str:
        return self._offer.language_for(self._tags())

    def _speak(self, language: str) -> None:
        LocalWords.tags = self._tags()
        self.words: Words = LocalWords(language)
        self.loader.language = language

    def _style(self) -> None:
        root.toggleAttribute("data-embed", self.link.embed)
        root.setAttribute("data-theme", self.link.theme or self._settings["theme"])
        for name in STYLED:
            root.setAttribute("data-" + name.replace("_", "-"), str(self._settings[name]).lower())

    def error(self) -> InputError | None:
        """What the link asks of the look and cannot have. It does not cost the player the link's game."""
        asked, languages = language_of(self.link.language_tag), self._offer.languages
        if asked in LANGUAGES and asked not in languages:
            return InputError("language", item=asked, languages=", ".join(languages))
        return self.link.theme_error()

    def change(self, link: Link, then: Action, failed: Action) -> None:
        self.link = link
        self._style()
        language = self._language()

        def arrived() -> None:
            if language == self._language() and language != self.words.language:
                self._speak(language)
            self.announce()
            then()

        self.loader.need_texts(language, arrived, failed)

    def announce(self) -> None:
        root.lang = self.words("format.locale")
        # A site's own colour takes the place of the first table's.
        if self.colour:
            self.words.texts()["table." + CHOICES["table"][0]] = self.words("table.own")
        self.tell()
