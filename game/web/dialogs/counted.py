"""What the dialogs about results share: reading one game's results without freezing the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.statistics import Statistics
from .. import chunks
from ..markup import button
from .parts import STATUS, game_choice

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.library import Library
    from .frame import Frame

TABS = ("statistics", "history", "calendar")
# By outcome.
OUTCOMES = ("lost", "assisted", "won")


def show_counted(
    frame: Frame, library: Library, game: str, body: Callable[[str, Statistics], str]
) -> Callable[[], None]:
    """Fills the dialog with `body` for the chosen game. Returns a way to fill it again."""
    words, opening, name = frame.words, frame.opening, frame.name
    statistics: Statistics | None = None
    latest: Statistics | None = None

    def fill() -> None:
        tabs = [button(tab, words("tab." + tab), look="current" * (tab == name)) for tab in TABS]
        head = f'<div class="tabs">{"".join(tabs)}</div>' + game_choice(words, game)
        frame.fill(words("do." + name), head + (body(game, statistics) if statistics else STATUS))

    def choose(chosen: str) -> None:
        nonlocal game, statistics, latest
        game, statistics = chosen, None
        counted = latest = Statistics()

        def is_wanted() -> bool:
            return frame.opening == opening and latest is counted

        def done() -> None:
            nonlocal statistics
            statistics = counted
            fill()

        chunks.run(counted.read(library.counting.results, game), done, frame.show_progress, is_wanted=is_wanted)
        if not statistics:
            fill()

    frame.actions["of_game"] = choose
    choose(game)
    return fill
