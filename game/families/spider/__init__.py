"""Spider. The suits of its two decks are a parameter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING, RANKS
from ...words import Phrase
from ..game import Game
from ..stock import DRAW, STOCK
from . import advice, layout, moves
from .rules import RUNS, WIDTH, Spider

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...cards.position import View
    from ...table.scene import Room, Scene


class SpiderGame(Game):
    draw = DRAW

    def __init__(self, id: str, suits: str) -> None:
        super().__init__(id)
        self.pack = tuple([rank + suit for suit in suits for rank in RANKS])
        self.keys = dict(zip(moves.COLUMNS, layout.PILES))
        self.keys[DRAW] = STOCK

    def deal(self, deck: tuple[str, ...]) -> Spider:
        return Spider.deal(deck)

    def read_move(self, item: str) -> str:
        return moves.read_move(item)

    def read_board(self, text: str) -> tuple[str, ...] | None:
        from .formats import SpiderForm

        return SpiderForm(self.kind, self.pack).read(text)

    def arrange(self, position: Spider, room: Room) -> Scene:
        return layout.arrange(position, room)

    def move_to(self, position: Spider, card: str, target: str) -> str:
        for source, column in enumerate(position.columns):
            if card in column.run and target in layout.PILES:
                return moves.written(card, source, layout.PILES.index(target))
        return ""

    def why_no_move(self, position: Spider, card: str) -> str:
        for column in position.columns:
            if card in column.cards[: column.hidden]:
                return "covered"
            if card in column.cards:
                return "not_a_run" if card not in column.run else "king_needs_space" if card[0] == "K" else "no_place"
        return "covered" if card in position.stock else "run_has_left"

    def figures(self, position: Spider, moves: int) -> list[tuple[str, int]]:
        return [("draws_left", position.draws_left), ("moves", moves), ("score", position.score)]

    def cleared(self, position: Spider) -> tuple[int, int]:
        return len(position.finished) * KING, RUNS * KING

    def describe(self, position: Spider, move: str) -> Phrase:
        if move == DRAW:
            return Phrase("draw_row", drawn=position.stock[:WIDTH])
        cards, target = position.carried(move), moves.target_of(move)
        key = "finishing" if position.columns[target].is_finished_by(move, len(cards)) else "between_columns"
        return Phrase(key, card=cards[:1], source=moves.source_of(move) + 1, target=target + 1)

    def in_play(self, position: Spider) -> list[str]:
        return [card for column in position.columns for card in column.run]

    def sensible_moves(self, view: View) -> list[tuple[int, str]]:
        return advice.sensible_moves(view.position)

    def good_moves(self, view: View) -> list[str]:
        return advice.good_moves(view.position)

    def step(self, position: Spider, line: list[str]) -> list[str]:
        """A draw changes every column, so it is a hint by itself."""
        return line[:1]

    def reasons(self, position: Spider, step: list[str], later: list[str]) -> Iterable[Phrase]:
        from .reasons import reasons

        return reasons(position, step[0], step[1:] + later)

    def harm(self, position: Spider, move: str, line: list[str]) -> Phrase | None:
        from .reasons import harm

        return harm(position, move, line)


GAMES = {
    game.id: game
    for game in (
        SpiderGame("spider-1", "SSSSSSSS"),
        SpiderGame("spider-2", "SSHHSSHH"),
        SpiderGame("spider-4", "CSHDCSHD"),
    )
}
