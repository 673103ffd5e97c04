"""What an embed's host chooses besides the position: its level, its colours and its games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError, quote
from ...play.links.fragment import Link
from ...play.links.reading import read_game
from ...play.settings import CHOICES
from ...table.palette import declarations, is_colour
from ..browser import root

if TYPE_CHECKING:
    from ...play.offer import Offer
    from ...play.settings import Settings
    from ..look import Look

SETTINGS = ("level", "table", "back")
# The options that a player may change as well, with their settings.
PLAYERS_TOO = {"lang": "language", "theme": "theme", "level": "level", "table": "table", "back": "back"}


class EmbedOptions:
    """A bad value is left out, and `error` names one."""

    def __init__(self, look: Look, settings: Settings, offer: Offer) -> None:
        self._offer = offer
        self._look = look
        self._settings = settings
        self._games: list[str] = []
        self.link = Link("")
        self.error: InputError | None = None

    def _refuse(self, name: str, value: str, choices: str) -> None:
        self.error = InputError("choice", name=name, item=quote(value), choices=choices)

    def take(self, link: Link) -> None:
        for key, name in PLAYERS_TOO.items():
            if link.option(key) and self._settings.is_overruled(name, link.option(key)):
                link = link.without(key)
        before, self.link, self.error = self.link, link, None
        for name in SETTINGS:
            value = link.option(name)
            if value and value not in CHOICES[name]:
                self._refuse(name, value, ", ".join(CHOICES[name]))
            elif value != before.option(name):
                self._settings.given[name] = value
        self._take_colour(link.option("colour"))
        self._games = []
        for typed in link.option("games").replace(",", " ").split():
            try:
                game = read_game(typed, self._offer)
                self._games += [] if game in self._games else [game]
            except InputError as error:
                self._refuse("games", typed, ", ".join(self._offer.shipped))
                # A fault in house rules is named as it is.
                self.error = self.error if error.key in ("game", "not_offered") else error
        root.toggleAttribute("data-several", len(self._games) > 1)

    def _take_colour(self, typed: str) -> None:
        colour = "#" + typed.lstrip("#")
        root.style.cssText = declarations(colour) if is_colour(colour) else ""
        self._look.colour = colour if is_colour(colour) else self._offer.colour
        if typed and not is_colour(colour):
            self._refuse("colour", typed, "#rrggbb")

    def allow(self, game: str) -> None:
        """With no list of games, the host allows just the one that it shows."""
        self._offer.allow(self._games or [game or self._offer.shipped[0]])
