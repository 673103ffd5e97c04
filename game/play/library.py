"""The player's games, and the ways to come by one to play. Nothing here changes what is on the table.

On the page, a game's family must have been fetched before an Attempt at it is asked for.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import InputError
from ..families import load
from ..families.session import Session
from ..records.games import SavedGames
from ..records.learning import Learning
from ..records.results import claims_ledger
from ..records.saved import EVER_WON, JOINED, RESTARTED, UNCOUNTED, Saved
from ..records.store import DAMAGE, ID_DIGITS, ID_LENGTH, id_for
from .attempt import Attempt, check_known
from .links.fragment import DAILY
from .picking import daily_deal, has_daily, next_deal, start_at
from .results.counting import Counting
from .settings import Settings

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..families.session import Deal
    from ..records.ledger import Ledger
    from ..records.store import Records
    from .links.fragment import Link
    from .offer import Offer
    from .world import World


def _stands_for_its_day(saved: Saved) -> bool:
    return RESTARTED not in saved.flags and not (EVER_WON in saved.flags and UNCOUNTED in saved.flags)


class Library:
    def __init__(self, records: Records, world: World, offer: Offer) -> None:
        self.records = records
        self.world = world
        self.offer = offer
        self.settings = Settings(records, offer)
        self.games = SavedGames(records, check_known, offer.has, self.new_id)
        self.counting = Counting(records, self.games, world)
        self.totals = self.counting.totals
        self._claims = claims_ledger(records)
        self.learning = Learning(records)
        # By game, a new deal that the player is already looking at, with its level.
        self.on_show: dict[str, tuple[int, str]] = {}

    def new_id(self) -> str:
        return "".join([ID_DIGITS[int(self.world.random() * len(ID_DIGITS))] for _ in range(ID_LENGTH)])

    def ledgers(self) -> tuple[Ledger, ...]:
        learned = self.learning.accuracies, self.learning.tries, self.learning.mistakes, self.learning.tasks
        return (self.counting.results, self.counting.helped, self.totals.ledger, self._claims) + learned

    def tidy(self) -> Iterator[float]:
        """Also clears away the games that are done with, such as the wins of past days."""
        for ledger in self.ledgers():
            yield from ledger.tidy()
        for slot in self.games.slots():
            saved = self.games.load(slot)
            if saved and not self.is_worth_keeping(saved) and slot not in self.games.latest_record()["slots"].values():
                self.games.remove(slot)
            yield 1

    def latest_game(self) -> str:
        game: str = self.games.latest_record()["game"]
        return game if self.offer.has(game) else self.offer.default

    def games_to_list(self, current: str) -> tuple[str, ...]:
        """Those on offer, and then the house rules that the player has used."""
        met = set(self.games.latest_record()["slots"]) | {current}
        return self.offer.games + tuple(sorted([game for game in met - set(self.offer.games) if self.offer.has(game)]))

    def game_for(self, link: Link) -> str:
        """The link's own, or else the page's, or else the one last played."""
        offered = [game for game in (link.game, self.offer.page_game) if self.offer.has(game)]
        return offered[0] if offered else self.latest_game()

    def unfinished(self) -> list[Saved]:
        """The most recently played first. No move is replayed, so a long list opens at once."""
        return [saved for saved in self.games.all() if self.counting.is_unfinished(saved)]

    def is_worth_keeping(self, saved: Saved) -> bool:
        """Today's deal stays even once it is won, so that asking for it again shows that."""
        is_todays_win = saved.daily == self.world.today() and EVER_WON in saved.flags and _stands_for_its_day(saved)
        return is_todays_win or self.counting.is_unfinished(saved)

    def opened(self, saved: Saved | None) -> Attempt | None:
        if not saved:
            return None
        try:
            return Attempt.replayed(saved)
        except DAMAGE:
            self.games.set_aside(saved)
        return None

    def fresh(self, game: str, using_up: bool = True) -> Attempt:
        if game in self.on_show:
            deal, level = self.on_show.pop(game)
            if level and using_up:
                start_at(self.records, game, level, deal)
        else:
            deal, level = next_deal(self.records, self.world.random, game, self.settings["level"], using_up)
        return Attempt.of(Session(game, deal), self.new_id(), level)

    def resumed(self, game: str, using_up: bool = True) -> Attempt:
        return self.opened(self.games.latest(game)) or self.fresh(game, using_up)

    def dealt(self, game: str, deal: Deal, moves: list[str], level: str = "", daily: str = "") -> Attempt:
        if isinstance(deal, str) and "??" in deal:
            raise InputError("for_the_solver")
        attempt = Attempt.of(Session(game, deal, moves), self.new_id(), level, daily)
        if moves:
            attempt.saved.flags.update((UNCOUNTED, EVER_WON) if attempt.session.position.won else (JOINED,))
        return attempt

    def restarted(self, old: Attempt) -> Attempt:
        session, saved = old.session, old.saved
        attempt = self.dealt(saved.game, session.start, [], saved.level, saved.daily)
        attempt.saved.played_on_day = saved.played_on_day
        return attempt

    def daily(self, game: str, date: str, moves: list[str] | None = None) -> Attempt:
        """That day's deal, from where the player left it."""
        if date > self.world.today():
            raise InputError("day_to_come", item=date)
        days = [saved for saved in self.games.all() if (saved.game, saved.daily) == (game, date) and not moves]
        attempt = self.opened(next((saved for saved in days if _stands_for_its_day(saved)), None))
        if attempt:
            return attempt
        deal, level = daily_deal(game, date)
        return self.dealt(game, deal, moves or [], level, date)

    def check_offered(self, link: Link) -> None:
        if link.game and not self.offer.has(link.game):
            raise InputError("not_offered", item=link.game, games=", ".join(self.offer.games))

    def linked(self, link: Link, game: str) -> Attempt:
        """`game` is the link's own, if it names one."""
        self.check_offered(link)
        wanted, today = link.wanted(load(game)), self.world.today()
        if wanted.day:
            return self.daily(game, today if wanted.day == DAILY else wanted.day, wanted.moves)
        if wanted.deal is None:
            return self.resumed(game)
        # A shared daily names its deal by number, which holds where its day has not come yet.
        day = link.shared_day() or (today if link.to_beat() else "")
        deal, level = daily_deal(game, day) if "" < day <= today and has_daily(game) else (0, "")
        # A position that a friend has reached is no start for the player's own day.
        is_daily = wanted.deal == deal and not wanted.moves
        attempt = self.dealt(game, wanted.deal, wanted.moves, level if is_daily else "", day if is_daily else "")
        attempt.saved.to_beat = link.to_beat()
        return attempt

    def mark_helped(self, game: str, deal: Deal) -> None:
        self.counting.mark_helped(self.dealt(game, deal, []))

    def note_claim(self, saved: Saved) -> None:
        """What a friend's link claims stays with its deal, however that is dealt again."""
        id = id_for(saved.game + " " + str(saved.deal))
        row = self._claims.get(id)
        if saved.to_beat and not (row and saved.dealt_at):
            self._claims.add(id, [int(self.world.now())] + saved.to_beat)
        elif row:
            saved.to_beat = row[1:]

    def other_attempt(self, saved: Saved) -> Saved | None:
        """The latest game, if it is another one of this deal and unfinished."""
        other = self.games.latest(saved.game)
        is_same_deal = other and other.deal == saved.deal and other.id != saved.id
        return other if other and is_same_deal and self.counting.is_unfinished(other) else None
