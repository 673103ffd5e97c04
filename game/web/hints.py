"""Hints, verdicts and rescue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..knowledge import Knowledge
from ..records.play import ASSISTED

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..text import Words
    from .app import App
    from .solver_link import SolverLink


class Hints:
    def __init__(self, app: App, solver: SolverLink) -> None:
        self._app = app
        self._solver = solver
        self.knowledge = Knowledge(app.session)
        self._hint_pending = False
        # Whether the player is waiting for the answer, or it was asked for in the background.
        self.awaited = False

    def position_changed(self) -> None:
        """An answer about the position that was left must never be shown, so its question is dropped."""
        self._solver.cancel()
        self._hint_pending = False
        if self.knowledge.session is not self._app.session:
            self.knowledge = Knowledge(self._app.session)
        self.keep_verdict()

    def keep_verdict(self) -> None:
        view = self._app.view
        if view.status != "playing" or view.verdict:
            return
        if self.knowledge.verdict():
            view.set_verdict(self.knowledge.verdict())
        elif self._app.dealer.settings["verdicts"] and not self._solver.broken and not self._solver.activity:
            self.with_verdict(lambda _: None, awaited=False)

    def with_verdict(self, then: Callable[[str], None], awaited: bool = True) -> None:
        """The verdict is "" if the solver could not be loaded."""
        app, knowledge, moves = self._app, self.knowledge, self._app.session.moves

        def heard(answer: dict[str, Any] | None) -> None:
            if answer:
                knowledge.learn(moves, answer["verdict"], answer["moves"])
                app.view.set_verdict(answer["verdict"])
            then(app.view.verdict)

        self._hint_pending = False
        if app.view.status == "won":
            app.notices.flash(lambda words: words("error.game_over"), seconds=4)
        elif app.view.verdict:
            then(app.view.verdict)
        else:
            self.awaited = awaited
            self._solver.ask("solve", app.session, moves, heard)

    def hint(self) -> None:
        if self._hint_pending and not self._solver.ready:
            self._guess("hint.guess_meanwhile")
        elif not self._hint_pending:
            self.with_verdict(self._show_hint)
            self._hint_pending = bool(self._solver.activity) and self._app.view.status != "won"

    def _show_hint(self, verdict: str) -> None:
        self._hint_pending = False
        if verdict == "winnable":
            self._suggest(self.knowledge.next_move(), "hint.sure")
        elif verdict == "unwinnable":
            self._app.view.point_out("", "")
            self.tell(verdict)
        else:
            self._guess("hint.guess_undecided" if verdict else "hint.guess_unloaded")

    def _guess(self, key: str) -> None:
        self._suggest(self.knowledge.guess(), key)

    def _suggest(self, move: str, key: str) -> None:
        self._app.dealer.mark(ASSISTED)
        self._point_out(move, "hint", key)
        self._app.keyboard.point_at(self._app.board.scene.ends_of(move)[0])

    def _point_out(self, move: str, why: str, key: str) -> None:
        session = self._app.session
        kind, cards, number = session.game.layout.describe(session.position, move)

        def text(words: Words) -> str:
            return words(key, move=words("move." + kind, card=words.cards(cards[:1]), number=number))

        self._app.view.point_out(move, why)
        self._app.notices.flash(text)

    def tell(self, verdict: str) -> None:
        notices = self._app.notices
        if verdict == "unwinnable":
            # The standing notice already says so, and has the buttons.
            notices.clear("flash", "error")
            notices.speak(self._app.words("verdict.unwinnable"))
        else:
            notices.flash(lambda words: words("verdict." + (verdict or "unloaded")))

    def can_i_win(self) -> None:
        self.with_verdict(self.tell)

    def rescue(self) -> None:
        if self._app.view.verdict == "unwinnable":
            self.awaited = True
            self._solver.ask("rescue", self._app.session, self._app.session.moves, self._rescued)

    def _rescued(self, answer: dict[str, Any] | None) -> None:
        app = self._app
        if not answer:
            self.tell("")
        elif answer["cursor"] < 0:
            key = "rescue.never" if answer["certain"] else "rescue.none_found"
            app.notices.flash(lambda words: words(key), (("new", ""),))
        else:
            cursor, history = answer["cursor"], app.session.history
            if answer["certain"]:
                self.knowledge.learn(history[: cursor + 1], "unwinnable", [])
            self.knowledge.learn(history[:cursor], "winnable", answer["moves"])
            app.dealer.mark(ASSISTED)
            app.dealer.go_back_to(cursor)
            app.moved("undo", "")
            self._point_out(history[cursor], "blunder", "rescue.found" if answer["certain"] else "rescue.probably")
