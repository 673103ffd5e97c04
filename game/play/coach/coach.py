"""Hints, verdicts and rescue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import cards_named
from ...advice.tips import FAIR, SURE, Tip, along, guess
from ...advice.verdicts import verdict_phrase
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...words import Phrase
from ..events import BLUNDER, GUIDE, HINT, MOVED, NEW_POSITION, Highlight

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..dealer import Dealer
    from ..events import Event
    from ..notices import Notices
    from .solver_link import SolverLink

FOLLOW_MS = 240
ASK_AGAIN_MS = 500
# Offered when nothing in view helps.
WAYS_ON = ("verdict", "new", "options")


class Coach:
    def __init__(self, dealer: Dealer, notices: Notices, solver: SolverLink) -> None:
        self._dealer = dealer
        self._notices = notices
        self._solver = solver
        self._hint: Tip | None = None
        self._is_hint_pending = False
        self._is_following = False
        self._follower = dealer.library.world.timer(self._follow_on)
        self._lookout = dealer.lookout
        self._lookout.ran_out = self._finish_dead_end_search
        self._dead_end_timer = dealer.library.world.timer(self._finish_dead_end_search)
        self._finish_dead_end_search()
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        if event.kind not in NEW_POSITION:
            return
        hint, self._hint, self._is_hint_pending = self._hint, None, False
        if self._dealer.looking_at is not None:
            return
        # An answer about the position that was left must never be shown, so its question is dropped.
        self._solver.cancel()
        made = [move for _, move in event.steps]
        if hint and event.kind == MOVED and len(hint.step) > 1 and made == hint.step[:1]:
            self.show(hint.rest(), GUIDE)
        else:
            self._is_following = False
        self.keep_verdict()

    def keep_verdict(self) -> None:
        dealer, solver = self._dealer, self._solver
        is_wanted = dealer.settings["verdicts"] and not dealer.verdict and not dealer.position.won
        if is_wanted and not solver.is_broken and not solver.activity:
            self._ask(lambda _: None, awaited=False)

    def _finish_dead_end_search(self) -> None:
        """The question waits for any other, and is asked again if another takes its place."""
        session, lookout = self._dealer.session, self._lookout
        if not lookout.is_beyond_page:
            return
        self._dead_end_timer.start(ASK_AGAIN_MS)
        position = session.position

        def heard(answer: dict[str, Any] | None) -> None:
            if self._dealer.session.position is position:
                lookout.settle(bool(answer and answer["dead_end"]))
                self.keep_verdict()

        if not self._solver.activity and self._dealer.looking_at is None:
            self._solver.ask("dead_end", session, session.moves, heard, awaited=False)

    def _ask(self, then: Callable[[str], None], awaited: bool = True) -> None:
        """`then` gets the verdict, which is "" if the solver could not be loaded."""
        dealer, moves = self._dealer, self._dealer.moves

        def heard(answer: dict[str, Any] | None) -> None:
            # A line that is known already is kept, so that hints go on along it.
            if answer and dealer.verdict != WINNABLE:
                dealer.learn(moves, answer["verdict"], answer["moves"])
            then(dealer.verdict)

        self._solver.ask("solve", dealer.session, moves, heard, awaited)

    def _drop_pending_hint(self) -> None:
        if self._is_hint_pending:
            self._is_hint_pending = False
            self._solver.cancel()

    def with_verdict(self, then: Callable[[str], None]) -> None:
        self._drop_pending_hint()
        if self._dealer.position.won:
            self._notices.flash([Phrase("error.game_over")], seconds=4)
        elif self._dealer.verdict:
            then(self._dealer.verdict)
        else:
            self._ask(then)

    def can_i_win(self) -> None:
        self.with_verdict(self.tell)

    def tell(self, verdict: str) -> None:
        if verdict == UNWINNABLE:
            # The standing notice already says so, and has the buttons.
            self._notices.clear("flash", "error")
            self._notices.speak(self._notices.shown()[1].phrases)
        else:
            self._notices.flash(
                [verdict_phrase(verdict, self._dealer.position) if verdict else Phrase("verdict.unloaded")]
            )

    # Hints

    def _is_fair(self) -> bool:
        return bool(self._dealer.settings["fair_hints"] and self._dealer.position.unseen())

    def _hint_unaided(self, cause: str) -> None:
        """Without the solver, a line that it has proved is still better than a guess."""
        dealer = self._dealer
        line = [] if self._is_fair() else dealer.knowledge.line_after(dealer.moves)
        self.show(along(dealer.game, dealer.position, line) if line else guess(dealer.session, cause))

    def hint(self) -> None:
        dealer, is_fair = self._dealer, self._is_fair()
        if self._is_hint_pending:
            if not self._solver.is_ready:
                self._hint_unaided("meanwhile")
        elif dealer.position.won or dealer.is_at_dead_end or (dealer.verdict == UNWINNABLE and not is_fair):
            self.can_i_win()
        elif self._hint and self._hint.trust == (FAIR if is_fair else SURE):
            self.show(self._hint)
        else:
            self._is_hint_pending = True
            task = ["fair"] if is_fair else ["hint"] + dealer.knowledge.line_after(dealer.moves)
            self._solver.ask(" ".join(task), dealer.session, dealer.moves, self._heard_hint)

    def _heard_hint(self, answer: dict[str, Any] | None) -> None:
        dealer, self._is_hint_pending = self._dealer, False
        if not answer:
            self._hint_unaided("unloaded")
            return
        tip = Tip(**answer["tip"])
        if tip.verdict:
            dealer.learn(dealer.moves, tip.verdict, tip.step + tip.later)
        if tip.verdict == UNWINNABLE:
            self._hint = None
            dealer.set_highlight(None)
            self.tell(UNWINNABLE)
        else:
            self.show(tip)

    def show(self, tip: Tip, why: str = HINT) -> None:
        self._hint = tip if tip.step else None
        if tip.step:
            self._dealer.mark_helped()
        phrases = tip.phrases(self._dealer.game, self._dealer.position)
        self._dealer.set_highlight(Highlight(tip.step, why, cards_named(phrases)) if tip.step else None)
        buttons = ("follow",) * (len(tip.step) > 1) if tip.step else WAYS_ON
        self._notices.flash(phrases, buttons)

    def follow(self) -> None:
        """Plays the whole of the hint that is showing."""
        self._is_following = True
        self._follow_on()

    def _follow_on(self) -> None:
        if self._is_following and self._hint:
            self._dealer.move(self._hint.step[0], guided=True)
            self._follower.start(FOLLOW_MS)

    # Rescue

    def rescue(self) -> None:
        dealer = self._dealer
        if dealer.verdict == UNWINNABLE:
            self._drop_pending_hint()
            self._solver.ask("rescue", dealer.session, dealer.moves, self._rescued)

    def _rescued(self, answer: dict[str, Any] | None) -> None:
        dealer, history = self._dealer, self._dealer.session.history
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
                dealer.knowledge.is_past_rescue = True
                dealer.learn([], UNKNOWN, [])
                self._notices.flash([Phrase("rescue.none_found")], ("restart", "new"))
            return
        dealer.learn(history[:cursor], WINNABLE, answer["moves"])
        dealer.mark_helped()
        dealer.go_back_to(cursor)
        move = dealer.game.describe(dealer.position, history[cursor]).under("move")
        harm = dealer.game.harm(dealer.position, history[cursor], answer["moves"]) if is_certain else None
        dealer.set_highlight(Highlight([history[cursor]], BLUNDER, cards_named([harm] if harm else [])))
        told = Phrase("rescue.found" if is_certain else "rescue.probably", move=move)
        self._notices.flash([told, harm.under("harm")] if harm else [told])
