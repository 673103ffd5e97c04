"""A puzzle's waste and stock, laid open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import refill
from ..markup import short_name, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...play.modes.exercise import Exercise
    from ...words import Words
    from ..page import Page


class Extra:
    def __init__(self, page: Page) -> None:
        pass

    def show(self, mode: Exercise, words: Words, above: Any, below: Any) -> None:
        html, out_of_reach = [], mode.out_of_reach()
        for pile, cards in [(pile, cards) for pile, cards in mode.talon() if cards]:
            name, dim = words("study.place." + pile), tuple([card for card in cards if card in out_of_reach])
            faces = [
                text("i", short_name(card[:2]), "red " * (card[1] in "DH") + "dim" * (card in dim)) for card in cards
            ]
            label = (
                name
                + ": "
                + words.cards(tuple(cards))
                + (". " + words("puzzle.out_of_reach", cards=dim) if dim else "")
            )
            html.append(tag("span", text("b", name) + "".join(faces), role="img", aria_label=label))
        refill(above, "".join(html))
