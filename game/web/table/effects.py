"""Applause: a count for long runs, and confetti and a dance of the cards for a win."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ...play.events import MOVED, NEW_POSITION
from ..browser import Timer, document, find, js_value, prefers_stillness
from ..markup import tag, text

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.events import Event
    from ..page import Page

SHORTEST_RUN = 3
PRAISE = ((12, "praise.amazing"), (8, "praise.great"), (5, "praise.good"))
CONFETTI = 48
DANCE_MS = 2600
FRAMES = 7


# A dance gives a card's place across and down, each from -1 to 1, and its turn in radians. It is told
# the card's share of the way through the pack, and the share of the dance that has gone.
def _wheel(share: float, time: float) -> tuple[float, float, float]:
    angle = 2 * math.pi * (share + time / 4)
    return math.sin(angle), -math.cos(angle), angle


def _spiral(share: float, time: float) -> tuple[float, float, float]:
    angle, reach = 2 * math.pi * (2.5 * share + time / 3), 0.15 + 0.85 * share
    return reach * math.sin(angle), -reach * math.cos(angle), angle


def _wave(share: float, time: float) -> tuple[float, float, float]:
    angle = 2 * math.pi * (1.5 * share + time)
    return 2 * share - 1, 0.7 * math.sin(angle), 0.6 * math.cos(angle)


def _heart(share: float, time: float) -> tuple[float, float, float]:
    angle = 2 * math.pi * (share + time / 8)
    down = 13 * math.cos(angle) - 5 * math.cos(2 * angle) - 2 * math.cos(3 * angle) - math.cos(4 * angle)
    return math.sin(angle) ** 3, -(down + 2.5) / 14.5, 0.3 * math.sin(angle)


DANCES = (_wheel, _spiral, _wave, _heart)


def _confetto(chance: Callable[[], float]) -> str:
    left, hue, drift, delay = [int(chance() * most) for most in (100, 360, 160, 1200)]
    return tag("b", style=f"left:{left}%;--hue:{hue};--drift:{drift - 80}px;animation-delay:{delay}ms")


class Effects:
    def __init__(self, page: Page) -> None:
        self._dealer, self._look, self._view = page.dealer, page.look, page.view
        self._layer = document.createElement("div")
        self._layer.id = "effects"
        self._layer.setAttribute("aria-hidden", "true")
        find("#table").append(self._layer)
        self._animations: list[Any] = []
        self._showing = False
        self._dances = int(page.library.world.random() * len(DANCES))
        self._start = Timer(self._celebrate)
        self._end = Timer(self.stop)
        page.dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        if event.kind in NEW_POSITION:
            self.stop()
        if event.kind == MOVED and self._dealer.position.won:
            self._win(self._view.flight_ms)
        elif event.kind == MOVED:
            self._run(self._dealer.game.streak(self._dealer.position))

    def stop(self) -> None:
        if self._showing:
            self._showing = False
            self._start.stop()
            self._layer.innerHTML = ""
            self._view.board.element.removeAttribute("data-celebrating")
            while self._animations:
                self._animations.pop().cancel()

    def _run(self, length: int) -> None:
        if length >= SHORTEST_RUN:
            praise = [self._look.words(key) for least, key in PRAISE if length >= least][:1]
            html = "×" + str(length) + text("small", "".join(praise))
            self._layer.innerHTML = tag("p", html, style=f"--size:{min(length, 14)}")
            self._showing = True
            self._end.start(1400)

    def _win(self, wait_ms: int) -> None:
        if not prefers_stillness():
            self._showing = True
            self._start.start(wait_ms)
            self._end.start(wait_ms + DANCE_MS + 2000)

    def _celebrate(self) -> None:
        self._layer.innerHTML = "".join([_confetto(self._dealer.library.world.random) for _ in range(CONFETTI)])
        board = self._view.board
        board.element.setAttribute("data-celebrating", "")
        width, height = board.room
        centre_x, centre_y = (width - board.scene.width) / 2, (height - board.scene.height) / 2
        reach_x, reach_y = min(centre_x, centre_y * 1.5) * 0.92, min(centre_y, centre_x * 1.5) * 0.92
        self._dances += 1
        dance = DANCES[self._dances % len(DANCES)]
        for order, card in enumerate(board.cards):
            frames: list[dict[str, object]] = []
            for step in range(FRAMES):
                across, down, turn = dance(order / len(board.cards), step / (FRAMES - 1))
                x, y = int(centre_x + reach_x * across), int(centre_y + reach_y * down)
                frames.append(
                    {"translate": f"{x}px {y}px", "transform": f"rotate({turn:.2f}rad)", "offset": 0.2 + step / 10}
                )
            timing = {"duration": DANCE_MS, "delay": order * 12, "easing": "ease-in-out"}
            self._animations.append(board.elements[card].animate(js_value(frames), js_value(timing)))
