"""A mode that lays the hidden cards open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import STOCK
from ...table.scene import Spot
from .context import OverGame

if TYPE_CHECKING:
    from ...table.scene import Room, Scene


class OpenTable(OverGame):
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
