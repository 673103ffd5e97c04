"""A mode's title, sentence and buttons, which take the place of the game's name and of the notice."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.commentary import narration
from ...play.events import MOVED
from .. import chips
from ..browser import document, find, focus, has_focus, listen, refill
from ..markup import ICONS, button, tag, text
from ..outsiders import is_for_owner

if TYPE_CHECKING:
    from typing import Any

    from ...play.events import Event
    from ..dialogs.frame import Frame
    from ..page import Page

STATUS = tag("div", tag("p", role="status") + tag("small") + tag("div", look="buttons"), "status")
SKELETON = tag("div", look="above") + STATUS + tag("div", look="below") + tag("div", look="listing")

# As in side.css.
BESIDE = "(min-width: 900px) and (min-height: 521px)"


class ModePanel:
    """A mode's `extra` names a module here, whose class `Extra` fills what lies above and below the sentence."""

    def __init__(self, page: Page, frame: Frame) -> None:
        self._page, self._frame = page, frame
        self._panel = find("#panel")
        self._extras: dict[str, Any] = {}
        self._solver_parts: list[object] = []
        self._kind = ""
        self._wide = js.matchMedia(BESIDE)
        listen(self._wide, "change", lambda _: self._show())
        page.actions.on_value("go_to", lambda cursor: page.table.mode.go_to(int(cursor)))
        page.table.listen(self._heard)
        page.look.listen(self._show)
        listen(document, "paste", self._pasted)

    def _pasted(self, event: Any) -> None:
        if self._page.table.mode.menu == "board" and not self._frame.name and not is_for_owner(event):
            from .board_dialogs import pasted

            event.preventDefault()
            pasted(self._frame, event.clipboardData.getData("text"))

    def _heard(self, event: Event) -> None:
        table = self._page.table
        if table.depth or self._kind:
            self._show()
        if table.depth and event.kind == MOVED:
            self._page.notices.spoken.tell(narration(table.mode.game, event, table.mode.position), table.mode.faces)

    def _show(self) -> None:
        page, panel, mode = self._page, self._panel, self._page.table.mode
        words, had_focus = page.look.words.showing(mode.faces), has_focus(panel) or has_focus(find("#mode-top"))
        kind = " ".join(["of-" + mode.extra, mode.title, words.language]) if page.table.depth else ""
        is_new, self._kind = kind != self._kind, kind
        if is_new:
            # The skeleton otherwise stays, so that a screen reader announces its status.
            panel.hidden, panel.className, panel.innerHTML = not kind, kind.partition(" ")[0], SKELETON * bool(kind)
            find("#app").toggleAttribute("data-mode", bool(kind))
        refill(find("#mode-top"), self._title() if kind else "")
        if not kind:
            if is_new and document.hasFocus():
                page.view.focus.take()
            return
        panel.setAttribute("aria-label", words(mode.title))
        refill(
            panel.querySelector("small"), " ".join([tag("span", chips.said(words, each)) for each in mode.caption()])
        )
        refill(panel.querySelector("p"), chips.sentences(words, mode.phrases()))
        buttons = [
            button(each.action, words(each.label), each.value, "primary" * each.is_main) for each in mode.buttons()
        ]
        refill(panel.querySelector(".buttons"), "".join(buttons))
        if mode.menu == "board" and not self._solver_parts:
            self._wire_solver()
        if mode.extra:
            self._extra(mode.extra).show(mode, words, panel.firstChild, panel.querySelector(".below"))
        if self._wide.matches:
            self._extra("move_list").show(mode, words, panel.lastChild)
        if had_focus and not (has_focus(panel) or has_focus(find("#mode-top"))):
            focus(panel)

    def _wire_solver(self) -> None:
        from .opening import Ways
        from .screenshot import Screenshots

        self._solver_parts = [Ways(self._frame), Screenshots(self._frame)]

    def _extra(self, name: str) -> Any:
        """Each is made once, since its listeners are never freed."""
        if name not in self._extras:
            module = __import__(__name__.rpartition(".")[0] + "." + name, None, None, ["Extra"])
            self._extras[name] = module.Extra(self._page)
        return self._extras[name]

    def _title(self) -> str:
        mode, words = self._page.table.mode, self._page.look.words
        name = text("b", words(mode.title)) + " " + text("small", words.game(mode.game.id))
        title = (
            button("menu", "", picture=ICONS["games"], html=name)
            if mode.menu != "menu" and "menu" in mode.tools
            else tag("p", name)
        )
        return title + button("leave", words("do.dismiss"), "", "bare", ICONS["close"])
