"""Keeps a sketch of the table, which `static/early.js` shows on the next visit while Python starts."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...play.events import NEW_POSITION
from ...records.games import PLAY
from ...table import sketch
from ..browser import Timer, boot, document, listen

if TYPE_CHECKING:
    from ..page import Page

# A sketch costs as much as a move, so it waits for a lull, or for the player to leave.
LULL_MS = 700
# It is no record: it is never exported, and it gives up its room to those that are.
KEY = "paciencia-table:" + boot.folder + ":"


class LastTable:
    def __init__(self, page: Page) -> None:
        self._dealer, self._board = page.dealer, page.view.board
        timer = Timer(self._keep)
        timer.start(LULL_MS)
        page.dealer.listen(lambda event: timer.start(LULL_MS) if event.kind in NEW_POSITION else None)
        page.look.listen(lambda: timer.start(LULL_MS))
        listen(js.window, "resize", lambda _: timer.start(LULL_MS))
        listen(js.window, "pagehide", lambda _: self._keep())
        listen(document, "visibilitychange", lambda _: self._keep())

    def _keep(self) -> None:
        dealer, records = self._dealer, self._dealer.library.records
        if dealer.is_covered:
            return
        saved, scene = dealer.attempt.saved, self._board.scene
        if records.refused():
            if boot.attempt("localStorage", "getItem", KEY):
                boot.attempt("localStorage", "removeItem", KEY)
                records.catch_up()
        elif records.text(PLAY + saved.slot):
            cards, (width, height) = sorted(scene.spots), self._board.room
            looks: list[list[str]] = []
            table = sketch.contents(scene, cards)
            table["of"] = ",".join([saved.game, str(saved.deal), str(saved.cursor), saved.moves])
            table["cards"], table["rooms"] = ".".join(cards), [[height, [sketch.layout(scene, cards, width, looks)]]]
            table["looks"] = looks
            boot.attempt("localStorage", "setItem", KEY, json.dumps(table, separators=(",", ":")))
