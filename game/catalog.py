"""The games on offer, by id."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .hooks import Advice, Layout
    from .rules.position import Position

    Parts = tuple[Callable[[tuple[str, ...], Any], Position], Layout, Advice]


class Game:
    """Games of one `family` share their help and the name of their feat.

    With `fewest_draws`, the solver's lines use the fewest draws possible, and a win is compared with them.
    """

    def __init__(
        self, id: str, family: str, load: Callable[[], Parts], variant: object, fewest_draws: bool = False
    ) -> None:
        self.id = id
        self.family = family
        self.fewest_draws = fewest_draws
        self._load = load
        self._variant = variant
        self._parts: Parts | None = None

    def _loaded(self) -> Parts:
        """A family is imported when it is first played, so that start-up pays for only one."""
        self._parts = self._parts or self._load()
        return self._parts

    def deal(self, deck: tuple[str, ...]) -> Position:
        return self._loaded()[0](deck, self._variant)

    @property
    def layout(self) -> Layout:
        return self._loaded()[1]

    @property
    def advice(self) -> Advice:
        return self._loaded()[2]


def _escalator() -> Parts:
    from .advice import escalator as advice
    from .layout import escalator as layout
    from .rules.escalator import Escalator

    return Escalator.deal, layout, advice


def _klondike() -> Parts:
    from .advice import klondike as advice
    from .layout import klondike as layout
    from .rules.klondike import Klondike

    return Klondike.deal, layout, advice


_IN_ORDER = (
    Game("escalator", "escalator", _escalator, variant=False, fewest_draws=True),
    Game("escalator-wrap", "escalator", _escalator, variant=True, fewest_draws=True),
    Game("klondike-3", "klondike", _klondike, variant=3),
    Game("klondike-1", "klondike", _klondike, variant=1),
)
# MicroPython's dicts are unordered, so the order is kept apart.
GAME_IDS = tuple(game.id for game in _IN_ORDER)
GAMES = {game.id: game for game in _IN_ORDER}
DEFAULT_GAME = GAME_IDS[0]
