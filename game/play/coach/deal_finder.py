"""Has the solver find a deal that can be won, for a game with no table of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.position import WINNABLE
from ...cards.shuffle import LAST_DEAL
from ...families.deal_tables import is_proved
from ...families.session import Session
from ...words import Phrase
from ..events import Signal

if TYPE_CHECKING:
    from ...advice.protocol import WinnableDeal
    from ..modes.game import Dealer
    from ..notices import Notices
    from .solver import Solver

CANDIDATES = 100
LOOKING, NONE, UNLOADED = "looking", "none", "unloaded"


class DealFinder(Signal):
    """The game on the table stays as it is until a deal is found."""

    def __init__(self, dealer: Dealer, notices: Notices, solver: Solver) -> None:
        super().__init__()
        self._dealer = dealer
        self._notices = notices
        self._solver = solver
        self._game = ""
        self.state = ""
        self.tried = 0

    def is_wanted(self, game: str) -> bool:
        return bool(self._dealer.settings["find_winnable"]) and not is_proved(game)

    def start(self, game: str = "") -> None:
        """With no game, it looks again for the last one."""
        self._game, self.state, self.tried = game or self._game, LOOKING, 0
        chance = self._dealer.library.world.random
        deals = [1 + int(chance() * LAST_DEAL) for _ in range(CANDIDATES)]
        self.tell()
        self._solver.ask({"task": "find", "deals": deals}, Session(self._game, 1), self._heard)

    def cancel(self) -> None:
        if self.state == LOOKING:
            self._solver.cancel()
        self.state = ""

    def take_any(self) -> None:
        self.cancel()
        self._dealer.deal_anew(self._dealer.library.fresh(self._game))

    def _heard(self, answer: WinnableDeal | None) -> None:
        dealer = self._dealer
        if answer and answer["deal"]:
            self.state = ""
            dealer.deal_anew(dealer.library.dealt(self._game, answer["deal"], []))
            dealer.learn([], WINNABLE, answer["moves"])
            self._notices.flash([Phrase("finding.found")])
            return
        self.state = UNLOADED if not answer else LOOKING if answer.get("partial") else NONE
        self.tried = answer["tried"] if answer else 0
        self.tell()
