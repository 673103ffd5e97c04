"""A draft on the game's own table. Stand-ins are laid out, and then shown with the draft's faces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import FOUNDATION, GONE, REMOVED, RESERVE, SHAPE, STOCK, UNKNOWN, WASTE, Board
from ...boards.writing import place_name
from ...table.scene import Pile, Spot
from ...words import Phrase

if TYPE_CHECKING:
    from ...boards.board import Place
    from ...table.scene import Room, Scene
    from .draft import Draft

# Not all of their cards show on the table, so they are edited in a strip.
STACKS = (STOCK, WASTE, RESERVE, REMOVED)
SELECT = "select"


def shown_face(card: str) -> str:
    """A suit that was made up is not shown."""
    return card[0] + "-" if card[1].islower() else card


class MockUp:
    """`places` and `faces` are by stand-in."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        form, board, (chosen, at) = draft.form, draft.board, draft.place
        names = form.stand_ins()
        piles: dict[str, list[str]] = {}
        self.places: dict[str, Place] = {}
        self.faces: dict[str, str] = {}
        for pile in form.piles:
            is_adding = pile == chosen and pile in form.columns and at == len(board[pile])
            # A table that is played onto one card cannot be laid out without it.
            cards = board[pile] + [GONE] * (is_adding or (pile == form.discards == FOUNDATION and not board[pile]))
            most, indices = form.most_drawn.get(pile, len(cards)), list(range(len(cards)))
            piles[pile] = []
            for index in indices[:most] if pile == STOCK else indices[max(0, len(cards) - most) :]:
                name = next(names)
                piles[pile].append(name)
                self.places[name], self.faces[name] = (pile, index), shown_face(cards[index])
        self.position = form.mock_up(Board(piles, {}, board.turnovers))

    def is_stack(self, pile: str) -> bool:
        return pile in STACKS or pile == self._draft.form.discards

    def scene(self, room: Room) -> Scene:
        """The layout's parts are kept for reuse, so they are copied and not changed."""
        draft = self._draft
        scene: Scene = draft.form.game.arrange(self.position, room)
        surplus = draft.form.tally(draft.board)[1]
        doubled = [draft.board[pile][index].upper() for pile, index in surplus]
        scene.runs, scene.choices, scene.drops_on_cards = {}, {}, False
        scene.spots = {name: self._spot(name, spot, doubled) for name, spot in scene.spots.items()}
        filled = {spot.pile for spot in scene.spots.values()}
        for name, laid in scene.piles.items():
            is_stack = self.is_stack(name) or name == FOUNDATION
            is_chosen = name == draft.place[0] and (is_stack or name not in filled)
            label = laid.label
            if self.is_stack(name):
                label = Phrase("study.stack", place=place_name(draft.form, (name, 0)), number=len(draft.board[name]))
            pile = scene.piles[name] = Pile(laid.box, label, laid.look + " chosen" * is_chosen, laid.reach)
            pile.caption, pile.move = laid.caption, SELECT * (is_stack or name not in filled)
        return scene

    def _spot(self, name: str, laid: Spot, doubled: list[str]) -> Spot:
        draft, place, face = self._draft, self.places[name], self.faces[name]
        is_down, is_gone = draft.form.is_unseen(draft.board, place), face == GONE
        is_chosen = place == draft.place and not (self.is_stack(place[0]) and not laid.up)
        looks = [look for look in laid.look.split() if look.startswith("strip") or look in ("buried", "ranked")]
        if "covered" in laid.look:
            looks.append("strip-top")
        # The place for a column's next card shows from under its last, which stays whole.
        pile, at = draft.place
        is_growing = place[0] == pile and pile in draft.form.columns and at == len(draft.board[pile])
        if is_growing and place[1] == at - 1:
            looks = [look for look in looks if look == "ranked"]
        looks += ["gone"] * is_gone + ["turned"] * (is_down and laid.up) + ["chosen"] * is_chosen
        looks += ["doubled"] * (not is_gone and draft.board[place[0]][place[1]].upper() in doubled)
        is_up = laid.up and not (is_down and face == UNKNOWN)
        label = "turned" if is_down and laid.label == "column" else laid.label
        # A card that has gone must not take the taps of those behind it.
        z = 0 if is_gone and (place[0] == SHAPE or (is_growing and at)) else laid.z
        return Spot(laid.pile, laid.x, laid.y, z, is_up, " ".join(looks), laid.index, label, laid.number)

    def stop_for(self, place: Place) -> str:
        """The card or pile that shows a place."""
        names = [name for name, each in self.places.items() if each == place and not self.is_stack(place[0])]
        return names[0] if names else place[0]
