"""A review's slider, over its verdicts and its graph, which is SVG that stretches to its box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import document, find, focus, listen, refill
from ..markup import ICONS, button, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...advice.protocol import Graph, Mark
    from ...play.modes.review import Review
    from ...words import Words
    from ..page import Page

SIGNS = {"slip": "?!", "mistake": "?", "blunder": "??"}
# As a share of the graph's width. Of two signs that would run together, the costlier move keeps its own.
SIGN_WIDTH = 0.08


def _point(index: int, value: float) -> str:
    return f"{index},{100 - 100 * value:.0f}"


def _points(values: list[float | None]) -> dict[int, str]:
    return {index: _point(index, value) for index, value in enumerate(values) if value is not None}


def _stretches(points: dict[int, str]) -> list[tuple[int, int, str]]:
    """The first and last index of each run of measured positions, and its points."""
    firsts = sorted([index for index in points if index - 1 not in points])
    lasts = sorted([index for index in points if index + 1 not in points])
    return [
        (first, last, " ".join([points[index] for index in range(first, last + 1)]))
        for first, last in zip(firsts, lasts)
    ]


def _graph(graph: Graph) -> str:
    """A player's drop is a solid line with a sign over it, and one that a turned card caused is dotted.

    What was not measured is a gap.
    """
    last, points = max(1, len(graph["chances"]) - 1), _points(graph["chances"])
    if not points:
        return ""
    shaded = _stretches(_points(graph["shares"]) if graph["shares"] else points)
    parts = [tag("polygon", points=f"{start},100 {line} {end},100") for start, end, line in shaded]
    parts += [tag("polyline", points=line) for _, _, line in _stretches(points)]
    for move in [each["move"] for each in graph["luck"] if each["change"] < 0]:
        parts.append(tag("polyline", look="luck", points=points[move - 1] + " " + points[move]))
    for mark in graph["marks"]:
        # As far as the cost alone would take the line, whatever card turned up.
        move = mark["move"]
        end = _point(move, (graph["chances"][move - 1] or 0) - mark["cost"])
        parts.append(tag("polyline", look=mark["grade"], points=points[move - 1] + " " + end))
    signed: list[Mark] = []
    for mark in sorted(graph["marks"], key=lambda mark: -mark["cost"]):
        if all(abs(mark["move"] - other["move"]) > SIGN_WIDTH * last for other in signed):
            signed.append(mark)
    signs = [
        text("em", SIGNS[each["grade"]], each["grade"], style=f"left:{100 * (each['move'] - 1) / last:.1f}%")
        for each in signed
    ]
    return tag("svg", "".join(parts), viewBox=f"0 0 {last} 100", preserveAspectRatio="none") + "".join(signs)


def _verdicts(verdicts: list[str]) -> str:
    starts = [at for at, verdict in enumerate(verdicts) if not at or verdict != verdicts[at - 1]]
    ends = starts[1:] + [len(verdicts)]
    return "".join(
        [tag("i", look=verdicts[at] or "pending", style=f"flex:{end - at}") for at, end in zip(starts, ends)]
    )


class Extra:
    def __init__(self, page: Page) -> None:
        self._drawn: Graph | None = None
        self._table = page.table
        listen(find("#panel"), "input", self._slid)

    def _slid(self, event: Any) -> None:
        if event.target.type == "range":
            self._table.mode.go_to(int(event.target.value))

    def show(self, mode: Review, words: Words, above: Any, below: Any) -> None:
        """The slider is made once, so that a drag of it goes on."""
        if not above.firstChild:
            slider = tag("input", type="range", min=0, aria_label=words("review.timeline"))
            self._drawn, above.innerHTML = (
                None,
                (
                    button("undo", words("review.earlier"), "", "bare", ICONS["earlier"])
                    + tag("div", tag("span", aria_hidden="true") + tag("div") + slider, "track")
                    + button("redo", words("review.later"), "", "bare", ICONS["later"])
                ),
            )
            if document.hasFocus():
                focus(above.querySelector("input"))
        field, cursor, last = above.querySelector("input"), mode.session.cursor, len(mode.session.history)
        field.max, field.value = last, cursor
        field.setAttribute("aria-valuetext", words("review.place", number=cursor, count=last))
        refill(above.querySelector(".track div"), _verdicts(mode.found["verdicts"]))
        if self._drawn is not mode.graph:
            self._drawn, above.querySelector(".track span").innerHTML = mode.graph, _graph(mode.graph)
