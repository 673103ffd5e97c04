"""Looking back over a game: where it could still be won, and the move that lost it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.reviews import outcome_phrases, turning_phrases, turning_point
from ...advice.steps import cards_named
from ...advice.tips import Tip, along
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...words import Phrase
from ..events import BLUNDER, GUIDE, NEW_POSITION, REFUSED, SHOWN, Highlight
from .chart import Chart

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..dealer import Dealer
    from ..events import Event
    from ..puzzles.puzzle import Puzzle
    from .coach import Coach
    from .solver_link import SolverLink


class Reviewing:
    """`verdicts` has one for each position, the deal first, and "" where the solver has yet to say."""

    def __init__(self, dealer: Dealer, solver: SolverLink, coach: Coach) -> None:
        self._dealer = dealer
        self._coach = coach
        self._solver = solver
        self._answer: dict[str, Any] = {}
        self._has_stepped = self._was_refused = False
        self.is_open = False
        self.is_working = False
        self.has_failed = False
        self.verdicts: list[str] = []
        self.chart = Chart(dealer, solver)
        # Whether the player has asked for the better move at the position on show.
        self.is_answered = False
        self.changed: Callable[[], None] = lambda: None
        self.chart.changed = self._charted
        dealer.listen(self._heard)
        dealer.leave_review = self.play_on

    @property
    def cursor(self) -> int:
        return self._dealer.looking_at or 0

    @property
    def losing_move(self) -> int:
        """Counted from 1; 0 while none is known."""
        return self._answer.get("losing_move") or 0

    @property
    def turning_point(self) -> int:
        return turning_point(self._answer)

    def _heard(self, event: Event) -> None:
        if self.is_open and event.kind == REFUSED:
            self._tapped()
        elif self.is_open and event.kind in NEW_POSITION and (event.kind != SHOWN or self._dealer.looking_at is None):
            self.is_open = self.is_working = False
            self.chart.stop()
            self._dealer.hold_clock("review", False)
            self.changed()

    def _tapped(self) -> None:
        self._was_refused = True
        self.changed()

    def _charted(self) -> None:
        if self.is_open:
            self._show(self.cursor)

    def open(self) -> None:
        dealer, session = self._dealer, self._dealer.session
        self._answer, self.verdicts = {}, [""] * (session.cursor + 1)
        self.is_open = self.is_working = True
        self._has_stepped = self._was_refused = self.has_failed = self.is_answered = False
        self.chart.clear()
        dealer.hold_clock("review", True)
        dealer.look_at(session.cursor)
        self.changed()
        self._solver.ask("review", session, session.moves, self._answered, awaited=False)

    def _answered(self, answer: dict[str, Any] | None) -> None:
        dealer = self._dealer
        if not answer:
            self.has_failed = True
            self.cancel()
            return
        found = turning_point(answer) != self.turning_point
        self._answer, self.verdicts, self.is_working = answer, answer["verdicts"], bool(answer.get("partial"))
        history = dealer.session.history
        if UNWINNABLE in self.verdicts:
            dealer.learn(history[: self.verdicts.index(UNWINNABLE)], UNWINNABLE, [])
        if self.turning_point >= 0:
            dealer.learn(history[: self.turning_point], WINNABLE, answer["line"])
            dealer.mark_helped()
        if not answer.get("partial") and not answer.get("is_cancelled"):
            self.chart.start(answer)
        self._show(self.turning_point if found and not self._has_stepped else self.cursor)

    def cancel(self) -> None:
        """Stops the solver, and keeps what it has found."""
        self._solver.cancel()
        answer: dict[str, Any] = {"losing_move": None, "line": [], "kept": "", "blame": "", "grade": ""}
        answer.update(self._answer)
        self._answered(
            dict(answer, partial=False, is_cancelled=True, verdicts=[verdict or UNKNOWN for verdict in self.verdicts])
        )

    def close(self) -> None:
        if self.is_open:
            self._dealer.look_at(None)

    def step_to(self, cursor: int) -> None:
        self._has_stepped = True
        self._show(max(0, min(cursor, len(self.verdicts) - 1)))

    def _show(self, cursor: int) -> None:
        dealer, self._was_refused = self._dealer, False
        if cursor != dealer.looking_at:
            self.is_answered = False
            dealer.look_at(cursor)
        named = cards_named(self.phrases())
        if self.is_answered or (cursor == self.turning_point and not self.losing_move):
            dealer.set_highlight(Highlight(self._better_step(), GUIDE, named))
        elif cursor == self.losing_move - 1 or self.chart.mark_at(cursor):
            dealer.set_highlight(Highlight([dealer.session.history[cursor]], BLUNDER, named))
        self.changed()

    def _better_step(self) -> list[str]:
        mark = self.chart.mark_at(self.cursor)
        return self._winning_tip().step if self.cursor == self.turning_point or not mark else mark["better"]

    @property
    def _is_at_mistake(self) -> bool:
        return self.cursor == self.losing_move - 1 and self._answer["blame"] == "mistake"

    @property
    def can_retry(self) -> bool:
        return self._is_at_mistake or bool(self.chart.mark_at(self.cursor))

    def retry(self) -> Puzzle:
        """The position on show as a second try. The graph waits meanwhile."""
        self.chart.stop()
        self._dealer.mark_helped()
        return self.chart.puzzle_at(self.cursor, self._answer if self._is_at_mistake else None)

    def next_stop(self) -> int:
        """The next position with a costly move or the turning point, going round; -1 if there is no other."""
        stops: list[int] = sorted(
            set([mark["move"] - 1 for mark in self.chart.marks] + [self.turning_point]) - {-1, self.cursor}
        )
        return ([stop for stop in stops if stop > self.cursor] + stops + [-1])[0]

    def _winning_tip(self) -> Tip:
        session, answer = self._dealer.session, self._answer
        return along(session.game, session.positions[self.turning_point], answer["line"], answer["kept"])

    def show_better(self) -> None:
        self._dealer.mark_helped()
        self.is_answered = True
        self._show(self.cursor)

    def play_on(self) -> None:
        dealer, cursor = self._dealer, self.cursor
        is_told = self.is_answered or self._answer.get("blame") != "mistake"
        if cursor < dealer.session.cursor:
            dealer.mark_helped()
            dealer.go_back_to(cursor)
            if cursor == self.turning_point and is_told:
                self._coach.show(self._winning_tip())
        else:
            self.close()

    def phrases(self) -> list[Phrase]:
        """About the position on show."""
        session, cursor = self._dealer.session, self.cursor
        if self._was_refused:
            return [Phrase("error.reviewing")]
        if cursor == self.turning_point:
            return turning_phrases(session, self._answer, self.is_answered)
        if self.chart.mark_at(cursor):
            return self.chart.mark_phrases(cursor, self.is_answered)
        if self.has_failed:
            return [Phrase("verdict.unloaded")]
        if self._answer and not self._answer.get("partial") and self.turning_point < 0 and cursor == session.cursor:
            return outcome_phrases(session, self._answer)
        where = Phrase("review.deal")
        if cursor:
            move = session.game.describe(session.positions[cursor - 1], session.history[cursor - 1]).under("move")
            where = Phrase("review.after", number=cursor, move=move)
        verdicts = [self.verdicts[cursor]] * bool(self.verdicts[cursor]) + ["pending"] * self.is_working
        if self._answer.get("is_cancelled") and verdicts == [UNKNOWN]:
            verdicts = ["stopped"]
        return [where] + self.chart.phrases(cursor) + [Phrase("review." + verdict) for verdict in verdicts]
