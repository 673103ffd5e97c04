"""Around the table: the game's name, today's deal, the counters and the tool buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import kind_of
from ...play.events import NEW_POSITION
from ...play.modes.mode import TOOLS
from ...words import duration
from ..browser import find
from ..markup import ICONS, button, escape, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...play.events import Event
    from ...play.modes.game import Dealer
    from ...play.results.daily import Daily
    from ...play.table import Table
    from ..look import Look

HEADER = ("games", "today", "break")


class Bar:
    def __init__(self, dealer: Dealer, table: Table, look: Look, daily: Daily) -> None:
        self._table = table
        self._dealer = dealer
        self._look = look
        self._daily = daily
        self._counters: list[str] = []
        self._cells: dict[str, Any] = {}
        self._shown: dict[str, object] = {}
        self._buttons: dict[str, Any] = {}
        table.listen(self._heard)
        look.listen(self._rewrite)
        daily.changed.listen(self._show_daily)
        dealer.clock.ticked.listen(self._show_figures)

    def _make_buttons(self) -> None:
        """Once, so that a button keeps its focus through a change of language."""
        for holder, names, is_public in (("#games", HEADER, False), ("#tools", TOOLS, True)):
            buttons = [button(name, "", picture=ICONS[name], is_public=is_public) for name in names]
            find(holder).innerHTML = "".join(buttons)
            self._buttons.update({name: find(holder).children.item(index) for index, name in enumerate(names)})

    def _heard(self, event: Event) -> None:
        if event.kind in NEW_POSITION and self._changed("game", self._dealer.game.id):
            self._rewrite()
        elif event.kind in NEW_POSITION:
            self._show_figures()

    def _changed(self, name: str, value: object) -> bool:
        changed = self._shown.get(name) != value
        self._shown[name] = value
        return changed

    def _rewrite(self) -> None:
        if not self._dealer.has_game:
            return
        words, game = self._look.words, self._dealer.game
        if not self._buttons:
            self._make_buttons()
        for name in TOOLS + ("break",):
            self._buttons[name].lastChild.textContent = words("do." + name)
        variant = words("variant." + game.id) if kind_of(game.id).games != (game.id,) else ""
        title = text("b", words("kind." + game.kind)) + " " + text("small", variant)
        self._buttons["games"].lastChild.innerHTML = title + text("i", ". " + words("do.games"), "unseen")
        self._counters = [name for name, _ in self._dealer.figures()]
        names = self._counters + ["time"]
        cells = [tag("div", text("dt", words("figure." + name)) + tag("dd"), name) for name in names]
        find("#figures").innerHTML = "".join(cells)
        self._cells = {name: find(f"#figures .{name} dd") for name in names}
        self._shown = {"game": game.id}
        self._show_figures()
        self._show_daily()

    def _show_figures(self) -> None:
        dealer, mode = self._dealer, self._table.mode
        figures = dealer.figures()
        # A setting from another tab may have added or removed a counter.
        if [name for name, _ in figures] != self._counters:
            self._rewrite()
            return
        for name, value in figures:
            if self._changed(name, value):
                self._cells[name].textContent = self._look.words.number(value)
        if self._changed("tools", mode.tools):
            for tool in TOOLS:
                self._buttons[tool].hidden = tool not in mode.tools
        for tool, usable in (("undo", mode.can_undo), ("redo", mode.can_redo)):
            if self._changed(tool, usable):
                self._buttons[tool].setAttribute("aria-disabled", "false" if usable else "true")
        if self._changed("time", seconds := dealer.attempt.saved.milliseconds // 1000):
            self._cells["time"].textContent = duration(seconds)

    def _show_daily(self) -> None:
        if self._buttons:
            daily, words, is_done = self._buttons["today"], self._look.words, self._daily.is_done
            daily.toggleAttribute("data-done", is_done)
            daily.firstChild.firstChild.setAttribute("d", ICONS["today_done" if is_done else "today"])
            state = words("daily.done" if is_done else "daily.open")
            daily.lastChild.innerHTML = escape(words("do.today")) + text("i", ": " + state, "unseen")

    def show_solver(self, activity: str) -> None:
        """`activity` is "loading", "thinking" or ""."""
        hint = self._buttons["hint"]
        hint.setAttribute("aria-busy", "true" if activity else "false")
        hint.lastChild.textContent = self._look.words("solver." + activity if activity else "do.hint")
