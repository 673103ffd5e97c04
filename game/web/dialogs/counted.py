"""What the dialogs about results share: reading one game's results without freezing the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.statistics import Statistics
from ..markup import button, escape, tag
from ..platform import chunks
from .parts import STATUS, game_choice

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...records.results import Result
    from ...words import Words
    from .frame import Frame

TABS = ("statistics", "history", "calendar")
# By outcome.
OUTCOMES = ("lost", "assisted", "won")
LATE = "late"


def look_of(result: Result) -> str:
    """A win after its day keeps no streak, so where days are shown it must not look like one that does."""
    return LATE if result.late else OUTCOMES[result.outcome]


def outcome_key(words: Words, with_late: bool = False) -> str:
    looks = list(reversed(OUTCOMES)) + [LATE] * with_late
    return tag("ul", [tag("li", tag("i", "", look) + escape(words("outcome." + look))) for look in looks], "key")


def show_counted(frame: Frame, body: Callable[[str, Statistics], str]) -> Callable[[], None]:
    """Fills the dialog with `body` for the chosen game, at first the one on the table. Returns a way to fill it again.

    The tabs share the choice and its count.
    """
    words, opening, name, shared = frame.words, frame.opening, frame.name, frame.handed_on
    library, game = frame.page.library, frame.dealer.game.id
    latest: Statistics | None = None
    games = library.games_to_list(game)

    def fill() -> None:
        chosen, statistics = shared["game"], shared["statistics"]
        tabs = [button(tab, words("tab." + tab), look="current" * (tab == name)) for tab in TABS]
        head = tag("div", tabs, "tabs") + game_choice(words, games, chosen)
        frame.fill(words("do." + name), head + (body(chosen, statistics) if statistics else STATUS))

    def choose(chosen: str) -> None:
        nonlocal latest
        shared["game"], shared["statistics"] = chosen, None
        counted = latest = Statistics()

        def is_wanted() -> bool:
            return frame.opening == opening and latest is counted

        def done() -> None:
            shared["statistics"] = counted
            fill()

        chunks.run(counted.read(library.counting.results, chosen), done, frame.show_progress, is_wanted=is_wanted)
        if not shared["statistics"]:
            fill()

    frame.actions["of_game"] = choose
    if shared.get("statistics"):
        fill()
    else:
        choose(shared.get("game", game))
    return fill
