"""What there is to say about a won game. Its figures are the table's, and it says so if those were not counted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.reviews import draws_phrases
from ...families import PUZZLE_GAMES, STARTERS, deal_tables, kind_of
from ...families.deal_tables import LEVELS
from ...records.results import WON_ASSISTED, WON_UNAIDED
from ...records.saved import JOINED
from ...words import Phrase, duration
from ..commentary import deal_name
from ..links.challenge import comparison
from ..links.fragment import day_fragment, deal_fragment
from ..picking import has_daily

if TYPE_CHECKING:
    from ...records.saved import Saved
    from ...records.statistics import Statistics
    from ...words import Words
    from ..library import Library
    from ..modes.game import Dealer

# A level has become easy after this many wins in a row without help.
EASY_AFTER = 3


def _harder_level(library: Library, saved: Saved, statistics: Statistics) -> str:
    if saved.daily or not saved.level or saved.level != library.settings["level"]:
        return ""
    last = [each.outcome for each in statistics.results if each.level == saved.level[0]][-EASY_AFTER:]
    harder = [level for level in LEVELS[LEVELS.index(saved.level) + 1 :] if deal_tables.count(saved.game, level)]
    return harder[0] if harder and last == [WON_UNAIDED] * EASY_AFTER else ""


def next_step(library: Library, saved: Saved, statistics: Statistics) -> tuple[str, str, Phrase | None]:
    """Where a win leads, besides another deal like it: an action, its value and its label."""
    if level := _harder_level(library, saved, statistics):
        return "level_up", level, Phrase("win.level_up", level=Phrase("level." + level))
    if saved.game in PUZZLE_GAMES and not saved.daily and statistics.won % 2:
        return "puzzle", "", Phrase("win.puzzle")
    # The games that the player has played come before those that most people do.
    others = sorted(library.games.latest_record()["slots"]) + list(STARTERS)
    others = [game for game in others if library.offer.has(game) and kind_of(game) is not kind_of(saved.game)]
    games = [game for game in [saved.game] + others if has_daily(game) and library.offer.has(game)]
    if game := next((game for game in games if not library.counting.is_today_won(game)), ""):
        name = Phrase("win.daily_of", game=Phrase("kind." + kind_of(game).name))
        return "daily_of", game, Phrase("do.daily") if game == saved.game else name
    return "", "", None


class Victory:
    """The statistics and `fewest_draws` take time, so they are given when they come."""

    def __init__(self, dealer: Dealer) -> None:
        self._session, self._saved = session, saved = dealer.session, dealer.attempt.saved
        self._dealer = dealer
        counting = dealer.library.counting
        self._result = result = counting.counted_win(saved)
        self._is_assisted = result.outcome == WON_ASSISTED if result else counting.was_helped(dealer.attempt)
        self._seconds = saved.milliseconds // 1000
        self._moves, self._achievement = session.cursor, saved.achievement
        self._timed_score = dealer.scores.timed(dealer.attempt)
        self._records: list[str] = []
        # Once they are known, if this is a daily deal that counts.
        self.daily_statistics: Statistics | None = None
        self._has_whole_month = False
        self.next_step: tuple[str, str, Phrase | None] = ("", "", None)
        self.fewest_draws: int | None = None

    def compare_with(self, statistics: Statistics) -> None:
        """This goes through the whole history, so it is done once and not each time that the panel is drawn."""
        if self._result:
            self._records = statistics.records_set_by(self._result)
            self.daily_statistics = statistics if self._saved.daily and not self._result.late else None
            self._has_whole_month = bool(self._saved.daily) and statistics.has_whole_month(self._saved.daily[:7])
        self.next_step = next_step(self._dealer.library, self._saved, statistics)

    def heading(self) -> list[Phrase]:
        saved, library = self._saved, self._dealer.library
        if not self._result:
            remarks = ["win.repeated" if saved.daily and library.counting.is_won(saved) else "win.uncounted"]
        else:
            is_unsaved = library.records.has_store and not library.counting.results.is_stored(saved.result_id)
            remarks = ["win.assisted"] * self._is_assisted + ["win.unsaved"] * is_unsaved
        return [deal_name(saved)] + [Phrase(key) for key in remarks]

    def figures(self, words: Words) -> list[tuple[str, str]]:
        moves = ("figure.moves", words.number(self._moves))
        achievement = ("achievement." + self._session.game.kind, words.number(self._achievement))
        if self._timed_score is not None and self._dealer.settings["counters"]:
            achievement = ("figure.timed_score", words.number(self._timed_score))
        if self._dealer.settings["counters"]:
            return [("figure.time", duration(self._seconds)), moves, achievement]
        return [moves] if words(achievement[0]) == words("figure.score") else [moves, achievement]

    def honours(self) -> list[Phrase]:
        """Personal bests, and how it compares with a friend's."""
        saved, said = self._saved, []
        for name in self._records:
            best = Phrase("best." + self._session.game.kind if name == "achievement" else "best." + name)
            if name == "moves" or self._dealer.settings["counters"]:
                said.append(Phrase("win.best", name=best))
        accuracy = self._dealer.library.learning.accuracy(saved.id, self._moves)
        if accuracy is not None:
            said.append(Phrase("review.accuracy", number=accuracy))
        if self._has_whole_month:
            said.append(Phrase("win.whole_month"))
        if saved.to_beat:
            said.append(comparison(saved.to_beat, self._moves))
        return said

    def draws(self) -> list[Phrase]:
        return draws_phrases(self._session.moves.count(self._session.game.draw), self.fewest_draws)

    def _is_own_work(self) -> bool:
        return self._saved.is_counted and JOINED not in self._saved.flags

    def boast(self) -> list[Phrase]:
        """For sharing. It gives no move away."""
        deal = Phrase("share.deal", game=Phrase("game." + self._saved.game), deal=deal_name(self._saved))
        if not self._is_own_work():
            return [deal, Phrase("share.try")]
        key = "share.won_assisted" if self._is_assisted else "share.won"
        return [deal, Phrase(key, time=duration(self._seconds), count=self._moves)]

    def challenge(self) -> str:
        """The fragment of a link to the unplayed deal."""
        claim = f"&beat={self._seconds}.{self._moves}.{self._achievement}" if self._is_own_work() else ""
        return deal_fragment(self._session) + day_fragment(self._saved.daily) + claim
