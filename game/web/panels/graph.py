"""A review's graph, as SVG that stretches to its box."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ...play.coach.chart import Chart

SIGNS = {"slip": "?!", "mistake": "?", "blunder": "??"}
# As a share of the graph's width. Of two signs that would run together, the costlier move keeps its own.
SIGN_WIDTH = 0.08


def graph(chart: Chart) -> str:
    """A player's drop is a solid line with a sign over it, and one that a turned card caused is dotted."""
    last = max(1, len(chart.chances) - 1)
    points = {
        index: f"{index},{100 - 100 * chance:.0f}" for index, chance in enumerate(chart.chances) if chance is not None
    }
    if not points:
        return ""
    measured = sorted(points)
    line = " ".join([points[index] for index in measured])
    parts = [f'<polygon points="{measured[0]},100 {line} {measured[-1]},100"/><polyline points="{line}"/>']
    drops = [(each["move"], "luck") for each in chart.luck if each["change"] < 0]
    for move, look in drops + [(mark["move"], mark["grade"]) for mark in chart.marks]:
        if move - 1 in points and move in points:
            parts.append(f'<polyline class="{look}" points="{points[move - 1]} {points[move]}"/>')
    signed: list[dict[str, Any]] = []
    for mark in sorted(chart.marks, key=lambda mark: -mark["cost"]):
        if all(abs(mark["move"] - other["move"]) > SIGN_WIDTH * last for other in signed):
            signed.append(mark)
    signs = [
        f'<em class="{mark["grade"]}" style="left:{100 * (mark["move"] - 1) / last:.1f}%">{SIGNS[mark["grade"]]}</em>'
        for mark in signed
    ]
    return f'<svg viewBox="0 0 {last} 100" preserveAspectRatio="none">{"".join(parts)}</svg>' + "".join(signs)
