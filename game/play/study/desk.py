"""The board that is on the solver's table, with its steps to undo, and keeping it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import UNKNOWN
from ...cards.typed import dotted
from .draft import Draft
from .history import History
from .seen import Seen

if TYPE_CHECKING:
    from ...boards.board import Place
    from ...records.store import Record, Records
    from ..modes.game import Dealer


def record_name(game: str) -> str:
    return "study:" + game


def _cards(draft: Draft) -> list[list[str]]:
    """Without the suits, where a player may have left them out."""
    size = 2 if draft.form.needs_suits else 1
    return [[card[:size] for card in draft.board[pile]] for pile in draft.form.piles]


class Desk:
    draft: Draft
    history: History
    # The places whose cards the player has declined to name.
    skipped: list[Place]

    def __init__(self, records: Records) -> None:
        self._records = records
        self._is_own = True
        self._last_shown: object = None
        self._seen: Seen | None = None

    @property
    def seen(self) -> Seen | None:
        """What was read in a picture, while the board on show comes from that."""
        return self._seen if self._seen and self._seen.age >= 0 else None

    def doubts(self) -> list[Place]:
        return self.seen.doubts(self.draft) if self.seen else []

    def kept_game(self, games: tuple[str, ...]) -> str:
        """Of these, the one whose board was worked on last, or "". No rules are needed to tell."""

        def updated(record: Record) -> int:
            has_cards = record["drafts"][record["step"]][1].strip("?-/ ")
            return int(record.get("updated", 0)) + 1 if has_cards else 0

        kept = [(self._records.read(record_name(game), updated) or 0, game) for game in games]
        return max(kept)[1] if max(kept)[0] else ""

    def _take(self, history: History, is_own: bool) -> None:
        self.draft, self.history, self._is_own, self.skipped = history.draft(), history, is_own, []
        self._seen = None

    def _stored(self, game: str) -> History:
        return self._records.read(record_name(game), History.stored) or History()

    def restore(self, record: Record) -> None:
        """Raises what a damaged record does."""
        self._take(History.stored(record), bool(record["own"]))
        self.skipped = [(pile, index) for pile, index in record["skipped"]]
        if doubts := record.get("doubts"):
            self._seen = Seen.of_doubts(self.draft, doubts)

    def record(self, is_solving: bool, line: list[str], now: int) -> Record:
        record = dict(self.history.record(), game=self.draft.game, own=self._is_own, solving=is_solving, updated=now)
        if doubts := self.doubts():
            record["doubts"] = [list(place) for place in doubts]
        return dict(record, line=dotted(line), skipped=[list(place) for place in self.skipped])

    def save(self, record: Record) -> None:
        if self._is_own:
            self._records.write(record_name(self.draft.game), record)

    def borrow(self, draft: Draft, moves: list[str]) -> None:
        history = History()
        history.add(draft, is_new_board=True)
        history.keep_moves(moves, len(moves), True)
        self._take(history, False)

    def begin(self, draft: Draft, follows_shown: bool, seen: Seen | None = None) -> None:
        """Undo leads back to the board that was on show, or else to the one that was kept."""
        if follows_shown:
            self.make_own()
        history = self.history if follows_shown else self._stored(draft.game)
        history.add(draft, is_new_board=True)
        self._take(history, True)
        self._seen = seen
        if seen:
            seen.age = 0

    def make_own(self) -> None:
        """Undo goes on back to the board that the player had before."""
        if not self._is_own:
            borrowed, self.history, self._is_own = self.history, self._stored(self.draft.game), True
            self.history.follow_with(borrowed)

    def change_to(self, draft: Draft) -> None:
        """Only a change to the cards is a step to undo."""
        if draft.record()[:-2] == self.draft.record()[:-2]:
            self.history.replace(draft)
        else:
            self.make_own()
            self.history.add(draft)
            self._seen = self.seen
            self._grow_older(1)
        self.draft = draft

    def step_by(self, steps: int) -> None:
        """Raises what a damaged record does."""
        self.draft, self.skipped = self.history.go(steps), []
        self._grow_older(steps)

    def _grow_older(self, steps: int) -> None:
        if self._seen:
            self._seen.age += steps

    def mark_if_shown(self, dealer: Dealer) -> None:
        """A deal whose cards lie open here is helped, whether they were linked, pasted, typed or fetched."""
        draft, form = self.draft, self.draft.form
        last, self._last_shown = self._last_shown, draft.record()[:-2]
        if last == self._last_shown or UNKNOWN in draft.board.cards(form.piles):
            return
        own = (dealer.position, dealer.session.positions[0]) if dealer.game.form() else ()
        if any(_cards(Draft.of(dealer.game.id, position)) == _cards(draft) for position in own):
            dealer.mark_helped()
        if not draft.trouble() and (deck := form.deck_of(form.start(draft.board))):
            dealer.library.mark_helped(draft.game, deck)
