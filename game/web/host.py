"""What an embedded game tells the <paciencia-game> element around it, and hears from it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..links import Link, fragment_for
from ..notation import dotted
from .browser import boot, callback

if TYPE_CHECKING:
    from .app import App


class Host:
    def __init__(self, app: App) -> None:
        self._app = app
        boot.hearHost(callback(self._hear))

    def _hear(self, text: str) -> None:
        app, changes = self._app, json.loads(text)
        if "look" in changes:
            app.present(Link(changes["look"]))
        if "position" in changes:
            app.open(Link(changes["position"]))

    def tell(self, event: str, message: str = "") -> None:
        session = self._app.session
        detail = {
            "game": session.game.id,
            "deal": session.deal,
            "moves": dotted(session.moves),
            "score": session.position.score,
            "status": session.position.status,
        }
        if message:
            detail["message"] = message
        boot.tellHost(json.dumps({"type": event, "detail": detail, "link": fragment_for(session)}))
