"""A costly move of a review, tried again. It shows only what the player could see, and counts for no rating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import reason_phrases, said
from ...words import Phrase
from ..links.fragment import fragment_for
from ..puzzles.puzzle import Puzzle, puzzle_at
from .exercise import FAILED, OPEN, SOLVED, Exercise
from .mode import Button

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice.protocol import AskSecondTry
    from ...records.store import Record
    from ..attempt import Attempt
    from .context import Context


def resume(context: Context, record: Record) -> None:
    attempt = context.dealer.attempt_for(record["saved"])
    mode = SecondTry(context, Puzzle.stored(record["puzzle"]), attempt, record["lost"])
    context.table.enter(mode.restored(record), over=1)


def try_again(context: Context, attempt: Attempt, cursor: int, better: list[str], has_lost: bool) -> None:
    """At the move that was made from `cursor`."""
    context.dealer.mark_helped(attempt)
    context.table.enter(SecondTry(context, puzzle_at(attempt.session, cursor, better), attempt, has_lost), over=1)


class SecondTry(Exercise):
    title = "do.review_retry"
    shows_hidden_cards = False

    def __init__(self, context: Context, puzzle: Puzzle, attempt: Attempt, has_lost: bool) -> None:
        super().__init__(context, puzzle)
        self._attempt, self._has_lost = attempt, has_lost
        # The player's moves, once they have passed.
        self._passed: list[str] = []

    def link(self) -> str:
        played = self._attempt.session
        return fragment_for(played, played.moves) + "&review=1&try=" + str(self._start + 1)

    def record(self) -> Record:
        own = {"saved": self._attempt.saved.record(), "lost": self._has_lost}
        made = self._passed or super().record()["made"]
        return dict(dict(super().record(), **own), mode="second_try", made=made)

    def _task(self) -> list[Phrase]:
        self._passed = []
        return [Phrase("puzzle.retry")]

    def buttons(self) -> list[Button]:
        back = Button("leave", "puzzle.back")
        if self.puzzle_state == SOLVED:
            return super().buttons()[: self._has_lost] + [back, Button("puzzle_play_on", "puzzle.play_on", True)]
        again = Button("puzzle_again", "puzzle.again", True)
        return super().buttons()[:-2] + [back, again] if self.puzzle_state == FAILED else super().buttons()

    def actions(self) -> dict[str, Callable[[], object]]:
        return dict(super().actions(), puzzle_play_on=self._play_on)

    def _is_free_draw(self) -> bool:
        return super()._is_free_draw() and self.made not in (self.puzzle.solution, self.puzzle.trap)

    def _check(self) -> None:
        mistake, better = self.puzzle.trap[0], self.puzzle.solution
        question: AskSecondTry = {"task": "second_try", "start": self._start, "mistake": mistake, "better": better}
        self._is_checking, self.remark = True, [Phrase("puzzle.checking")]
        self._solver.ask(question, self.session, lambda answer: self._checked(answer["outcome"] if answer else ""))

    def _judge(self, outcome: str) -> None:
        """Each outcome ends a text `puzzle.*`."""
        self.puzzle_state = {"better": SOLVED, "put_off": OPEN}.get(outcome, FAILED)
        self.remark = self._praise() if self.puzzle_state == SOLVED else [Phrase("puzzle." + outcome)]
        if self.puzzle_state == FAILED and (self._has_lost or outcome == "loses"):
            self._explain_failure(outcome)

    def _count(self, is_solved: bool) -> None:
        pass

    def _praise(self) -> list[Phrase]:
        """With what the player's last step achieves, and the mistake does not."""
        session, self._passed = self.session, self.made
        start = session.cursor - 1
        while start > self._start and session.history[start - 1] == self.game.draw:
            start -= 1
        step = self.moves[start:]
        if self.game.step(session.positions[start], step) != step:
            start, step = session.cursor - 1, step[-1:]
        rival = self.puzzle.trap if start == self._start else None
        return [Phrase("puzzle.better")] + said(reason_phrases(self.game, session.positions[start], step, [], rival))

    def _lesson(self) -> list[Phrase]:
        position, line = self.session.positions[self._start], self.puzzle.solution
        step = self.game.step(position, line)
        return said(reason_phrases(self.game, position, step, line[len(step) :]))

    def _play_on(self) -> None:
        dealer = self._context.dealer
        self._context.table.back_to_game()
        dealer.play_on(self._attempt, self._start)
        for move in self._passed:
            if not dealer.position.won:
                dealer.move(move, guided=True)
