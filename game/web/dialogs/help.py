"""How to play, with pictures made of cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .parts import heading, paragraph, picture

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from .frame import Frame


def show(frame: Frame, dealer: Dealer) -> None:
    words, game = frame.words, dealer.game
    prefix, html, steps = "help." + game.kind + ".", [], 0
    while words.has(prefix + str(steps + 1)):
        html.append(f'<div class="step">{picture(game.id, steps)}{paragraph(words(prefix + str(steps + 1)))}</div>')
        steps += 1
    if words.has("help." + game.id + ".variant"):
        html.append(paragraph(words("help." + game.id + ".variant")))
    for part in ("strategy", "controls"):
        if words.has(prefix + part):
            html.append(heading(words("help." + part)) + paragraph(words(prefix + part)))
    frame.fill(words.game(game.id), "".join(html) + paragraph(words("help.solver")))
