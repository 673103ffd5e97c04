"""The games on offer, by id."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .advice import escalator as escalator_advice
from .advice import klondike as klondike_advice
from .layout import escalator as escalator_layout
from .layout import klondike as klondike_layout
from .rules.escalator import Escalator
from .rules.klondike import Klondike

if TYPE_CHECKING:
    from collections.abc import Callable

    from .hooks import Advice, Layout
    from .rules.position import Position


class Game:
    """Games of one `family` share their help and the name of their feat.

    With `fewest_draws`, the solver's lines use the fewest draws possible, and a win is compared with them.
    """

    def __init__(
        self,
        id: str,
        family: str,
        deal: Callable[[tuple[str, ...]], Position],
        layout: Layout,
        advice: Advice,
        fewest_draws: bool = False,
    ) -> None:
        self.id = id
        self.family = family
        self.deal = deal
        self.layout = layout
        self.advice = advice
        self.fewest_draws = fewest_draws


def _escalator(id: str, wrap: bool) -> Game:
    return Game(id, "escalator", lambda deck: Escalator.deal(deck, wrap), escalator_layout, escalator_advice, True)


def _klondike(id: str, draw: int) -> Game:
    return Game(id, "klondike", lambda deck: Klondike.deal(deck, draw), klondike_layout, klondike_advice)


_IN_ORDER = (
    _escalator("escalator", wrap=False),
    _escalator("escalator-wrap", wrap=True),
    _klondike("klondike-3", draw=3),
    _klondike("klondike-1", draw=1),
)
# MicroPython's dicts are unordered, so the order is kept apart.
GAME_IDS = tuple(game.id for game in _IN_ORDER)
GAMES = {game.id: game for game in _IN_ORDER}
DEFAULT_GAME = GAME_IDS[0]
