"""Offers the settings that make play more comfortable, once, between two games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..events import DEALT, MOVED

if TYPE_CHECKING:
    from ..dealer import Dealer
    from ..events import Event
    from ..notices import Notices

COMFORTS = ("large_print", "within_thumb", "sound")
ONCE = "offered_comfort"
# By then the player knows how it feels without them.
MOVES_BEFORE = 20


class Comfort:
    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._settings = dealer.settings
        self._notices = notices
        self._moves = 0
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        settings = self._settings
        self._moves += event.kind == MOVED
        is_good_moment = event.kind == DEALT and self._notices.shown()[0] in ("idle", "flash")
        if is_good_moment and self._moves >= MOVES_BEFORE and not any(settings[name] for name in COMFORTS + (ONCE,)):
            settings[ONCE] = True
            self._notices.post("offer", [Phrase("offer.comfort")], ("comfort",))
