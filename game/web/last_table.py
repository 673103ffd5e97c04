"""Keeps a sketch of the table, which `static/early.js` shows on the next visit while Python starts."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ..play.events import NEW_POSITION
from ..table import sketch
from .browser import Timer, boot, document, listen

if TYPE_CHECKING:
    from ..play.dealer import Dealer
    from .board import Board
    from .look import Look

# Once play pauses, so that a move costs no more.
KEEP_AFTER_MS = 400
# It is no record: it is never exported, and it gives up its room to those that are.
KEY = "paciencia-table:" + boot.folder + ":"


def forget() -> None:
    boot.attempt("localStorage", "removeItem", KEY)


class LastTable:
    def __init__(self, dealer: Dealer, look: Look, board: Board) -> None:
        self._dealer = dealer
        self._board = board
        self._is_due = False
        self._timer = Timer(self._keep)
        dealer.listen(lambda event: self._changed() if event.kind in NEW_POSITION else None)
        look.listen(self._changed)
        listen(js.window, "resize", lambda _: self._changed())
        listen(js.window, "pagehide", lambda _: self._keep())
        listen(document, "visibilitychange", lambda _: self._keep())
        self._changed()

    def _changed(self) -> None:
        self._is_due = True
        self._timer.start(KEEP_AFTER_MS)

    def _keep(self) -> None:
        dealer, is_due, self._is_due = self._dealer, self._is_due, False
        library, saved, scene = dealer.library, dealer.attempt.saved, self._board.scene
        if library.records.refused():
            forget()
            library.records.catch_up()
        elif is_due and dealer.looking_at is None and library.records.text("play:" + saved.slot):
            cards, (width, height) = sorted(scene.spots), self._board.room
            table = sketch.contents(scene, cards)
            table["of"] = ",".join([saved.game, str(saved.deal), str(saved.cursor), saved.moves])
            table["cards"], table["rooms"] = ".".join(cards), [[height, [sketch.layout(scene, cards, width)]]]
            boot.attempt("localStorage", "setItem", KEY, json.dumps(table, separators=(",", ":")))
