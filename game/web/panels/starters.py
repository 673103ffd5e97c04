"""On a first visit, the best-known games are offered where the counters go, until the player has settled in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import STARTERS, kind_of
from ...play.events import DEALT
from ..browser import document, find
from ..markup import button

if TYPE_CHECKING:
    from ...play.events import Event
    from ..page import Page

SETTLED_MOVES = 8


class Starters:
    def __init__(self, page: Page) -> None:
        self._dealer, self._look = dealer, look = page.dealer, page.look
        self._games = [game for game in STARTERS if dealer.library.offer.has(game) and game != dealer.game.id]
        self._element = document.createElement("div")
        self._element.id = "starters"
        if self._games:
            find("#figures").before(self._element)
            dealer.listen(self._heard)
            look.listen(self._write)
            self._write()

    def _write(self) -> None:
        words, html, kind = self._look.words, "", None
        for game in self._games:
            name = words("starter." + game if words.has("starter." + game) else "kind." + kind_of(game).name)
            # A second game of a kind is joined to the first, and shows only what differs.
            is_joined, kind = kind is kind_of(game), kind_of(game)
            shown = words("variant." + game) if is_joined else name
            html += button("game", shown, game, "joined" * is_joined, aria_label=name)
        self._element.innerHTML = html

    def _heard(self, event: Event) -> None:
        if event.kind == DEALT or self._dealer.session.cursor >= SETTLED_MOVES:
            self._element.remove()
