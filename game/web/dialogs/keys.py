"""The list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import escape
from .parts import switch
from .settings import changer

if TYPE_CHECKING:
    from ..app import App
    from .frame import Frame

KEYS = (
    ("← ↑ → ↓", "keys.arrows"),
    ("key.enter", "keys.enter"),
    ("key.space", "keys.space"),
    ("Esc", "keys.escape"),
    ("D", "keys.draw"),
    ("1–7 F", "keys.send"),
    ("U Ctrl+Z", "do.undo"),
    ("R Ctrl+Y", "do.redo"),
    ("H", "do.hint"),
    ("N", "do.new_game"),
    ("M", "do.menu"),
    ("?", "do.keys"),
)


def show(app: App, frame: Frame) -> None:
    words, rows = app.words, []
    for keys, meaning in KEYS:
        names = [words(keys)] if keys.startswith("key.") else keys.split()
        caps = " ".join([f"<kbd>{escape(name)}</kbd>" for name in names])
        rows.append(f"<dt>{caps}</dt><dd>{escape(words(meaning))}</dd>")
    frame.actions["shortcuts"] = changer(app, "shortcuts")
    toggle = switch("shortcuts", words("setting.shortcuts"), app.dealer.settings["shortcuts"])
    frame.fill(words("do.keys"), f'<dl class="keys">{"".join(rows)}</dl>' + toggle)
