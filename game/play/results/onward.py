"""Where a win leads, besides another deal like it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import PUZZLE_GAMES, STARTERS, deal_tables, kind_of
from ...families.deal_tables import LEVELS
from ...records.results import LOST, OUTCOME, WON_UNAIDED
from ...records.saved import daily_id
from ...words import Phrase
from ..picking import has_daily

if TYPE_CHECKING:
    from ...records.saved import Saved
    from ...records.statistics import Statistics
    from ..library import Library

# A level has become easy after this many wins in a row without help.
EASY_AFTER = 3


def _harder_level(library: Library, saved: Saved, statistics: Statistics) -> str:
    if saved.daily or not saved.level or saved.level != library.settings["level"]:
        return ""
    last = [each.outcome for each in statistics.results if each.level == saved.level[0]][-EASY_AFTER:]
    harder = [level for level in LEVELS[LEVELS.index(saved.level) + 1 :] if deal_tables.count(saved.game, level)]
    return harder[0] if harder and last == [WON_UNAIDED] * EASY_AFTER else ""


def _open_daily(library: Library, games: list[str]) -> str:
    for game in games:
        row = library.counting.results.get(daily_id(game, library.world.today()))
        if has_daily(game) and library.offer.has(game) and (not row or row[OUTCOME] == LOST):
            return game
    return ""


def onward(library: Library, saved: Saved, statistics: Statistics) -> tuple[str, str, Phrase | None]:
    """An action, its value and its label."""
    if level := _harder_level(library, saved, statistics):
        return "level_up", level, Phrase("win.level_up", level=Phrase("level." + level))
    if saved.game in PUZZLE_GAMES and not saved.daily and statistics.won % 2:
        return "puzzle", "", Phrase("win.puzzle")
    # The games that the player has played come before those that most people do.
    others = sorted(library.games.latest_record()["slots"]) + list(STARTERS)
    others = [game for game in others if library.offer.has(game) and kind_of(game) is not kind_of(saved.game)]
    if game := _open_daily(library, [saved.game] + others):
        name = Phrase("win.daily_of", game=Phrase("kind." + kind_of(game).name))
        return "daily_of", game, Phrase("do.daily") if game == saved.game else name
    return "", "", None
