"""The one table. The game lies at the bottom of a stack of modes, and the view shows whichever is on top."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .events import DEALT, Signal

if TYPE_CHECKING:
    from typing import Any

    from ..records.store import Record
    from .events import Event
    from .modes.game import Dealer
    from .modes.mode import Mode


def mode_module(name: str) -> Any:
    """It has `resume(context, record)`, and `open_link(context, link, game)` if a link can name it."""
    return __import__(__name__.rpartition(".")[0] + ".modes." + name, None, None, ["resume"])


class Table(Signal):
    """Listeners hear the events of the mode on top. `depth` counts the modes over the game."""

    def __init__(self, dealer: Dealer) -> None:
        super().__init__()
        self.mode: Mode = dealer
        self.modes: list[Mode] = [dealer]
        self.depth = 0
        dealer.listen(lambda event: self.back_to_game() if event.kind == DEALT else None)
        self._relay(dealer)

    def _relay(self, mode: Mode) -> None:
        def heard(event: Event) -> None:
            if mode is self.mode:
                self.tell(event)

        mode.listen(heard)

    def enter(self, mode: Mode, over: int = 0) -> None:
        """It takes the place of all but the first `over` modes above the game."""
        self._relay(mode)
        self._show(self.modes[: over + 1] + [mode])

    def leave(self) -> None:
        if self.depth:
            self._show(self.modes[:-1])

    def back_to_game(self) -> None:
        if self.depth:
            self._show(self.modes[:1])

    def _show(self, modes: list[Mode]) -> None:
        old, self.mode, self.modes, self.depth = self.mode, modes[-1], modes, len(modes) - 1
        old.cover()
        self.mode.uncover()

    def records(self) -> list[Record]:
        """So that a reload comes back to these modes."""
        return [record for record in [mode.record() for mode in self.modes] if record]
