"""What the games with a stock share."""

from __future__ import annotations

from ..table.piles import lay_stack
from ..table.scene import Pile, Scene
from ..words import Phrase

DRAW = "d"
STOCK = "stock"


def lay_face_down_stock(
    part: Scene, name: str, cards: tuple[str, ...], can_turn_over: bool, endless: bool, receiver: str, x: int, y: int
) -> None:
    """`cards` are in drawing order."""
    lay_stack(part, name, tuple(reversed(cards)), x, y, False)
    state = "stock" if cards else "turn_over" if can_turn_over else "spent"
    pile = part.piles[name] = Pile(part.card_box(x, y), Phrase("pile." + state, count=len(cards)), "slot " + state)
    pile.move, pile.receivers, pile.repeats = DRAW, (receiver,), endless


def leading_draws(line: list[str]) -> int:
    count = 0
    while count < len(line) and line[count] == DRAW:
        count += 1
    return count
