"""A mode that lays the hidden cards open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import STOCK, WASTE
from ...table.scene import Spot
from .context import OverGame

if TYPE_CHECKING:
    from typing import Any

    from ...table.scene import Room, Scene


class OpenTable(OverGame):
    extra = "talon"
    shows_hidden_cards = True

    def arrange(self, room: Room) -> Scene:
        """Face-down cards are shown, tinted."""
        scene, form, unseen = super().arrange(room), self.game.form(), self.position.unseen()
        if not (self.shows_hidden_cards and form and unseen):
            return scene
        board = form.board_of(self.position)
        board.hidden = {}
        opened: Scene = self.game.arrange(form.position_of(board), room) if form.columns else scene
        opened.choices, opened.runs = scene.choices, scene.runs
        for card in [card for card in unseen if card not in board[STOCK]]:
            at = opened.spots[card]
            label = "turned" if form.columns else at.label
            opened.spots[card] = Spot(at.pile, at.x, at.y, at.z, True, "strip-top turned", at.index, label, at.number)
        return opened

    def talon(self) -> list[tuple[str, list[str]]]:
        """The waste and the stock, in the order of drawing, where the table does not show all of them."""
        form = self.game.form()
        if not (self.shows_hidden_cards and form and self.session.positions[0].unseen()):
            return []
        board = form.board_of(self.position)
        return [(pile, board[pile]) for pile in (WASTE, STOCK) if pile in form.piles]

    def out_of_reach(self) -> list[str]:
        """The cards of an endless stock that no number of draws brings to the top."""
        position: Any = self.position
        cards = [card for _, pile in self.talon() for card in pile] if self._has_endless_stock else []
        return [card for card in cards if card not in position.within_reach()]

    @property
    def _has_endless_stock(self) -> bool:
        form = self.game.form()
        return bool(form and form.has_endless_stock)
