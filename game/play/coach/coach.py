"""Hints, verdicts and rescue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import cards_named
from ...advice.tips import FAIR, SURE, Tip, along, guess
from ...advice.verdicts import verdict_phrase
from ...advice.why import told
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...words import Phrase
from ..events import GUIDE, HINT, IDEA, MOVED, NEW_POSITION, Highlight
from .explaining import calls_for_counting, marks_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice.protocol import DeadEnd, Hint, Rescue, Verdict
    from ...cards.position import Position
    from ..events import Event
    from ..modes.game import Dealer
    from ..notices import Notices
    from .solver import Solver

FOLLOW_MS = 240
ASK_AGAIN_MS = 500
# Offered when nothing in view helps.
WAYS_ON = ("verdict", "new", "options")


class Coach:
    def __init__(self, dealer: Dealer, notices: Notices, solver: Solver) -> None:
        self.dealer = dealer
        self._notices = notices
        self.solver = solver
        self._hint: Tip | None = None
        self._is_hint_pending = self._was_hinted = False
        dealer.dead_ends.ran_out.listen(self._finish_dead_end_search)
        self._dead_end_timer = dealer.library.world.timer(self._finish_dead_end_search)
        self._finish_dead_end_search()
        self._thought_about: Position | None = None
        dealer.clock.ticked.listen(self._think_ahead)
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        if event.kind not in NEW_POSITION:
            return
        hint, self._hint, self._is_hint_pending = self._hint, None, False
        # An answer about the position that was left must never be shown, so its question is dropped.
        self.solver.cancel()
        made = [move for _, move in event.steps]
        if hint and event.kind == MOVED and len(hint.step) > 1 and made == hint.step[:1]:
            self.show(hint.rest(), GUIDE)
        self.keep_verdict()

    def keep_verdict(self) -> None:
        dealer, solver = self.dealer, self.solver
        is_wanted = (
            dealer.settings["verdicts"] and not dealer.verdict and not dealer.position.won and not dealer.is_covered
        )
        if is_wanted and not solver.line.is_broken and not solver.line.activity:
            self._ask(lambda _: None, awaited=False)

    def _think_ahead(self) -> None:
        """While the clock runs, and so never in a hidden tab, the worker judges the moves made so far."""
        dealer, position = self.dealer, self.dealer.position

        def done() -> None:
            self._thought_about = position

        if not dealer.clock.is_running:
            self.solver.worker.cancel(ahead=True)
        elif position is not self._thought_about and position.unseen():
            self.solver.worker.think_ahead(dealer.session, self._was_hinted, done)

    def _finish_dead_end_search(self) -> None:
        """The question waits for any other, and is asked again if another takes its place."""
        session, watch = self.dealer.session, self.dealer.dead_ends
        if not watch.is_beyond_page:
            return
        self._dead_end_timer.start(ASK_AGAIN_MS)
        position = session.position

        def heard(answer: DeadEnd | None) -> None:
            if self.dealer.session.position is position:
                watch.settle(bool(answer and answer["dead_end"]))
                self.keep_verdict()

        if not self.solver.line.activity and not self.dealer.is_covered:
            self.solver.ask({"task": "dead_end"}, session, heard, False)

    def _ask(self, then: Callable[[str], None], awaited: bool = True) -> None:
        """`then` gets the verdict, which is "" if the solver could not be loaded."""
        dealer, moves = self.dealer, self.dealer.moves

        def heard(answer: Verdict | None) -> None:
            # A line that is known already is kept, so that hints go on along it.
            if answer and dealer.verdict != WINNABLE:
                dealer.learn(moves, answer["verdict"], answer["moves"])
            then(dealer.verdict)

        self.solver.ask({"task": "solve"}, dealer.session, heard, awaited)

    def _drop_pending_hint(self) -> None:
        if self._is_hint_pending:
            self._is_hint_pending = False
            self.solver.cancel()

    def with_verdict(self, then: Callable[[str], None]) -> None:
        self._drop_pending_hint()
        if self.dealer.position.won:
            self._notices.flash([Phrase("error.game_over")], seconds=4)
        elif self.dealer.verdict:
            then(self.dealer.verdict)
        else:
            self._ask(then)

    def can_i_win(self) -> None:
        self.with_verdict(self.tell)

    def tell(self, verdict: str) -> None:
        if verdict == UNWINNABLE:
            # The standing notice already says so, and has the buttons.
            self._notices.clear("flash", "error")
            self._notices.spoken.tell(self._notices.shown()[1].phrases)
        else:
            self._notices.flash(
                [verdict_phrase(verdict, self.dealer.position) if verdict else Phrase("verdict.unloaded")]
            )

    # Hints

    def _is_fair(self) -> bool:
        return bool(self.dealer.settings["fair_hints"] and self.dealer.position.unseen())

    def _hint_unaided(self, cause: str) -> None:
        """Without the solver, a line that it has proved is still better than a guess."""
        dealer = self.dealer
        line = [] if self._is_fair() else dealer.answers.about(dealer.moves)[1]
        self.show(along(dealer.game, dealer.position, line) if line else guess(dealer.session, cause))

    def hint(self) -> None:
        dealer, is_fair = self.dealer, self._is_fair()
        if self._is_hint_pending:
            if not self.solver.line.is_ready:
                self._hint_unaided("meanwhile")
        elif dealer.position.won or dealer.is_at_dead_end or (dealer.verdict == UNWINNABLE and not is_fair):
            self.can_i_win()
        elif self._hint and self._hint.trust == (FAIR if is_fair else SURE):
            self.show(self._hint)
        else:
            self._is_hint_pending = self._was_hinted = True
            known = [] if is_fair else dealer.answers.about(dealer.moves)[1]
            self.solver.ask({"task": "hint", "fair": is_fair, "known": known}, dealer.session, self._heard_hint)

    def _heard_hint(self, answer: Hint | None) -> None:
        dealer, self._is_hint_pending = self.dealer, False
        if not answer:
            self._hint_unaided("unloaded")
            return
        tip = Tip(**answer["tip"])
        if tip.verdict:
            dealer.learn(dealer.moves, tip.verdict, tip.step + tip.later)
        if tip.verdict == UNWINNABLE:
            self._hint = None
            dealer.say([])
            self.tell(UNWINNABLE)
        elif idea := tip.idea(dealer.game, dealer.position):
            self._hint = tip
            dealer.mark_helped()
            dealer.say([], Highlight(tip.step, IDEA, cards_named([idea])))
            self._notices.flash([idea], ("show_move",))
        else:
            self.show(tip)

    def show(self, tip: Tip, why: str = HINT) -> None:
        self._hint = tip if tip.step else None
        if tip.step:
            self.dealer.mark_helped()
        phrases = tip.phrases(self.dealer.game, self.dealer.position)
        self.dealer.say([], Highlight(tip.step, why, cards_named(phrases)) if tip.step else None)
        buttons = ("follow",) * (len(tip.step) > 1) if tip.step else WAYS_ON
        self._notices.flash(phrases, buttons)

    def follow(self) -> None:
        """Plays the whole of the hint that is showing."""
        if self._hint:
            self.dealer.play_out(self._hint.step, lambda _: FOLLOW_MS)

    # Rescue

    def rescue(self) -> None:
        dealer = self.dealer
        if dealer.verdict == UNWINNABLE:
            self._drop_pending_hint()
            self.solver.ask({"task": "rescue"}, dealer.session, self._rescued)

    def _rescued(self, answer: Rescue | None) -> None:
        dealer, history = self.dealer, self.dealer.session.history
        if not answer:
            self.tell("")
            return
        cursor, is_certain = answer["cursor"], answer["certain"]
        if is_certain:
            dealer.learn(history[: cursor + 1], UNWINNABLE, [])
        if cursor < 0:
            if is_certain:
                self.tell(UNWINNABLE)
            else:
                dealer.answers.is_past_rescue = True
                dealer.learn([], UNKNOWN, [])
                self._notices.flash([Phrase("rescue.none_found")], ("restart", "new"))
            return
        dealer.learn(history[:cursor], WINNABLE, answer["moves"])
        dealer.mark_helped()
        dealer.go_to(cursor)
        move = dealer.game.describe(dealer.position, history[cursor]).under("move")
        found, why = Phrase("rescue.found" if is_certain else "rescue.probably", move=move), answer["why"]
        dealer.say([], marks_of(why, history[cursor]))
        offers = ("count_on",) * calls_for_counting(why, dealer.settings)
        self._notices.flash([found] + (told(why) if why else []), offers)
