"""Around the table: the choice of game, the counters and the tool buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..catalog import GAME_IDS
from ..text import duration
from . import markup
from .browser import escape, find

if TYPE_CHECKING:
    from typing import Any

    from ..session import Session
    from ..text import Words

TOOLS = ("new", "undo", "redo", "hint", "menu")


class Bar:
    def __init__(self) -> None:
        self._figures = find("#figures")
        self._cells: dict[str, Any] = {}

    def set_words(self, words: Words) -> None:
        self._words = words
        self._game = ""
        self._shown: dict[str, object] = {}
        games = find("#games")
        games.setAttribute("aria-label", words("bar.games"))
        if not games.firstChild:
            # Made once, so that a button keeps its focus through a change of language.
            games.innerHTML = "".join([markup.button("game", "", game) for game in GAME_IDS])
            find("#tools").innerHTML = "".join(
                [markup.button(tool, "", picture=markup.ICONS[tool], kind=markup.PUBLIC) for tool in TOOLS]
            )
            self._tools = {tool: find(f'#tools [data-action="{tool}"]') for tool in TOOLS}
        for game in GAME_IDS:
            name, variant = words("tab." + game).split("|")
            find(f'#games [value="{game}"]').innerHTML = f"<b>{escape(name)}</b> <small>{escape(variant)}</small>"
        for tool in TOOLS:
            self._tools[tool].lastChild.textContent = words("do." + tool)

    def _changed(self, name: str, value: object) -> bool:
        changed = self._shown.get(name) != value
        self._shown[name] = value
        return changed

    def show(self, session: Session) -> None:
        figures = session.game.layout.figures(session.position, session.cursor)
        if session.game.id != self._game:
            self._set_game(session.game.id, [name for name, _ in figures] + ["time"])
        for name, value in figures:
            if self._changed(name, value):
                self._cells[name].textContent = self._words.number(value)
        for tool, usable in (("undo", session.cursor > 0), ("redo", session.can_redo)):
            if self._changed(tool, usable):
                self._tools[tool].setAttribute("aria-disabled", "false" if usable else "true")

    def _set_game(self, game: str, figures: list[str]) -> None:
        self._game, self._shown = game, {}
        for each in GAME_IDS:
            find(f'#games [value="{each}"]').setAttribute("aria-current", "true" if each == game else "false")
        self._figures.innerHTML = "".join(
            [f'<div class="{name}"><dt>{escape(self._words("figure." + name))}</dt><dd></dd></div>' for name in figures]
        )
        self._cells = {name: find(f"#figures .{name} dd") for name in figures}

    def show_time(self, seconds: int) -> None:
        if self._changed("time", seconds):
            self._cells["time"].textContent = duration(seconds)

    def show_solver(self, activity: str) -> None:
        """`activity` is "loading", "thinking" or ""."""
        self._tools["hint"].setAttribute("aria-busy", "true" if activity else "false")
        self._tools["hint"].lastChild.textContent = self._words("solver." + activity if activity else "do.hint")
