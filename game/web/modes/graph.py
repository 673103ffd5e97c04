"""A review's graph, as SVG that stretches to its box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..markup import escape, tag, text

if TYPE_CHECKING:
    from ...advice.protocol import Graph, Mark
    from ...words import Words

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


def drawn(graph: Graph) -> str:
    """A player's drop is a solid line with a sign over it, and one that a turned card caused is dotted.

    What was not measured is a gap, and a first guess is faint. A right decision is a dot, and a wrong one a cross.
    """
    last, points = max(1, len(graph["chances"]) - 1), _points(graph["chances"])
    if not points:
        return ""
    parts = [tag("polygon", points=f"{start},100 {line} {end},100") for start, end, line in _stretches(points)]
    rough = set(graph.get("rough", []))
    if rough:
        parts += [tag("polyline", look="rough", points=line) for _, _, line in _stretches(points)]
    exact = {index: point for index, point in points.items() if index not in rough}
    parts += [tag("polyline", points=line) for _, _, line in _stretches(exact)]
    for move in [each["move"] for each in graph["luck"] if each["change"] < 0]:
        parts.append(tag("polyline", look="luck", points=points[move - 1] + " " + points[move]))
    for mark in graph["marks"]:
        # As far as the cost alone would take the line, whatever card turned up.
        move = mark["move"]
        end = _point(move, (graph["chances"][move - 1] or 0) - mark["cost"])
        parts.append(tag("polyline", look=mark["grade"], points=points[move - 1] + " " + end))
    signed: list[Mark] = []
    # A wrong decision has its cross.
    for mark in sorted([] if graph.get("decisions") else graph["marks"], key=lambda mark: -mark["cost"]):
        if all(abs(mark["move"] - other["move"]) > SIGN_WIDTH * last for other in signed):
            signed.append(mark)

    def before(move: int) -> str:
        return f"left:{100 * (move - 1) / last:.1f}%"

    signs = [text("em", SIGNS[each["grade"]], each["grade"], style=before(each["move"])) for each in signed]
    for decision in graph.get("decisions", []):
        signs.append(tag("b", look="right" if decision["right"] else "wrong", style=before(decision["move"])))
    return tag("svg", "".join(parts), viewBox=f"0 0 {last} 100", preserveAspectRatio="none") + "".join(signs)


def key(words: Words, graph: Graph, verdicts: list[str]) -> str:
    """Of the signs that this graph has."""
    decisions, grades = graph.get("decisions", []), [mark["grade"] for mark in graph["marks"]]
    names = [name for name in ("right", "wrong") if any(each["right"] == (name == "right") for each in decisions)]
    names += [grade for grade in ("slip", "mistake", "blunder") if grade in grades and not decisions]
    names += ["luck"] * any(each["change"] < 0 for each in graph["luck"])
    names += ["rough"] * bool(graph.get("rough"))
    names += [verdict for verdict in ("winnable", "unwinnable", "unknown") if verdict in verdicts]
    samples = ["" if name in SIGNS else tag("i", look=name) for name in names]
    return "".join(
        [
            tag("span", sample + escape(words("sign." + name)), name * (not sample))
            for name, sample in zip(names, samples)
        ]
    )
