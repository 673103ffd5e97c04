"""After a loss: finds the move that lost, explains it, and offers another go at it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice import reviews
from ...cards.position import UNWINNABLE, WINNABLE
from ...words import Phrase
from ..events import ADVISED, Event
from ..links.fragment import fragment_for
from ..puzzles.progress import note_mistake
from ..puzzles.puzzle import puzzle_at, to_its_point
from .lesson import lesson_buttons
from .mode import Button
from .second_try import try_again
from .why import Why

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice import protocol
    from ...families.session import Session
    from ...records.store import Record
    from ..attempt import Attempt
    from ..coach.answers import Answers
    from ..puzzles.puzzle import Puzzle
    from .context import Context

MOST_BUTTONS = 3


def open_own(context: Context, game: str) -> None:
    context.table.enter(WhyLost(context, context.dealer.attempt))


def resume(context: Context, record: Record) -> None:
    WhyLost(context, context.dealer.attempt_for(record["saved"])).open()


def _better(played: Session, review: protocol.Review) -> list[str]:
    cursor = reviews.turning_point(review)
    return to_its_point(played.game, played.positions[cursor], review["line"], played.history[cursor])


def _mistake(played: Session, review: protocol.Review) -> Puzzle:
    """Its theme is read from the whole winning line, which shows what the move should have been kept for."""
    cursor = reviews.turning_point(review)
    puzzle = puzzle_at(played, cursor, _better(played, review))
    puzzle.theme = played.game.theme(played.positions[cursor], played.history[cursor], review["line"])
    return puzzle


def learn_from(answers: Answers, played: Session, review: protocol.Review) -> None:
    if UNWINNABLE in review["verdicts"]:
        answers.learn(played.history[: review["verdicts"].index(UNWINNABLE)], UNWINNABLE, [])
    if (turn := reviews.turning_point(review)) >= 0:
        answers.learn(played.history[:turn], WINNABLE, review["line"])


def lesson_for_loss(played: Session, review: protocol.Review) -> list[Button]:
    """The button to the lesson for the mistake that lost the game, if there are both."""
    return lesson_buttons(played.game.id, _mistake(played, review).theme) if review["blame"] == "mistake" else []


def note_loss(context: Context, played: Session, review: protocol.Review) -> None:
    """A mistake that lost a game becomes one of the player's own puzzles."""
    if review["blame"] == "mistake" and played.game.form():
        note_mistake(context.library, _mistake(played, review))


class WhyLost(Why):
    title = "do.why"

    def __init__(self, context: Context, attempt: Attempt, review: protocol.Review | None = None) -> None:
        session = attempt.session
        super().__init__(context, session, fragment_for(session, session.moves) + "&review=1&why=0")
        self._attempt, self._review = attempt, reviews.nothing_found(session.cursor + 1)
        context.dealer.mark_helped(attempt)
        if review:
            self._take(review)

    def _first_shown(self) -> int:
        return self._played.cursor

    def record(self) -> Record:
        return {"mode": "why_lost", "game": self.game.id, "saved": self._attempt.saved.record()}

    @property
    def _is_settled(self) -> bool:
        return not self._review.get("partial")

    def _ask(self) -> None:
        if not self._is_settled:
            self._has_failed = False
            self._solver.ask({"task": "review"}, self._played, self._heard_review)
            self.tell(Event(ADVISED))

    def _heard_review(self, review: protocol.Review | None) -> None:
        self._has_failed = not review
        if review:
            self._take(review)
        if review and self._is_settled:
            note_loss(self._context, self._played, review)
        self.tell(Event(ADVISED))

    def _take(self, review: protocol.Review) -> None:
        """The cause comes before the blame, which takes longer to judge."""
        self._review = review
        learn_from(self._context.dealer.answers_about(self._played), self._played, review)
        if review["why"] and not self.found:
            self._before = reviews.turning_point(review)
            self._heard(review["why"])

    def _heading(self) -> Phrase:
        if self._review["blame"] == "bad_luck":
            return reviews.losing_move_phrase(self._played, self._review)
        return super()._heading()

    def _waiting(self) -> list[Phrase]:
        return reviews.outcome_phrases(self._played, self._review) if self._is_settled else super()._waiting()

    def buttons(self) -> list[Button]:
        """A phone has room for three, so the lesson waits for the offer of the strip to be taken or passed over."""
        buttons = super().buttons()
        lesson = lesson_for_loss(self._played, self._review) if self._is_settled else []
        if lesson and self._has_watched:
            buttons = [each for each in buttons if each.action != "count_on"]
        return buttons[:-1] + lesson * (len(buttons) < MOST_BUTTONS) + buttons[-1:]

    def _ways_on(self, is_main: bool) -> list[Button]:
        if not self._is_settled:
            return []
        if reviews.turning_point(self._review) < 0:
            return super()._ways_on(is_main)
        return [Button("why_retry", "do.review_retry", is_main)]

    def actions(self) -> dict[str, Callable[[], object]]:
        return dict(super().actions(), why_retry=self._retry)

    def _retry(self) -> None:
        """Bad luck had no better move to be seen, so the game just goes back to there."""
        context, review, cursor = self._context, self._review, reviews.turning_point(self._review)
        if review["blame"] == "mistake":
            try_again(context, self._attempt, cursor, _better(self._played, review), True)
        elif cursor >= 0:
            context.table.back_to_game()
            context.dealer.play_on(self._attempt, cursor)
