"""The panel that follows a win. It is not modal, so undo and the rest stay within reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..records.play import ASSISTED, UNCOUNTED
from ..rules.cards import DRAW
from ..text import duration
from .browser import Timer, escape, find, focus, has_focus
from .dialogs.parts import figure_list
from .markup import button
from .view import deal_name

if TYPE_CHECKING:
    from typing import Any

    from .app import App
    from .solver_link import SolverLink


class Summary:
    def __init__(self, app: App, solver: SolverLink) -> None:
        self._app = app
        self._solver = solver
        self._panel = find("#summary")
        self._timer = Timer(self._open)
        self._wanted = False
        self._fewest: int | None = None

    def show(self, wait_ms: int, may_ask: bool) -> None:
        self._wanted, self._fewest = True, None
        self._timer.start(wait_ms)
        if may_ask and self._app.session.game.fewest_draws:
            self.ask_fewest()

    def hide(self) -> None:
        if self._wanted:
            self._wanted = False
            self._timer.stop()
            if has_focus(self._panel):
                self._app.keyboard.take_focus()
            self._panel.hidden = True

    def _open(self) -> None:
        self._panel.hidden = False
        self.fill()
        if has_focus(self._app.board.element):
            focus(self._panel.querySelector(".primary"))

    def ask_fewest(self) -> None:
        self._solver.ask("solve", self._app.session, [], self._heard)
        self.fill()

    def _heard(self, answer: dict[str, Any] | None) -> None:
        self._fewest = answer["moves"].count(DRAW) if answer else None
        self.fill()

    def fill(self) -> None:
        if self._panel.hidden:
            return
        words, play = self._app.words, self._app.dealer.play
        session = play.session
        figures = [("figure.moves", words.number(session.cursor))]
        if self._app.dealer.settings["counters"]:
            figures.insert(0, ("figure.time", duration(play.milliseconds // 1000)))
        figures.append(("feat." + session.game.family, words.number(session.game.advice.feat(session.position))))
        remark = "win.uncounted" if UNCOUNTED in play.flags else "win.assisted" if ASSISTED in play.flags else ""
        buttons = button("new", words("do.new_game"), look="primary")
        if not self._app.embedded:
            buttons += button("statistics", words("do.statistics"))
        had_focus = has_focus(self._panel)
        self._panel.innerHTML = (
            f'<h2 id="summary-title">{escape(words("win.title"))}</h2>'
            + f"<p>{escape(deal_name(words, play) + (' · ' + words(remark) if remark else ''))}</p>"
            + figure_list(words, figures)
            + (self._draws() if session.game.fewest_draws else "")
            + f'<div class="buttons">{buttons}</div>'
        )
        if had_focus:
            focus(self._panel.querySelector(".primary"))

    def _draws(self) -> str:
        words, used = self._app.words, self._app.session.moves.count(DRAW)
        text, offer = words("win.draws", count=used), ""
        if self._fewest is not None:
            text += " " + words("win.perfect" if used == self._fewest else "win.fewest", count=self._fewest)
        elif self._solver.activity:
            text += " " + words("solver.thinking")
        else:
            offer = " " + button("fewest", words("do.fewest"))
        return f'<p id="draws">{escape(text)}{offer}</p>'
