"""FreeCell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import FACES, RANK
from ...words import Phrase
from ..game import Game
from . import advice, layout
from .finish import finish
from .rules import CELL, COLUMNS, FOUNDATION, PARENTS, TARGETS, FreeCell

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...cards.position import View
    from ...table.scene import Room, Scene
    from ..game import Finish


class FreeCellGame(Game):
    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.keys = {number: "column-" + number for number in COLUMNS}
        self.keys.update({CELL: "cell-1", FOUNDATION: "foundation-C"})

    def deal(self, deck: tuple[str, ...]) -> FreeCell:
        return FreeCell.deal(deck)

    def read_move(self, item: str) -> str:
        move = item[:2] + item[2:].lower()
        return move if len(move) == 3 and move[:2] in RANK and move[2] in TARGETS else ""

    def read_board(self, text: str) -> tuple[str, ...] | None:
        from .formats import FreeCellForm

        return FreeCellForm(self.kind, self.pack).read(text)

    def arrange(self, position: FreeCell, room: Room) -> Scene:
        return layout.arrange(position, room)

    def move_to(self, position: FreeCell, card: str, target: str) -> str:
        if target.startswith("column"):
            return card + target[-1]
        return card + (CELL if target.startswith("cell") else FOUNDATION)

    def why_no_move(self, position: FreeCell, card: str) -> str:
        """A run that has a place, but not the room to get there, is told how many cards can move."""
        ends = [(column[-1], name) for name, column in zip(COLUMNS, position.columns) if column]
        places = [name for end, name in ends if end in PARENTS[card]]
        places += [name for name, column in zip(COLUMNS, position.columns) if not column]
        return position.why_fixed(card) or (position.refusal(card + places[0]) if places else "") or "no_place"

    def cleared(self, position: FreeCell) -> tuple[int, int]:
        return position.score, len(FACES)

    def describe(self, position: FreeCell, move: str) -> Phrase:
        card = (move[:2],)
        if move[2] in COLUMNS:
            return Phrase("onto_column", card=card, number=int(move[2]))
        return Phrase("into_cell" if move[2] == CELL else "onto_foundation", card=card)

    def in_play(self, position: FreeCell) -> list[str]:
        """Not the cards within runs: they come and go with the room, though nothing uncovers them."""
        return position.bare()

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        return advice.sensible_moves(view.position)

    def good_moves(self, view: View) -> list[str]:
        return advice.good_moves(view.position)

    def safe_move(self, view: View, made: list[str]) -> str:
        return (advice.good_moves(view.position) or [""])[0]

    def finish(self, position: FreeCell) -> Finish | None:
        return finish(position)

    def reasons(self, position: FreeCell, step: list[str], later: list[str]) -> Iterable[Phrase]:
        from .reasons import reasons

        return reasons(position, step[0], later)

    def harm(self, position: FreeCell, move: str, line: list[str]) -> Phrase | None:
        from .reasons import harm

        return harm(position, move, line)


GAMES = {"freecell": FreeCellGame("freecell")}
