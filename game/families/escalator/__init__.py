"""Escalator, Golf and TriPeaks: one rule, with the table's shape as its parameter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import RANK
from ...words import Phrase
from ..game import Game
from ..stock import DRAW, STOCK
from . import advice, layout
from .rules import Escalator, Variant
from .variants import COLUMNS, PEAKS, PYRAMID, one_a_card, runs_and_peaks

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...boards.form import Form
    from ...cards.position import View
    from ...table.scene import Room, Scene
    from ..game import Talon


class EscalatorGame(Game):
    draw = DRAW
    fewest_draws = lights_partners = states_chance = True

    def __init__(self, id: str, variant: Variant) -> None:
        super().__init__(id)
        self.variant, variant.game = variant, id
        self.solves_on_page = variant.open_stock
        self.keys = {DRAW: STOCK, "f": layout.FOUNDATION}

    def deal(self, deck: tuple[str, ...]) -> Escalator:
        return Escalator.deal(deck, self.variant)

    def read_move(self, item: str) -> str:
        """A card with a place after it is read too, for the rules to refuse as another game's move."""
        if item[:2] in RANK and len(item) <= 3 and item[2:] in "1234567F":
            return item[:2] + item[2:].lower()
        return DRAW if item == DRAW.upper() else ""

    def make_form(self) -> Form:
        from .formats import EscalatorForm

        return EscalatorForm(self)

    def arrange(self, position: Escalator, room: Room) -> Scene:
        return layout.arrange(position, room)

    def move_to(self, position: Escalator, card: str, target: str) -> str:
        return card if target == layout.FOUNDATION else ""

    def why_no_move(self, position: Escalator, card: str) -> Phrase | None:
        return Phrase("waits_its_turn") if card in position.stock else position.refusal(card)

    def figures(self, position: Escalator, moves: int) -> list[tuple[str, int]]:
        """Where a card scores one point, the score already tells of the run."""
        run = [("run", position.run)] * (self.variant.points is not one_a_card)
        return [("stock", len(position.stock))] + run + [("score", position.score)]

    def streak(self, position: Escalator) -> int:
        return position.run

    def achievement(self, position: Escalator) -> int:
        """Where every win has the same score, the longest run tells them apart."""
        return position.longest_run if self.variant.points is one_a_card else position.score

    def cleared(self, position: Escalator) -> tuple[int, int]:
        return position.cleared, self.variant.shape.size

    def talon(self, position: Escalator) -> Talon | None:
        return None if self.variant.open_stock else ((), position.stock, 1, 0)

    def partners(self, position: Escalator, card: str) -> dict[str, bool] | None:
        from .following import could_follow

        return could_follow(position, card)

    def describe(self, position: Escalator, move: str) -> Phrase:
        return Phrase("draw", drawn=position.stock[:1]) if move == DRAW else Phrase("play", card=(move,))

    def in_play(self, position: Escalator) -> list[str]:
        return position.free()

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        return advice.sensible_moves(view)

    def step(self, position: Escalator, line: list[str]) -> list[str]:
        return advice.step(position, line)

    def reasons(self, position: Escalator, step: list[str], later: list[str]) -> Iterable[Phrase]:
        from .reasons import reasons

        return reasons(position, step, later)

    def theme(self, position: Escalator, trap: str, solution: list[str]) -> str:
        from .themes import theme

        return theme(position, trap, solution)


GAMES = {
    id: EscalatorGame(id, variant)
    for id, variant in (
        ("escalator", Variant(PYRAMID, one_a_card, wrap=False, open_stock=True, open_table=True)),
        ("escalator-wrap", Variant(PYRAMID, one_a_card, wrap=True, open_stock=True, open_table=True)),
        ("golf", Variant(COLUMNS, one_a_card, wrap=False, open_stock=False, open_table=True)),
        ("golf-wrap", Variant(COLUMNS, one_a_card, wrap=True, open_stock=False, open_table=True)),
        ("tripeaks", Variant(PEAKS, runs_and_peaks, wrap=True, open_stock=False, open_table=False)),
    )
}
