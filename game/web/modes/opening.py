"""The ways into the solver, which lie over its table until one is chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...cards.typed import is_number
from ...play.modes.board import draft_in, open_own
from ...play.study.draft import Draft
from ..browser import document, find, focus, has_focus, listen
from ..dialogs.parts import game_choice
from ..markup import button, tag, text
from .board_dialogs import CAMERA, pasted

if TYPE_CHECKING:
    from typing import Any

    from ..dialogs.frame import Frame

STARTS = {"bare_table": Draft.bare_table, "empty_deal": Draft.empty_deal}


class Ways:
    def __init__(self, frame: Frame) -> None:
        self._frame, self._page = frame, frame.page
        self._shown: object = None
        self._element = element = document.createElement("section")
        element.id = "opening"
        find("#table").append(element)
        page = frame.page
        page.actions.on_value("study_start", lambda name: self._mode.start(STARTS[name](self._mode.game.id)))
        page.actions.on_value(
            "study_kept", lambda game: page.navigation.with_game(game, lambda: open_own(frame.context, game))
        )
        page.actions.on("study_deal", self._open_typed)
        listen(element, "change", self._changed)
        listen(element, "keydown", self._key)
        page.table.listen(lambda _: self._show())
        page.look.listen(self._show)
        self._show()

    @property
    def _mode(self) -> Any:
        return self._page.table.mode

    def _changed(self, event: Any) -> None:
        if event.target.name == "of_game":
            self._page.actions.do("study_game", event.target.value)

    def _key(self, event: Any) -> None:
        """What is typed in a field is no shortcut."""
        if event.target.tagName != "BUTTON":
            event.stopPropagation()
            if event.target.tagName == "INPUT" and event.key == "Enter":
                self._open_typed()

    def _open_typed(self) -> None:
        mode, typed = self._mode, find("#opening-deal").value.strip()
        if not is_number(typed.lstrip("#")):
            pasted(self._frame, typed)
            return
        try:
            mode.start(draft_in(mode.game.id, typed), [])
        except InputError as error:
            mode.note(error.phrase())

    def _show(self) -> None:
        mode, words, element = self._mode, self._page.look.words, self._element
        shown = (mode, words.language) if getattr(mode, "is_opening", False) else None
        if shown == self._shown:
            return
        field, had_focus = element.querySelector("input"), has_focus(element)
        typed, self._shown = field.value if field else "", shown
        find("#app").toggleAttribute("data-opening", bool(shown))
        element.innerHTML = self._html(typed) if shown else ""
        if had_focus:
            focus(element.querySelector("select") or find("#panel"))

    def _html(self, typed: str) -> str:
        mode, words = self._mode, self._page.look.words
        game, form = mode.game.id, mode.desk.draft.form
        games = self._page.library.games_to_list(game)
        kept = mode.desk.kept_game((game,)) or mode.desk.kept_game(games)
        picture = text("b", words("study.picture")) + text("small", words("study.picture_how"))
        field = tag("input", id="opening-deal", value=typed, autocomplete="off", enterkeyhint="go", spellcheck="false")
        starts = ["bare_table"] * bool(form.columns) + ["empty_deal"]
        html = [
            button("picture", "", look="primary", picture=CAMERA, html=picture),
            game_choice(words, games, game),
            text("label", words("study.deal_number"), for_="opening-deal"),
            tag("div", field + button("study_deal", words("study.read"))),
            text("small", words("study.microsoft")),
            tag("div", [button("study_start", words("study." + name), name) for name in starts], "by-hand"),
            button("study_kept", words("study.kept", game=words.game(kept)), kept) if kept else "",
        ]
        return tag("div", html)
