"""Puts what happens at the table into words: notices for everyone, and each move for screen readers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.verdicts import verdict_phrase
from ..cards.position import UNWINNABLE
from ..records.saved import PRACTICE, is_board
from ..words import Phrase, duration
from .events import ADVISED, DEALT, MOVED, NEW_POSITION, REFUSED, SHOWN, UNDONE

if TYPE_CHECKING:
    from ..cards.position import Position
    from ..families.game import Game
    from ..records.saved import Saved
    from .events import Event
    from .modes.game import Dealer
    from .notices import Notices

# More moves than this at once are counted, not listed.
MOST_LISTED = 4
# A lost game that got this far was a near miss.
NEAR = 0.85


def date_phrase(date: str, today: str = "") -> Phrase:
    """With its year if that is not today's."""
    day = Phrase("format.day", day=int(date[8:]), month=Phrase("month." + date[5:7]), date=date)
    return Phrase("format.dated", day=day, year=date[:4], date=date) if today and today[:4] != date[:4] else day


def deal_name(saved: Saved) -> Phrase:
    if saved.daily:
        name = Phrase("deal.daily", date=date_phrase(saved.daily))
    elif is_board(saved.deal):
        name = Phrase("deal.board")
    else:
        name = Phrase("deal.deck") if isinstance(saved.deal, str) else Phrase("deal.number", deal=str(saved.deal))
    remark = "deal.practice" if PRACTICE in saved.flags else saved.level and "level." + saved.level
    return Phrase("format.pair", first=name, second=Phrase(remark)) if remark else name


def narration(game: Game, event: Event, now: Position) -> list[Phrase]:
    if not event.steps:
        return []
    described = [game.describe(position, move) for position, move in event.steps[:MOST_LISTED]]
    said = [each.under("spoken") for each in described]
    if event.kind != MOVED:
        said[0] = Phrase("spoken." + event.kind, move=said[0])
    if len(event.steps) > MOST_LISTED:
        said[1:] = [Phrase("spoken.more", count=len(event.steps) - 1)]
    if event.kind != UNDONE:
        said += [each.under("spoken") for each in game.side_effects(event.steps[0][0], now)]
        # Some of the cards that came into play have left it again, and a drawn one has been named already.
        known = game.in_play(event.steps[0][0]) + [card for each in described for card in each.details.get("drawn", ())]
        known += described[0].details.get("card", ())
        if fresh := tuple([card for card in game.in_play(now) if card not in known]):
            said.append(Phrase("spoken.uncovered", card=fresh))
    return said + [Phrase("spoken.won")] if now.won else said


class Commentary:
    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._dealer = dealer
        self._notices = notices
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        notices, dealer = self._notices, self._dealer
        if event.kind == REFUSED:
            # The news of a dead end is the better answer.
            if not dealer.is_at_dead_end:
                notices.flash([event.reason.under("error")], seconds=4)
            return
        if event.kind in NEW_POSITION:
            notices.clear("flash", "error", "offer")
        self.restate()
        if event.is_shared:
            notices.flash([Phrase("notice.followed" if event.kind == DEALT else "notice.parted")], seconds=8)
        elif event.twin:
            notices.flash([Phrase("notice.twin")], ("resume:" + event.twin.slot,))
        if event.kind == DEALT:
            notices.spoken.tell([Phrase("spoken.dealt", game=Phrase("game." + dealer.game.id))])
            if event.displaced:
                self._tell_of(event.displaced)
        elif event.kind not in (ADVISED, SHOWN):
            notices.spoken.tell(narration(dealer.game, event, dealer.position))

    def _tell_of(self, displaced: Saved) -> None:
        dealer = self._dealer
        way_back = "undo" if dealer.attempt.saved.previous else "resume:" + displaced.slot
        if not dealer.library.games.is_stored(displaced):
            self._notices.flash([Phrase("notice.displaced_unsaved")], (way_back,), 8)
        elif displaced.game == dealer.game.id:
            self._notices.flash([Phrase("notice.displaced")], (way_back,), 8)

    def restate(self) -> None:
        """The notices that stand for as long as the position does."""
        dealer, notices = self._dealer, self._notices
        verdict, saved, position = dealer.verdict, dealer.attempt.saved, dealer.position
        if verdict == UNWINNABLE:
            self._tell_lost()
        else:
            notices.clear("position")
        if dealer.finish:
            cost = dealer.finish.cost
            notices.post("finish", [Phrase("notice.finish_at" if cost else "notice.finish", count=cost)], ("finish",))
        else:
            notices.clear("finish")
        said = (
            [verdict_phrase(verdict, position)] if verdict and dealer.settings["verdicts"] and not position.won else []
        )
        if saved.to_beat:
            said.append(Phrase("notice.to_beat", time=duration(saved.to_beat[0]), count=saved.to_beat[1]))
        if said:
            notices.post("idle", said)
        elif dealer.session.cursor or saved.daily:
            notices.post("idle", [deal_name(saved)])
        else:
            notices.post("idle", [Phrase("gist." + dealer.game.kind)], ("help",))

    def _tell_lost(self) -> None:
        dealer = self._dealer
        was_hopeless = dealer.answers.about([])[0] == UNWINNABLE
        if dealer.is_at_dead_end:
            phrases = [Phrase("notice.stuck" if dealer.position.is_stuck() else "notice.dead_end")]
            cleared = dealer.game.cleared(dealer.position)
            if cleared and cleared[0] >= NEAR * cleared[1]:
                phrases.append(Phrase("notice.near_miss", count=cleared[0], total=cleared[1]))
        else:
            phrases = [verdict_phrase(UNWINNABLE, dealer.position)]
        if was_hopeless:
            phrases = phrases[: dealer.is_at_dead_end] + [Phrase("rescue.never")]
        ways = ("new",) if was_hopeless else ("restart", "new") if dealer.answers.is_past_rescue else ("why", "rescue")
        self._notices.post("position", phrases, ways + ("options",))
