"""The dialogs. Each is a module, imported when it is first opened, and is given just what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.dealer import Dealer
    from ...play.results.daily import Daily
    from ..actions import Actions
    from ..look import Look
    from ..start.navigation import Navigation
    from .frame import Frame

PLAIN = ("menu", "share", "settings", "help", "keys", "games", "unfinished", "statistics", "history", "calendar")
# These wait for every game's rules.
READING_GAMES = ("choose", "backup")


def register(frame: Frame, dealer: Dealer, look: Look, actions: Actions, navigation: Navigation, daily: Daily) -> None:
    needs: dict[str, tuple[Any, ...]] = {
        "settings": (dealer, look, navigation),
        "keys": (dealer, look, navigation),
        "choose": (dealer, navigation),
        "history": (dealer, navigation, actions),
        "calendar": (dealer, navigation, daily),
        "backup": (dealer, look, navigation),
    }

    def not_loaded() -> None:
        frame.close()
        navigation.not_loaded()

    def opener(name: str) -> Callable[[], None]:
        def show() -> None:
            __import__(__name__ + "." + name, None, None, ["show"]).show(frame, *needs.get(name, (dealer,)))

        def fetch_and_open() -> None:
            if name in PLAIN:
                frame.open(name, show)
            else:
                navigation.with_all_rules(lambda: frame.open(name, show), not_loaded)

        return fetch_and_open

    for name in PLAIN + READING_GAMES:
        actions.on(name, opener(name))
    frame.dialogs = PLAIN + READING_GAMES
