"""What the study's panels share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import document, find, focus, has_focus

if TYPE_CHECKING:
    from typing import Any

SYMBOLS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}


def short_name(face: str) -> str:
    """As a card's corner has it."""
    return face[0].replace("T", "10") + SYMBOLS.get(face[1:], "")


def panel_as(kind: str, html: str) -> Any:
    """The panel, which is built afresh only when it changes kind or language, so that its status is announced."""
    panel = find("#study")
    if panel.className != kind or not panel.firstChild:
        had_focus = has_focus(panel)
        panel.className, panel.innerHTML = kind, html
        if had_focus:
            focus(panel)
    return panel


def refill(holder: Any, html: str) -> None:
    """The focus stays on the button that has it, if that is still there."""
    if holder.getAttribute("data-was") == html:
        return
    active = document.activeElement if has_focus(holder) else None
    key = f'[data-do="{active.getAttribute("data-do")}"][value="{active.value}"]' if active else ""
    holder.innerHTML = html
    holder.setAttribute("data-was", html)
    if active:
        focus(holder.querySelector(key) or holder.querySelector("button, select") or find("#study"))


def set_text(element: Any, text: str) -> None:
    if element.textContent != text:
        element.textContent = text
