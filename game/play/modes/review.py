"""Looking back over a game: where it could still be won, the move that lost it, and what each move cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice import reviews
from ...advice.steps import cards_named
from ...advice.tips import along
from ...cards.errors import InputError
from ...cards.position import UNKNOWN, View
from ...cards.typed import is_number
from ...words import Phrase
from ..attempt import Attempt
from ..coach.explaining import marks_of
from ..events import ADVISED, BLUNDER, GUIDE, Event, Highlight
from ..links.fragment import fragment_for
from ..puzzles.puzzle import to_its_point
from .context import OverGame
from .mode import Button
from .second_try import try_again
from .why import Why
from .why_lost import WhyLost, learn_from, lesson_for_loss, note_loss

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice import protocol
    from ...advice.tips import Tip
    from ...records.store import Record
    from ...table.gestures import Intent
    from ..links.fragment import Link
    from .context import Context

# The solver finds the verdicts and then the graph, unless the player stops it or it cannot be loaded.
SEARCHING, GRAPHING, DONE, STOPPED, FAILED = "searching", "graphing", "done", "stopped", "failed"


def open_own(context: Context, game: str) -> None:
    context.table.enter(Review(context, context.dealer.attempt))


def open_link(context: Context, link: Link, game: str) -> None:
    if not any(link.has(key) for key in ("deal", "deck", "board", "day")):
        raise InputError("no_deal")
    review = Review(context, context.library.linked(link, game))
    context.table.enter(review)
    if is_number(link.value("try")):
        review.go_to(int(link.value("try")) - 1)
        review.opens_second_try = True
    elif is_number(link.value("why")):
        review.ask_why(int(link.value("why")))


def resume(context: Context, record: Record) -> None:
    review = Review(context, context.dealer.attempt_for(record["saved"]))
    context.table.enter(review)
    if record["cursor"] is not None:
        review.go_to(record["cursor"])


class Review(OverGame):
    title = "do.review"
    extra = "timeline"
    can_lift_cards = False
    can_jump = True
    # Once the costs are known.
    opens_second_try = False

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self._dealer, self._attempt = context.dealer, attempt
        self._played, self.session = attempt.session.copy(), attempt.session.copy()
        self.answers = self._dealer.answers_about(self.session)
        self.tools = ("new", "undo", "redo", "menu") if attempt is self._dealer.attempt else ()
        self.state = SEARCHING
        self.found = reviews.nothing_found(len(self.session.positions))
        self.graph: protocol.Graph = {"chances": [], "marks": [], "luck": [], "accuracy": None}
        self._has_stepped = False
        # Whether the player has asked for the better move at the position on show.
        self._is_answered = False

    def link(self) -> str:
        return fragment_for(self._played, self._played.moves) + "&review=1"

    def record(self) -> Record:
        cursor = self.session.cursor if self._has_stepped else None
        return {"mode": "review", "game": self.game.id, "saved": self._attempt.saved.record(), "cursor": cursor}

    # Asking

    def uncover(self) -> None:
        super().uncover()
        self._ask()

    def _ask(self) -> None:
        if self.state == SEARCHING:
            self._solver.ask({"task": "review"}, self._played, self._heard, False)
        elif self.state == GRAPHING:
            self._solver.ask({"task": "graph", "review": self.found}, self._played, self._heard_graph, False)

    def _heard(self, found: protocol.Review | None) -> None:
        if not found:
            self._stop(FAILED)
            return
        self.state = SEARCHING if found.get("partial") else GRAPHING
        self._take(found)
        if self.state == GRAPHING:
            note_loss(self._context, self._played, found)
            self._ask()

    def _stop(self, state: str = STOPPED) -> None:
        """What the solver has found is kept."""
        self._solver.cancel()
        self.state, found = state, self.found.copy()
        found["partial"], found["verdicts"] = False, [verdict or UNKNOWN for verdict in found["verdicts"]]
        self._take(found)

    def _take(self, found: protocol.Review) -> None:
        before, self.found = self._turning_point, found
        turn = self._turning_point
        learn_from(self.answers, self._played, found)
        if turn >= 0:
            self._dealer.mark_helped(self._attempt)
        if turn != before and not self._has_stepped:
            super().go_to(turn)
        else:
            self._restate()

    def _heard_graph(self, graph: protocol.Graph | None) -> None:
        self.graph = graph or self.graph
        if not (graph and graph.get("partial")):
            self.state, library = DONE, self._context.library
            if reviews.tells_accuracy(self.graph):
                row = [int(library.world.now()), self._played.cursor, self.graph["accuracy"]]
                library.learning.accuracies.add(self._attempt.saved.id, row)
        self._restate()
        if self.opens_second_try and self.state == DONE and self._can_retry:
            self._retry()

    # The position on show

    @property
    def _turning_point(self) -> int:
        return reviews.turning_point(self.found)

    @property
    def _mark(self) -> protocol.Mark | None:
        return next((mark for mark in self.graph["marks"] if mark["move"] == self.session.cursor + 1), None)

    @property
    def _is_at_loss(self) -> bool:
        return self.found["losing_move"] == self.session.cursor + 1

    @property
    def _move_spoken_of(self) -> int:
        """Its number: the next one if that is marked, and otherwise the last, if any."""
        return self.session.cursor + bool(self._mark or self._is_at_loss)

    @property
    def _can_retry(self) -> bool:
        return bool(self._mark) or (self._is_at_loss and self.found["blame"] == "mistake")

    def _winning_tip(self) -> Tip:
        return along(self.game, self.position, self.found["line"])

    def _next_stop(self) -> int:
        """The next position with a costly move or the turning point, going round; -1 if there is no other."""
        cursor, marked = self.session.cursor, [mark["move"] - 1 for mark in self.graph["marks"]]
        stops = sorted(set(marked + [self._turning_point]) - {-1, cursor})
        return ([stop for stop in stops if stop > cursor] + stops + [-1])[0]

    def go_to(self, cursor: int) -> None:
        self._has_stepped, self.opens_second_try = True, False
        super().go_to(max(0, min(cursor, self._played.cursor)))

    def _arrive(self, event: Event) -> None:
        self._is_answered = False
        self._light()

    def _restate(self) -> None:
        self._light()
        self.tell(Event(ADVISED))

    def _light(self) -> None:
        cursor, mark, named = self.session.cursor, self._mark, cards_named(self.phrases())
        if cursor == self._turning_point and (self._is_answered or not self._is_at_loss):
            self.highlight = Highlight(self._winning_tip().step, GUIDE, named)
        elif mark and self._is_answered:
            self.highlight = Highlight(mark["better"], GUIDE, named)
        elif self._is_at_loss and self.found["blame"] != "bad_luck":
            self.highlight = marks_of(self.found["why"], self.session.history[cursor])
        elif mark or self._is_at_loss:
            self.highlight = Highlight([self.session.history[cursor]], BLUNDER, named)

    def phrases(self) -> list[Phrase]:
        played, cursor, mark, is_stopped = self._played, self.session.cursor, self._mark, self.state == STOPPED
        if self.remark:
            return self.remark
        if cursor == self._turning_point:
            return reviews.turning_phrases(played, self.found, self._is_answered, is_stopped)
        if mark:
            return reviews.mark_phrases(played, mark, self._is_answered)
        if self.state == FAILED:
            return [Phrase("verdict.unloaded")]
        if self.state != SEARCHING and self._turning_point < 0 and cursor == played.cursor:
            return reviews.outcome_phrases(played, self.found, is_stopped)
        verdict = "" if self.position.won else self.found["verdicts"][cursor]
        keys = ["stopped" if is_stopped and verdict == UNKNOWN else verdict, "pending" * (self.state == SEARCHING)]
        return reviews.place_phrases(played, self.graph, cursor) + [Phrase("review." + key) for key in keys if key]

    def listed(self) -> tuple[int, list[str]]:
        return 0, self._played.moves

    def notes_on_moves(self) -> dict[int, tuple[str, Phrase]]:
        return reviews.notes(self._played, self.graph, self.found)

    def other_moves(self) -> list[str]:
        """The sensible ones that were not made from the position on show."""
        made = self._played.history[self.session.cursor :][:1]
        rated = self.game.sensible_moves(View(self.position)) if made else []
        return [move for _, move in sorted(rated, reverse=True) if move not in made]

    def ask_about(self, move: str) -> None:
        """One of the other moves."""
        session = self._played.copy(self.session.cursor)
        session.play(move)
        self._dealer.mark_helped(self._attempt)
        Why(self._context, session).open()

    def caption(self) -> list[Phrase]:
        return reviews.legend(self._played, self.graph, self.state == DONE)

    def buttons(self) -> list[Button]:
        can_retry, stop, is_searching = self._can_retry, self._next_stop(), self.state == SEARCHING
        names = ["review_stop"] * is_searching
        names += ["review_why"] * bool(self._move_spoken_of and not is_searching)
        names += ["review_better"] * ((can_retry or self._is_at_loss) and not self._is_answered and not is_searching)
        if stop >= 0:
            turning = "review_blunder" if self.found["losing_move"] else "review_winnable"
            names.append(turning if stop == self._turning_point and not can_retry else "review_next")
        can_play_on = (not can_retry or self._is_answered) and (self.position.won or bool(self.position.legal()))
        names += ["play_on"] * can_play_on + ["review_retry"] * can_retry
        buttons = [Button(name, "do." + name, name == names[-1]) for name in names]
        lesson = lesson_for_loss(self._played, self.found) if self._is_at_loss else []
        # A phone's row has room for four, and "Why?" leads to the lesson too.
        return (lesson + buttons)[-4:]

    # What the player may do

    def actions(self) -> dict[str, Callable[[], object]]:
        actions = super().actions()
        for name in ("review_blunder", "review_winnable", "review_next"):
            actions[name] = lambda: self.go_to(self._next_stop())
        actions.update(review_stop=self._stop, review_better=self._show_better, review_retry=self._retry)
        return dict(actions, play_on=self._play_on, review_why=lambda: self.ask_why(self._move_spoken_of))

    def act(self, intent: Intent) -> None:
        """Only the move that is shown can be made: any other would drop the rest of the game by a slip."""
        if self.is_lit(intent.move):
            self._play_on()
            self._dealer.move(intent.move, guided=True)
        else:
            self.refuse(intent.name, Phrase("reviewing"))

    def _show_better(self) -> None:
        self._dealer.mark_helped(self._attempt)
        self._is_answered, self.remark = True, []
        self._restate()

    def ask_why(self, number: int) -> None:
        """Of the move with that number. With 0, of the one that lost."""
        self._dealer.mark_helped(self._attempt)
        if number in (0, self.found["losing_move"]):
            WhyLost(self._context, self._attempt, None if self.found.get("partial") else self.found).open()
        elif number <= self._played.cursor:
            Why(self._context, self._played.copy(number), self.link() + "&why=" + str(number)).open()

    def _retry(self) -> None:
        cursor, mark, line = self.session.cursor, self._mark, self.found["line"]
        self._has_stepped, has_lost = True, self._is_at_loss and self.found["blame"] == "mistake"
        made = self.session.history[cursor]
        better = mark["better"] if mark and not has_lost else to_its_point(self.game, self.position, line, made)
        try_again(self._context, self._attempt, cursor, better, has_lost)

    def _play_on(self) -> None:
        cursor, is_told = self.session.cursor, self._is_answered or self.found["blame"] != "mistake"
        self._context.table.back_to_game()
        self._dealer.play_on(self._attempt, cursor)
        if cursor == self._turning_point and is_told:
            self._context.coach.show(self._winning_tip())
