"""What an embedded game tells the <paciencia-game> element around it, and hears from it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..cards.typed import dotted
from ..play.events import DEALT, MOVED, REDONE, UNDONE
from ..play.links import Link, fragment_for
from .browser import boot, callback

if TYPE_CHECKING:
    from ..play.dealer import Dealer
    from ..play.events import Event
    from .look import Look
    from .navigation import Navigation


class Host:
    def __init__(self, dealer: Dealer, look: Look, navigation: Navigation) -> None:
        self._dealer = dealer
        self._look = look
        self._navigation = navigation
        boot.hearHost(callback(self._hear))
        dealer.listen(self._heard)
        navigation.link_failed = lambda error: self._tell("error", message=error.explain(look.words))

    def _hear(self, text: str) -> None:
        changes, navigation = json.loads(text), self._navigation
        if "look" in changes:
            link = Link("embed=1&" + changes["look"])
            self._look.change(link, lambda: navigation.report(link.theme_error()), navigation.not_loaded)
        if "position" in changes:
            navigation.open(Link(changes["position"]))

    def _heard(self, event: Event) -> None:
        if event.kind == DEALT and not self._navigation.is_standing_in:
            self._tell("ready")
        elif event.kind in (MOVED, UNDONE, REDONE):
            self._tell("move")
        if event.is_first_win:
            self._tell("win", assisted=self._dealer.library.counting.was_helped(self._dealer.attempt))

    def _tell(self, event: str, **more: object) -> None:
        session = self._dealer.session
        detail = {
            "game": session.game.id,
            "deal": session.deal,
            "moves": dotted(session.moves),
            "score": session.position.score,
            "status": session.position.status,
        }
        boot.tellHost(json.dumps({"type": event, "detail": dict(detail, **more), "link": fragment_for(session)}))
