"""Hints, verdicts and rescue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import View
from ..words import Phrase
from .commentary import verdict_phrase
from .events import BLUNDER, GUIDE, HINT, MOVED, NEW_POSITION, Pointer
from .knowledge import UNKNOWN, UNWINNABLE, WINNABLE
from .steps import guessed_step, reason_phrase, step_phrase

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .dealer import Dealer
    from .events import Event
    from .notices import Notices
    from .solver_link import SolverLink

FOLLOW_MS = 240


class Hint:
    """`key` is the text that says how far to trust it. `later` is the rest of its line, if that is proved."""

    def __init__(self, step: list[str], key: str, later: list[str] | None, remarks: list[Phrase]) -> None:
        self.step = step
        self.key = key
        self.later = later
        self.remarks = remarks


class Coach:
    def __init__(self, dealer: Dealer, notices: Notices, solver: SolverLink) -> None:
        self._dealer = dealer
        self._notices = notices
        self._solver = solver
        self._hint: Hint | None = None
        self._is_hint_pending = False
        self._is_following = False
        self._follower = dealer.library.world.timer(self._follow_on)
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
            self._show(Hint(hint.step[1:], hint.key, hint.later, []), GUIDE)
        else:
            self._is_following = False
        self.keep_verdict()

    def keep_verdict(self) -> None:
        dealer, solver = self._dealer, self._solver
        is_wanted = dealer.settings["verdicts"] and not dealer.verdict and not dealer.position.won
        if is_wanted and not solver.is_broken and not solver.activity:
            self._ask("solve", lambda _: None, awaited=False)

    def warm_up(self) -> None:
        """Starts the solver and lets it run once, so that the first hint is as quick as any."""
        if not self._solver.is_ready and not self._solver.activity:
            self._solver.ask("warm", self._dealer.session, [], lambda _: None, awaited=False)

    def _ask(self, task: str, then: Callable[[str], None], awaited: bool = True) -> None:
        """`then` gets the verdict, which is "" if the solver could not be loaded."""
        dealer, moves = self._dealer, self._dealer.moves

        def heard(answer: dict[str, Any] | None) -> None:
            self._is_hint_pending = False
            # A line that is known already outlasts a search that gave up.
            if answer and not (answer["verdict"] != WINNABLE and dealer.verdict == WINNABLE):
                dealer.learn(moves, answer["verdict"], answer["moves"])
            then(dealer.verdict)

        self._solver.ask(task, dealer.session, moves, heard, awaited)

    def with_verdict(self, then: Callable[[str], None]) -> None:
        self._is_hint_pending = False
        if self._dealer.position.won:
            self._notices.flash([Phrase("error.game_over")], seconds=4)
        elif self._dealer.verdict:
            then(self._dealer.verdict)
        else:
            self._ask("solve", then)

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

    def hint(self) -> None:
        dealer = self._dealer
        is_fair = bool(dealer.settings["fair_hints"] and dealer.position.unseen())
        if self._is_hint_pending:
            if not self._solver.is_ready:
                self._guess("hint.guess_meanwhile")
        elif dealer.position.won or dealer.is_at_dead_end:
            self.can_i_win()
        elif self._hint and self._hint.key == ("hint.fair" if is_fair else "hint.sure"):
            self._show(self._hint, HINT)
        elif is_fair:
            self._is_hint_pending = True
            self._solver.ask("fair", dealer.session, dealer.moves, self._heard_fair)
        elif dealer.verdict and not self._may_do_better():
            self._hint_by(dealer.verdict)
        else:
            self._is_hint_pending = True
            self._ask("hint", self._hint_by)

    def _may_do_better(self) -> bool:
        """Whether the known line passes over a move that a good player would make."""
        dealer = self._dealer
        line = dealer.knowledge.line_after(dealer.moves)
        good = dealer.game.good_moves(View(dealer.position)) if line and self._solver.is_ready else []
        return bool(good) and line[0] not in good

    def _hint_by(self, verdict: str) -> None:
        dealer = self._dealer
        if verdict == UNWINNABLE:
            self._hint = None
            dealer.point(None)
            self.tell(verdict)
        elif verdict != WINNABLE:
            self._guess("hint.guess_undecided" if verdict else "hint.guess_unloaded")
        else:
            line = dealer.knowledge.line_after(dealer.moves)
            step = dealer.game.step(dealer.position, line)
            hint = Hint(step, "hint.sure", line[len(step) :], [])
            self._show(hint, HINT)
            if dealer.position.unseen() and guessed_step(dealer.session)[:1] != step[:1]:
                self._ask_if_peeking(hint)

    def _ask_if_peeking(self, hint: Hint) -> None:
        """That takes longer than the hint did, so it is added when it comes."""

        def heard(answer: dict[str, Any] | None) -> None:
            if answer and answer["peeks"] and self._hint is hint:
                hint.remarks.append(Phrase("hint.peeks"))
                self._say(hint)

        dealer = self._dealer
        self._solver.ask("peeks " + " ".join(hint.step), dealer.session, dealer.moves, heard, awaited=False)

    def _heard_fair(self, answer: dict[str, Any] | None) -> None:
        self._is_hint_pending = False
        if not answer:
            self._guess("hint.guess_unloaded")
        else:
            chance = Phrase("hint.chance", share=Phrase("format.percent", number=round(100 * answer["chance"])))
            self._show(Hint(answer["moves"] or guessed_step(self._dealer.session), "hint.fair", None, [chance]), HINT)

    def _guess(self, key: str) -> None:
        dealer = self._dealer
        remarks = [] if dealer.game.sensible_moves(View(dealer.position)) else [Phrase("hint.aimless")]
        self._show(Hint(guessed_step(dealer.session), key, None, remarks), HINT)

    def _show(self, hint: Hint, why: str) -> None:
        self._hint = hint
        self._dealer.mark_helped()
        self._dealer.point(Pointer(hint.step, why))
        self._say(hint)

    def _say(self, hint: Hint) -> None:
        game, position = self._dealer.game, self._dealer.position
        if hint.later is None:
            position = View(position).position
        step, reason = (
            step_phrase(game, position, hint.step),
            reason_phrase(game, position, hint.step, hint.later or []),
        )
        self._notices.flash([Phrase(hint.key, move=step), reason] + hint.remarks, ("follow",) * (len(hint.step) > 1))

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
        dealer.point(Pointer([history[cursor]], BLUNDER))
        told = Phrase("rescue.found" if is_certain else "rescue.probably", move=move)
        self._notices.flash([told, harm.under("harm")] if harm else [told])
