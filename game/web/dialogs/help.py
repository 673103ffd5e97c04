"""How to play, with pictures made of cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import markup
from .parts import heading, paragraph

if TYPE_CHECKING:
    from ..app import App
    from .frame import Frame

# For each family, each step's picture: cards at (x, y), counted in tenths of a card's width.
PICTURES: dict[str, tuple[tuple[tuple[str, int, int, str], ...], ...]] = {
    "escalator": (
        (("KS", 10, 0, "covered"), ("4H", 4, 6, ""), ("9C", 16, 6, "")),
        (("7D", 0, 3, ""), ("8S", 7, 3, ""), ("9H", 14, 3, ""), ("8C", 21, 3, "")),
        (
            ("5C", 20, 3, "strip-right"),
            ("JH", 15, 3, "strip-right"),
            ("2S", 10, 3, "strip-right"),
            ("6D", 3, 3, "next"),
        ),
    ),
    "klondike": (
        (("AS", 0, 3, ""), ("2S", 10, 3, ""), ("3S", 20, 3, "")),
        (("9S", 4, 0, ""), ("8H", 4, 4, ""), ("7C", 4, 8, ""), ("KD", 17, 0, "")),
        (("4D", 5, 3, "strip-left"), ("TC", 10, 3, "strip-left"), ("6H", 15, 3, "")),
    ),
}
TENTH = 4


def show(app: App, frame: Frame) -> None:
    words, game = app.words, app.session.game
    steps = []
    for number, picture in enumerate(PICTURES[game.family]):
        cards = [
            markup.card(card, f'class="card {look}" style="translate:{x * TENTH}px {y * TENTH}px"')
            for card, x, y, look in picture
        ]
        text = paragraph(words(f"help.{game.family}.{number + 1}"))
        steps.append(f'<div class="step"><div class="picture" aria-hidden="true">{"".join(cards)}</div>{text}</div>')
    frame.fill(
        words.game(game.id),
        "".join(steps)
        + paragraph(words("help." + game.id + ".variant"))
        + heading(words("help.strategy"))
        + paragraph(words("help." + game.family + ".strategy"))
        + heading(words("help.controls"))
        + paragraph(words("help." + game.family + ".controls"))
        + paragraph(words("help.solver")),
    )
