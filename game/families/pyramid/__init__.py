"""Pyramid: clear the table in pairs that add up to 13."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import RANK
from ...words import Phrase
from ..game import Game
from ..stock import DRAW, STOCK
from . import advice, layout, moves
from .rules import SHAPE, Pyramid

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...boards.form import Form
    from ...cards.position import View
    from ...table.scene import Room, Scene
    from ..game import Talon


class PyramidGame(Game):
    draw = DRAW

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.keys = {DRAW: layout.BUTTON, "s": STOCK, "w": layout.WASTE}

    def deal(self, deck: tuple[str, ...]) -> Pyramid:
        return Pyramid.deal(deck)

    def read_move(self, item: str) -> str:
        return moves.read_move(item)

    def make_form(self) -> Form:
        from .formats import PyramidForm

        return PyramidForm(self)

    def arrange(self, position: Pyramid, room: Room) -> Scene:
        return layout.arrange(position, room)

    def move_to(self, position: Pyramid, card: str, target: str) -> str:
        """The stock and the waste stand for their top cards."""
        if target == layout.REMOVED:
            return card
        tops = {STOCK: position.stock[:1], layout.WASTE: position.waste[-1:]}
        other = tops[target][0] if tops.get(target) else target
        return moves.pair(card, other) if card in RANK and other in RANK and other != card else ""

    def why_no_move(self, position: Pyramid, card: str) -> Phrase | None:
        return Phrase("game_over") if position.won else position.out_of_play(card) or Phrase("no_partner")

    def figures(self, position: Pyramid, moves: int) -> list[tuple[str, int]]:
        return [("stock", len(position.stock)), ("turnovers_left", position.turnovers_left), ("score", position.score)]

    def cleared(self, position: Pyramid) -> tuple[int, int]:
        return position.cleared, SHAPE.size

    def talon(self, position: Pyramid) -> Talon:
        return position.waste, position.stock, 1, position.turnovers_left

    def describe(self, position: Pyramid, move: str) -> Phrase:
        if move == DRAW:
            return Phrase("turn", drawn=position.stock[:1]) if position.stock else Phrase("turn_over")
        cards = moves.cards_in(move)
        return (
            Phrase("pair", card=cards, first=cards[:1], second=cards[1:]) if cards[1:] else Phrase("king", card=cards)
        )

    def in_play(self, position: Pyramid) -> list[str]:
        return position.in_play()

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        return advice.sensible_moves(view.position)

    def good_moves(self, view: View) -> list[str]:
        return advice.good_moves(view.position)

    def safe_move(self, view: View, made: list[str]) -> str:
        return advice.safe_move(view.position)

    def reasons(self, position: Pyramid, step: list[str], later: list[str]) -> Iterable[Phrase]:
        from .reasons import reasons

        return reasons(position, step, later)

    def theme(self, position: Pyramid, trap: str, solution: list[str]) -> str:
        return "take_it" if trap == DRAW else "partner"


GAMES = {"pyramid": PyramidGame("pyramid")}
