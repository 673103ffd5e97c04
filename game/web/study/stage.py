"""Lends the table, the tools and the notice's place to the solver or to a puzzle, in place of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.events import ADVISED, DEALT, REFUSED, SHOWN, Event
from ..browser import document, escape, find, set_attribute
from ..markup import ICONS, button

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.dealer import Dealer
    from ...play.puzzles.trial import Trial
    from ...play.study.study import Study
    from ..actions import Actions
    from ..look import Look
    from ..panels.bar import Bar
    from ..start.navigation import Navigation
    from ..table.view import TableView

# Any other of the page's actions is about the game, which is out of sight.
STILL_USABLE = ("study_", "puzzle", "settings", "keys", "close", "dismiss", "update")


class Act:
    """One of those that take the stage. `title` is a text's key, and `tools` says what the toolbar's buttons do."""

    def __init__(
        self,
        source: Study | Trial,
        title: Callable[[], str],
        show: Callable[[], None],
        tools: dict[str, Callable[[], object]],
    ) -> None:
        self.source = source
        self.title = title
        self.show = show
        self.tools = tools


class Stage:
    def __init__(
        self, dealer: Dealer, look: Look, actions: Actions, view: TableView, bar: Bar, navigation: Navigation
    ) -> None:
        self._dealer = dealer
        self._look = look
        self._view = view
        self._bar = bar
        self._navigation = navigation
        self._act: Act | None = None
        self._top, self._top_html = document.createElement("div"), ""
        self._top.id = "study-top"
        self.left: Callable[[], None] = lambda: None
        find("#top").append(self._top)
        dealer.listen(lambda event: self.close() if event.kind == DEALT else None)
        look.listen(self._show)
        # After the dialogs' filter, and before the review's.
        actions.filters.insert(1, self._takes)
        actions.on("study_close", self.close)

    def add(self, act: Act) -> None:
        act.source.listen(lambda event: self._heard(act, event))

    def close(self) -> None:
        if self._act:
            self._act.source.close()

    def _takes(self, action: str, _: str) -> bool:
        if not self._act or any(action.startswith(start) for start in STILL_USABLE):
            return False
        if action in self._act.tools:
            self._act.tools[action]()
        return True

    def _heard(self, act: Act, event: Event) -> None:
        before, source = self._act, act.source
        if not source.is_open and before is not act:
            return
        self._act = act if source.is_open else None
        if self._act is not before:
            if before and before is not act:
                before.source.close()
            self._change_over()
        if source.is_open:
            self._view.show(source, event)
        self._show()
        if event.kind not in (ADVISED, REFUSED):
            self._navigation.keep_study(source.record() if source.is_open else None)

    def _change_over(self) -> None:
        is_taken, view = bool(self._act), self._view
        find("#app").toggleAttribute("data-study", is_taken)
        find("#study").hidden, find("#study").innerHTML = not is_taken, ""
        set_attribute(view.board.element, "data-puzzle", None)
        self._dealer.hold_clock("study", is_taken)
        if not is_taken:
            view.show(self._dealer, Event(SHOWN))
            view.focus.take()
            self._bar.show_tools(None)
            self.left()

    def _show(self) -> None:
        act, words, html = self._act, self._look.words, ""
        if act:
            name = f"<b>{escape(words(act.title()))}</b> <small>{escape(words.game(act.source.game.id))}</small>"
            html = button("menu", "", picture=ICONS["games"]).replace("<span>", "<span>" + name)
            html += button("study_close", words("study.close"), "", "bare", ICONS["close"])
            act.show()
            self._bar.show_tools((act.source.can_undo, act.source.can_redo))
        if html != self._top_html:
            self._top.innerHTML = self._top_html = html
