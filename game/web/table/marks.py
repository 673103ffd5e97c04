"""The coach's marks on the cards: this move, a move that loses, and a card that is spoken of."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from ...play.events import BLUNDER, IDEA
from ..browser import document
from ..markup import tag

if TYPE_CHECKING:
    from typing import Any

    from ...play.events import Highlight
    from ...table.scene import Box, Scene
    from .view import TableView

MOVE, LOSES, NAMED, BLAMED = "move", "loses", "named", "blamed"
# An arrow joins points this far down two cards, which is below their indices, and bows by this share of its length.
BODY, BOW = 0.7, 0.12


def _in_sight(scene: Scene) -> list[str]:
    """The face-up cards that no other lies squarely on."""
    tops: dict[tuple[int, int], tuple[int, str]] = {}
    for card, spot in scene.spots.items():
        tops[spot.x, spot.y] = max((spot.z, card), tops.get((spot.x, spot.y), (-1, "")))
    return [card for _, card in tops.values() if scene.spots[card].up]


def _indices(scene: Scene, cards: list[str]) -> str:
    """A path round the corner of each card that has its rank, and round its suit."""
    boxes = []
    for spot in [scene.spots[card] for card in cards]:
        size, right = spot.index, spot.x + scene.width - spot.index
        if "strip-left" in spot.look or "strip-right" in spot.look:
            boxes.append((spot.x if "strip-left" in spot.look else right, spot.y, size, 2.3 * size))
        else:
            boxes += [(x, spot.y, size, 1.3 * size) for x in (spot.x, right)]
    return "".join([f"M{x} {y}h{width}v{int(height)}h-{width}z" for x, y, width, height in boxes])


def _arrow(scene: Scene, start: Box, end: Box) -> str:
    x0, y0, x1, y1 = [value for box in (start, end) for value in (box.x + scene.width / 2, box.y + scene.height * BODY)]
    bow = BOW if x1 > x0 else -BOW
    bend_x, bend_y = (x0 + x1) / 2 - (y1 - y0) * bow, (y0 + y1) / 2 + (x1 - x0) * bow
    length, head = sqrt((x1 - bend_x) ** 2 + (y1 - bend_y) ** 2) or 1, 7 + scene.width / 8
    dx, dy = (x1 - bend_x) * head / length, (y1 - bend_y) * head / length
    left, right = [f"{x1 - dx + side * dy:.0f} {y1 - dy - side * dx:.0f}" for side in (0.62, -0.62)]
    return f"M{x0:.0f} {y0:.0f}Q{bend_x:.0f} {bend_y:.0f} {x1:.0f} {y1:.0f}M{left}L{x1:.0f} {y1:.0f} {right}"


class Marks:
    def __init__(self, view: TableView) -> None:
        self._view, self._board = view, view.board
        self._marked: list[Any] = []
        self._layer = document.createElement("div")
        self._layer.id = "arrow"
        self._layer.setAttribute("aria-hidden", "true")
        view.board.element.append(self._layer)
        view.accented.listen(self._show)
        self._show()

    def _show(self) -> None:
        highlight, board = self._view.mode.highlight, self._board
        if not (highlight or self._marked):
            return
        while self._marked:
            self._marked.pop().removeAttribute("data-mark")
        marks, self._layer.innerHTML = self._drawn(highlight) if highlight else ({}, "")
        for name, mark in marks.items():
            self._marked.append(board.elements[name])
            self._marked[-1].setAttribute("data-mark", mark)
        board.element.toggleAttribute("data-spotlight", BLAMED in marks.values())

    def _drawn(self, highlight: Highlight) -> tuple[dict[str, str], str]:
        """A card that is out of sight is not marked, which would give it away."""
        scene, mode = self._board.scene, self._view.mode
        seen = _in_sight(scene)
        marks = {card: NAMED for card in highlight.named if card in seen}
        marks.update({card: BLAMED for card in highlight.blamed if card in seen})
        if not highlight.moves or highlight.why == IDEA or self._view.gestures.held:
            return marks, ""
        look, position = LOSES if highlight.why == BLUNDER else MOVE, mode.position
        for move in highlight.moves:
            cards = mode.game.describe(position, move).details.get("card", ())
            marks.update({card: look for card in cards if card in seen})
            position = position.after(move)
        source, target = scene.ends_of(highlight.moves[0])
        if source in scene.piles:
            held = [(spot.z, card) for card, spot in scene.spots.items() if spot.pile == source]
            marks[max(held)[1] if held else source] = look
            receivers = scene.piles[source].receivers
            if len(receivers) != 1 or not held:
                return marks, ""
            start, end = scene.box(source), scene.landing(receivers[0])
        else:
            marks.update(dict.fromkeys(scene.runs.get(source, ()), look))
            start, end = scene.box(scene.runs.get(source, (source,))[-1]), scene.landing(target)
        if target in scene.spots or not [spot for spot in scene.spots.values() if spot.pile == target]:
            marks[target] = look
        clear = tag("rect", width="100%", height="100%", fill="#fff") + tag("path", d=_indices(scene, seen))
        arrow = tag("path", d=_arrow(scene, start, end))
        return marks, tag(
            "svg", tag("mask", clear, id="off-indices", maskUnits="userSpaceOnUse") + tag("g", arrow * 2), look
        )
