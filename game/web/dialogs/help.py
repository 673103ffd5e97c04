"""How to play, with pictures made of cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families.help import help_of
from .parts import heading, paragraph, picture

if TYPE_CHECKING:
    from ...play.dealer import Dealer
    from .frame import Frame


def show(frame: Frame, dealer: Dealer) -> None:
    words, game = frame.words, dealer.game
    told = help_of(game, words)
    html = [f'<div class="step">{picture(cards)}{paragraph(words.sentences(said))}</div>' for cards, said in told.steps]
    if told.details:
        html.append(paragraph(words.sentences(told.details)))
    for part in ("strategy", "scoring", "layout", "controls"):
        if said := getattr(told, part):
            html.append(heading(words("help." + part)) + paragraph(words.sentences(said)))
    frame.fill(words.game(game.id), "".join(html) + paragraph(words("help.solver")))
