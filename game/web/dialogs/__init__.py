"""The dialogs. Each is a module, imported when it is first opened, and is given just what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import parent_of

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.coach.finding import Finder
    from ...play.dealer import Dealer
    from ...play.results.daily import Daily
    from ..actions import Actions
    from ..look import Look
    from ..start.navigation import Navigation
    from .frame import Frame

PLAIN: tuple[str, ...] = (
    "menu",
    "share",
    "settings",
    "help",
    "keys",
    "games",
    "unfinished",
    "statistics",
    "history",
    "calendar",
)
PLAIN += ("house", "comfort")
# These wait for every game's rules.
READING_GAMES = ("choose", "backup")


def register(
    frame: Frame, dealer: Dealer, look: Look, actions: Actions, navigation: Navigation, daily: Daily, finder: Finder
) -> None:
    def show(name: str) -> None:
        __import__(__name__ + "." + name, None, None, ["show"]).show(frame, *needs.get(name, (dealer,)))

    def find_deal(game: str) -> None:
        finder.changed = lambda: None
        frame.close()
        finder.start(game)
        frame.open("finding", lambda: show("finding"))

    def go_to(game: str) -> None:
        """Other house rules go on from where they were left, or else start with a new deal."""
        saved = dealer.library.games.latest(game)
        is_new = game != parent_of(game) and not (saved and dealer.library.counting.is_unfinished(saved))
        find_deal(game) if is_new and finder.is_wanted(game) else navigation.switch_to(game)

    needs: dict[str, tuple[Any, ...]] = {
        "settings": (dealer, look, navigation),
        "comfort": (dealer, look, navigation),
        "keys": (dealer, look, navigation),
        "choose": (dealer, navigation),
        "history": (dealer, navigation, actions),
        "calendar": (dealer, navigation, daily),
        "backup": (dealer, look, navigation),
        "house": (dealer, go_to),
        "finding": (finder,),
    }

    def not_loaded() -> None:
        frame.close()
        navigation.not_loaded()

    def opener(name: str) -> Callable[[], None]:
        def fetch_and_open() -> None:
            if name in PLAIN:
                frame.open(name, lambda: show(name))
            else:
                navigation.with_all_rules(lambda: frame.open(name, lambda: show(name)), not_loaded)

        return fetch_and_open

    for name in PLAIN + READING_GAMES:
        actions.on(name, opener(name))
    frame.dialogs = PLAIN + READING_GAMES
    frame.left.append(finder.cancel)
    actions.on("new", lambda: find_deal(dealer.game.id) if finder.is_wanted(dealer.game.id) else dealer.new_game())
