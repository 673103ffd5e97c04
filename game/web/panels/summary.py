"""The panel that follows a win. It is not modal, so undo and the rest stay within reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.events import MOVED, NEW_POSITION
from ...play.results.victory import Victory
from ...records.saved import TOUCHED
from ...records.statistics import Statistics
from ..browser import Timer, find, focus, has_focus, prefers_stillness
from ..dialogs.calendar import week
from ..dialogs.parts import figure_list, paragraph, with_primary
from ..markup import button, escape, tag, text
from ..platform import chunks
from ..platform.offline import saves_data
from ..platform.sharing import page_address, share

if TYPE_CHECKING:
    from ...advice.protocol import Verdict
    from ...play.coach.solver import Solver
    from ...play.events import Event
    from ..page import Page

AFTER_CELEBRATION_MS = 1500


class Summary:
    def __init__(self, page: Page, solver: Solver) -> None:
        self._dealer, self._look, self._view, self._solver = page.dealer, page.look, page.view, solver
        self._panel = find("#summary")
        self._timer = Timer(self._open)
        self._victory: Victory | None = None
        self._shared = ""
        page.dealer.listen(self._heard)
        page.look.listen(self._fill)
        page.actions.on("fewest", self._ask_fewest)
        page.actions.on("share_win", self._share)
        if page.dealer.position.won:
            self._show(0)

    def _heard(self, event: Event) -> None:
        if event.kind in NEW_POSITION:
            self._hide()
            if self._dealer.position.won and not self._dealer.is_covered:
                is_celebrated = event.kind == MOVED and not prefers_stillness()
                self._show(self._view.flight_ms + AFTER_CELEBRATION_MS if is_celebrated else 0)

    def _show(self, wait_ms: int) -> None:
        dealer = self._dealer
        victory = self._victory = Victory(dealer)
        self._shared = ""
        self._timer.start(wait_ms)
        is_played_here = TOUCHED in dealer.attempt.saved.flags and not (self._look.link.embed or saves_data())
        if dealer.game.fewest_draws and (dealer.game.solves_on_page or self._solver.worker.is_ready or is_played_here):
            self._ask_fewest()
        statistics = Statistics()

        def counted() -> None:
            victory.compare_with(statistics)
            self._fill()

        work = statistics.read(dealer.library.counting.results, dealer.game.id)
        chunks.run(work, counted, is_wanted=lambda: self._victory is victory)

    def _hide(self) -> None:
        if self._victory:
            self._victory = None
            self._timer.stop()
            if has_focus(self._panel):
                self._view.focus.take()
            self._panel.hidden = True

    def _open(self) -> None:
        self._panel.hidden = False
        self._fill()
        if has_focus(self._view.board.element):
            focus(self._panel.querySelector(".primary"))

    def _ask_fewest(self) -> None:
        victory = self._victory

        def heard(answer: Verdict | None) -> None:
            if victory and answer and answer["moves"]:
                victory.fewest_draws = answer["moves"].count(self._dealer.game.draw)
            self._fill()

        self._solver.ask({"task": "solve"}, self._dealer.session.copy(0), heard, False)
        self._fill()

    def _share(self) -> None:
        def told(message: str) -> None:
            self._shared = message
            self._fill()

        if self._victory:
            words, address = self._look.words, page_address(self._dealer.library.offer, self._dealer.game.id)
            share(words, words.sentences(self._victory.boast()), address + "#" + self._victory.challenge(), told)

    def _fill(self) -> None:
        victory, panel = self._victory, self._panel
        if panel.hidden or not victory:
            return
        focused = panel.querySelector(":focus") if has_focus(panel) else None
        action = focused.getAttribute("data-do") if focused else ""
        panel.innerHTML = self._account(victory) + self._buttons(victory)
        if focused:
            focus(panel.querySelector(f'[data-do="{action}"]') or panel.querySelector(".primary"))

    def _account(self, victory: Victory) -> str:
        words, statistics = self._look.words, victory.daily_statistics
        return (
            text("h2", words("win.title"), id="summary-title")
            + paragraph(" · ".join([words.say(phrase) for phrase in victory.heading()]))
            + figure_list(words, victory.figures(words))
            + "".join([paragraph(words.say(phrase), "best") for phrase in victory.honours()])
            + self._draws(victory)
            + (week(words, statistics, self._dealer.library.world.today()) if statistics else "")
        )

    def _buttons(self, victory: Victory) -> str:
        words, is_embedded = self._look.words, self._look.link.embed
        others = ["share_win", "review"] + ([] if is_embedded else ["statistics"])
        shared = text("p", self._shared, "note", role="status") if self._shared else ""
        action, value, label = victory.next_step
        next_step = button(action, words.say(label), value) if label and not is_embedded else ""
        html = tag("div", [button(name, words("do." + name)) for name in others], "buttons") + shared
        return html + with_primary(next_step, "new", words("do.new_game"), "buttons next_step")

    def _draws(self, victory: Victory) -> str:
        if not self._dealer.game.fewest_draws:
            return ""
        words, offer = self._look.words, ""
        if victory.fewest_draws is None:
            is_asked = self._solver.line.activity
            offer = " " + (escape(words("solver.thinking")) if is_asked else button("fewest", words("do.fewest")))
        return tag("p", escape(words.sentences(victory.draws())) + offer, id="draws")
