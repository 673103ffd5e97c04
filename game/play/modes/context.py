"""What a mode over the game is given to work with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .mode import Mode

if TYPE_CHECKING:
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

    def __init__(self, context: Context) -> None:
        super().__init__(context.library.world)
        self._context = context
        self._solver = context.solver

    def cover(self) -> None:
        super().cover()
        self._solver.cancel()
