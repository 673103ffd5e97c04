"""The list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.help import help_of
from ..browser import escape
from .parts import paragraph, switch
from .settings import changer

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from ..look import Look
    from ..start.navigation import Navigation
    from .frame import Frame

KEYS = (
    ("← ↑ → ↓", "keys.arrows"),
    ("key.enter", "keys.enter"),
    ("key.space", "keys.space"),
    ("Esc", "keys.escape"),
    ("U Ctrl+Z", "do.undo"),
    ("R Ctrl+Y", "do.redo"),
    ("H", "do.hint"),
    ("N", "do.new_game"),
    ("P", "do.break"),
    ("M", "do.menu"),
    ("?", "do.keys"),
)


def show(frame: Frame, dealer: Dealer, look: Look, navigation: Navigation) -> None:
    words, rows = frame.words, []
    for keys, meaning in KEYS:
        names = [words(keys)] if keys.startswith("key.") else keys.split()
        caps = " ".join([f"<kbd>{escape(name)}</kbd>" for name in names])
        rows.append(f"<dt>{caps}</dt><dd>{escape(words(meaning))}</dd>")
    frame.actions["shortcuts"] = changer("shortcuts", dealer.settings, look, navigation)
    toggle = switch("shortcuts", words("setting.shortcuts"), dealer.settings["shortcuts"])
    own = paragraph(words.sentences(help_of(dealer.game, words).keys)) if dealer.game.keys else ""
    frame.fill(words("do.keys"), f'<dl class="keys">{"".join(rows)}</dl>' + own + toggle)
