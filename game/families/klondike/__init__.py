"""Klondike and Vegas. The draw, the passes and the scoring are parameters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import FACES, RANK
from ...words import Phrase
from ..game import Game
from ..stock import DRAW, STOCK
from . import advice, layout
from .finish import finish
from .rules import COLUMNS, FOUNDATION, OUT_OF_REACH, Klondike, Variant
from .scoring import VEGAS, Scoring, timed

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...cards.position import View
    from ...table.scene import Room, Scene
    from ..game import Finish


class KlondikeGame(Game):
    draw = DRAW

    def __init__(self, id: str, variant: Variant) -> None:
        super().__init__(id)
        self.variant = variant
        self.has_total = variant.scoring is VEGAS
        self.keys = {number: "column-" + number for number in COLUMNS}
        self.keys.update({DRAW: STOCK, FOUNDATION: "foundation-C"})

    def deal(self, deck: tuple[str, ...]) -> Klondike:
        return Klondike.deal(deck, self.variant)

    def read_move(self, item: str) -> str:
        """A card with no place to go is read too, for the rules to refuse."""
        move = item[:2] + item[2:].lower()
        if item[:2] in RANK and len(move) <= 3 and move[2:] in COLUMNS + FOUNDATION:
            return move
        return DRAW if item == DRAW.upper() else ""

    def read_board(self, text: str) -> tuple[str, ...] | None:
        from .formats import KlondikeForm

        return KlondikeForm(self.kind, self.pack).read(text)

    def arrange(self, position: Klondike, room: Room) -> Scene:
        return layout.arrange(position, room)

    def move_to(self, position: Klondike, card: str, target: str) -> str:
        if target.startswith("foundation"):
            return card + FOUNDATION
        return card + target[-1] if target.startswith("column") else ""

    def why_no_move(self, position: Klondike, card: str) -> str:
        return "out_of_reach" if position.where(card) == OUT_OF_REACH else "no_place"

    def figures(self, position: Klondike, moves: int) -> list[tuple[str, int]]:
        # A pass is over once its last card has been drawn.
        passes, spent = self.variant.passes, position.turnovers + (not position.stock)
        middle = ("moves", moves) if passes is None else ("passes_left", passes - spent)
        return [("stock", len(position.talon) - position.turned), middle, ("score", position.score)]

    def timed_score(self, position: Klondike, seconds: int) -> int | None:
        return None if self.has_total else timed(position.score, seconds, position.won)

    def cleared(self, position: Klondike) -> tuple[int, int]:
        return sum(position.heights), len(FACES)

    def describe(self, position: Klondike, move: str) -> Phrase:
        if move == DRAW:
            return Phrase("turn", drawn=position.stock[: position.draw][-1:]) if position.stock else Phrase("turn_over")
        if move[2] == FOUNDATION:
            return Phrase("up", card=(move[:2],))
        return Phrase("across", card=(move[:2],), number=int(move[2]))

    def in_play(self, position: Klondike) -> list[str]:
        face_up = [card for column, hidden in zip(position.columns, position.hidden) for card in column[hidden:]]
        return face_up + list(position.waste[-1:])

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        return advice.sensible_moves(view.position)

    def good_moves(self, view: View) -> list[str]:
        return advice.good_moves(view.position)

    def safe_move(self, view: View, made: list[str]) -> str:
        return advice.safe_move(view.position, made)

    def finish(self, position: Klondike) -> Finish | None:
        return finish(position)

    def reasons(self, position: Klondike, step: list[str], later: list[str]) -> Iterable[Phrase]:
        from .reasons import reasons

        return reasons(position, step, later)

    def harm(self, position: Klondike, move: str, line: list[str]) -> Phrase | None:
        from .reasons import harm

        return harm(position, move, line)


GAMES = {
    game.id: game
    for game in (
        KlondikeGame("klondike-3", Variant(3, Scoring(turnover=-20, free_turnovers=2))),
        KlondikeGame("klondike-1", Variant(1, Scoring(turnover=-100))),
        KlondikeGame("vegas-3", Variant(3, VEGAS, passes=3)),
        KlondikeGame("vegas-1", Variant(1, VEGAS, passes=1)),
    )
}
