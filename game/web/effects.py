"""Applause: a count for long runs, and a shower of cards and confetti for a win."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..rules.cards import CARDS
from .browser import Timer, document, escape, find, js_value, prefers_stillness

if TYPE_CHECKING:
    from typing import Any

    from .app import App

SHORTEST_RUN = 3
PRAISE = ((12, "praise.amazing"), (8, "praise.great"), (5, "praise.good"))
CONFETTI = 48
WHEEL_MS = 2600


class Effects:
    def __init__(self, app: App) -> None:
        self._app = app
        self._layer = document.createElement("div")
        self._layer.id = "effects"
        self._layer.setAttribute("aria-hidden", "true")
        find("#table").append(self._layer)
        self._animations: list[Any] = []
        self._showing = False
        self._start = Timer(self._celebrate)
        self._end = Timer(self.stop)

    def stop(self) -> None:
        if self._showing:
            self._showing = False
            self._start.stop()
            self._layer.innerHTML = ""
            self._app.board.element.removeAttribute("data-celebrating")
            while self._animations:
                self._animations.pop().cancel()

    def run(self, length: int) -> None:
        if length >= SHORTEST_RUN:
            praise = [self._app.words(key) for least, key in PRAISE if length >= least][:1]
            text = f"×{length}<small>{escape(''.join(praise))}</small>"
            self._layer.innerHTML = f'<p style="--size:{min(length, 14)}">{text}</p>'
            self._showing = True
            self._end.start(1400)

    def win(self, wait_ms: int) -> None:
        if not prefers_stillness():
            self._showing = True
            self._start.start(wait_ms)
            self._end.start(wait_ms + WHEEL_MS + 2000)

    def _celebrate(self) -> None:
        chance = self._app.dealer.world.random
        self._layer.innerHTML = "".join(
            [
                f'<b style="left:{int(chance() * 100)}%;--hue:{int(chance() * 360)};'
                + f'--drift:{int(chance() * 160) - 80}px;animation-delay:{int(chance() * 1200)}ms"></b>'
                for _ in range(CONFETTI)
            ]
        )
        board = self._app.board
        board.element.setAttribute("data-celebrating", "")
        width, height = board.room
        centre_x, centre_y = (width - board.scene.width) / 2, (height - board.scene.height) / 2
        reach_x, reach_y = min(centre_x, centre_y * 1.5) * 0.92, min(centre_y, centre_x * 1.5) * 0.92
        for order, card in enumerate(CARDS):
            frames: list[dict[str, object]] = []
            for step in range(7):
                angle = 2 * math.pi * (order / len(CARDS) + step / 24)
                x, y = centre_x + reach_x * math.sin(angle), centre_y - reach_y * math.cos(angle)
                place = {"translate": f"{int(x)}px {int(y)}px", "transform": f"rotate({angle:.2f}rad)"}
                frames.append(dict(place, offset=0.2 + step / 10))
            timing = {"duration": WHEEL_MS, "delay": order * 12, "easing": "ease-in-out"}
            self._animations.append(board.elements[card].animate(js_value(frames), js_value(timing)))
