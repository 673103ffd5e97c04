"""What a mode over the game is given to work with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .mode import Mode

if TYPE_CHECKING:
    from ...words import Phrase
    from ..coach.coach import Coach
    from ..table import Table


class Context:
    def __init__(self, table: Table, coach: Coach) -> None:
        self.table = table
        self.coach = coach
        self.dealer = coach.dealer
        self.library = coach.dealer.library
        self.solver = coach.solver


class OverGame(Mode):
    """The solver takes one question at a time, so a mode drops its own when it leaves the top."""

    # Whether a move in its list leads to that position.
    can_jump = False

    def __init__(self, context: Context) -> None:
        super().__init__(context.library.world)
        self._context = context
        self._solver = context.solver

    def cover(self) -> None:
        super().cover()
        self._solver.cancel()

    def listed(self) -> tuple[int, list[str]]:
        """For a side panel: the number of a position, and the moves to list from there."""
        return 0, []

    def notes_on_moves(self) -> dict[int, tuple[str, Phrase]]:
        """By the position that a listed move is made from: a look, and what to say under the move."""
        return {}
