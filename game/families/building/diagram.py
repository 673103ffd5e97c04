"""A position as lines of text. It shows only what the player sees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import SUITS, face_of

if TYPE_CHECKING:
    from .rules import Building


def _faces(cards: tuple[str, ...], otherwise: str) -> str:
    return " ".join(map(face_of, cards)) or otherwise


def diagram(position: Building) -> str:
    rules, lines = position.rules, []
    if rules.draw:
        lines.append(f"Stock: {len(position.stock)}   Waste: " + _faces(position.waste[-rules.draw :], "empty"))
    if rules.reserve:
        lines.append(f"Reserve: {len(position.reserve)}   On top: " + _faces(position.reserve[-1:], "none"))
    if rules.cells:
        lines.append("Cells: " + " ".join([card or "--" for card in position.cells]))
    draws = f"Draws left: {-(-len(position.stock) // rules.width)}   " if rules.stock and not rules.draw else ""
    if rules.runs_leave:
        lines.append(draws + "Finished: " + (" ".join([run[0][1] for run in position.foundations]) or "none"))
    else:
        tops = [_faces(pile[-1:], "-" + suit) for suit, pile in zip(SUITS * rules.packs, position.foundations)]
        lines.append(draws + "Foundations: " + " ".join(tops))
    lines += ["", " " + "   ".join(rules.names)]
    for row in range(max(map(len, position.columns))):
        shown = [
            "##" if row < hidden else _faces(column[row : row + 1], "  ")
            for column, hidden in zip(position.columns, position.hidden)
        ]
        lines.append("  ".join(shown).rstrip())
    return "\n".join(lines)
