"""The study's heading, which takes the place of the game's name and counters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import document, escape, find
from ..markup import ICONS, button

if TYPE_CHECKING:
    from ...play.study.study import Study
    from ..look import Look


class Top:
    def __init__(self, study: Study, look: Look) -> None:
        self._study = study
        self._look = look
        self._element = document.createElement("div")
        self._element.id = "study-top"
        self._html = ""
        find("#top").append(self._element)

    def show(self) -> None:
        words = self._look.words
        name = f"<b>{escape(words('study.title'))}</b> <small>{escape(words.game(self._study.game.id))}</small>"
        html = button("study_menu", "", picture=ICONS["games"]).replace("<span>", "<span>" + name)
        html += button("study_close", words("study.close"), "", "bare", ICONS["close"])
        if html != self._html:
            self._element.innerHTML = self._html = html

    def clear(self) -> None:
        self._element.innerHTML = self._html = ""
