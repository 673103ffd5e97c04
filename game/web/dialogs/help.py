"""How to play, with pictures made of cards, and the list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.help import help_of
from ..markup import escape
from .parts import heading, paragraph, picture, switch
from .settings import changer

if TYPE_CHECKING:
    from .frame import Frame


def show_help(frame: Frame) -> None:
    dealer = frame.dealer
    words, game = frame.words, dealer.game
    told = help_of(game, words)
    html = [f'<div class="step">{picture(cards)}{paragraph(words.sentences(said))}</div>' for cards, said in told.steps]
    if told.details:
        html.append(paragraph(words.sentences(told.details)))
    for part in ("strategy", "scoring", "layout", "controls"):
        if said := getattr(told, part):
            html.append(heading(words("help." + part)) + paragraph(words.sentences(said)))
    frame.fill(words.game(game.id), "".join(html) + paragraph(words("help.solver")))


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


def show_keys(frame: Frame) -> None:
    dealer = frame.dealer
    words, rows = frame.words, []
    for keys, meaning in KEYS:
        names = [words(keys)] if keys.startswith("key.") else keys.split()
        caps = " ".join([f"<kbd>{escape(name)}</kbd>" for name in names])
        rows.append(f"<dt>{caps}</dt><dd>{escape(words(meaning))}</dd>")
    frame.actions["shortcuts"] = changer(frame, "shortcuts")
    toggle = switch("shortcuts", words("setting.shortcuts"), dealer.settings["shortcuts"])
    own = paragraph(words.sentences(help_of(dealer.game, words).keys)) if dealer.game.keys else ""
    frame.fill(words("do.keys"), f'<dl class="keys">{"".join(rows)}</dl>' + own + toggle)
