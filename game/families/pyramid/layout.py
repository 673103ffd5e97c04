"""The pyramid, the stock and the waste with the draw button between them, and the pile of removed cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...table.piles import lay_shape, lay_stack
from ...table.scene import Box, Pile, Scene, Spot
from ...words import Phrase
from ..stock import DRAW, STOCK
from .moves import cards_in
from .plan import plan_for
from .rules import SHAPE

if TYPE_CHECKING:
    from ...table.scene import Room
    from .rules import Pyramid

TABLE = "tableau"
WASTE = "waste"
BUTTON = "draw"
REMOVED = "removed"


def arrange(position: Pyramid, room: Room) -> Scene:
    plan = plan_for(room)
    scene = room.scene(plan.width, plan.aspect)
    scene.drops_on_cards = True

    def corner(box: Box) -> tuple[int, int]:
        return int(room.width - box.x - box.width if room.left_handed else box.x), int(box.y)

    middle = room.width / 2
    table = scene.add(
        TABLE, lay_shape, SHAPE, position.dealt, position.remaining, True, middle, plan.top, plan.pitch, plan.step
    )
    stock, waste = position.stock, position.waste
    scene.add(STOCK, _lay_stock, stock, corner(plan.stock))
    scene.add(WASTE, _lay_waste, waste, corner(plan.waste))
    scene.add(REMOVED, _lay_removed, position.removed, corner(plan.removed))
    state = "draw" if stock else "turn_over" if position.can_draw else "spent"
    scene.add(BUTTON, _lay_button, state, position.turnovers_left, corner(plan.button), plan.button_side)

    for move in position.legal():
        cards = cards_in(move)
        for card, target in zip(cards, (cards[-1], cards[0]) if len(cards) == 2 else (REMOVED,)):
            scene.offer(card, move, target)

    stops = [[waste[-1] if waste else WASTE], [BUTTON], [stock[0] if stock else STOCK]]
    # Wherever the piles lie, they are one key away from the free cards.
    scene.rows = table.rows + [list(reversed(stops)) if room.left_handed else stops]
    scene.home = BUTTON
    return scene


def _lay_pile(part: Scene, name: str, cards: tuple[str, ...], up: bool, label: Phrase, corner: tuple[int, int]) -> None:
    """`cards` are bottom first. The top one is face up and in play."""
    x, y = corner
    lay_stack(part, name, cards, x, y, up)
    pile = part.piles[name] = Pile(part.card_box(x, y), label, "slot")
    pile.caption = name
    if cards:
        pile.card = cards[-1]
        part.spots[pile.card] = Spot(name, x, y, len(cards), True, "free", part.index, name)
        part.runs[pile.card] = (pile.card,)


def _lay_stock(part: Scene, name: str, stock: tuple[str, ...], corner: tuple[int, int]) -> None:
    label = Phrase("pile.open_stock", count=len(stock), cards=stock[:1]) if stock else Phrase("pile.spent")
    _lay_pile(part, name, tuple(reversed(stock)), False, label, corner)


def _lay_waste(part: Scene, name: str, waste: tuple[str, ...], corner: tuple[int, int]) -> None:
    _lay_pile(part, name, waste, True, Phrase("pile.waste", cards=waste[-1:]), corner)


def _lay_removed(part: Scene, name: str, cards: tuple[str, ...], corner: tuple[int, int]) -> None:
    """Its top card is shaded like a covered one, to show that it is out of play."""
    x, y = corner
    lay_stack(part, name, cards, x, y, True, 30)
    if cards:
        part.spots[cards[-1]].look = "covered"
    box = part.card_box(x, y)
    part.piles[name] = Pile(box, Phrase("pile.removed", count=len(cards)), "slot", box.grown(part.width / 4))
    part.piles[name].caption = name


def _lay_button(part: Scene, name: str, state: str, turnovers_left: int, corner: tuple[int, int], side: int) -> None:
    label = Phrase("pile.button_" + state, count=turnovers_left)
    pile = Pile(Box(corner[0], corner[1], side, side), label, "button" if state == "draw" else "button " + state)
    pile.action, pile.move = name, DRAW
    part.piles[name] = pile
