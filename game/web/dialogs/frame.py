"""The one modal <dialog>, which shows each dialog in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.coach.deal_finder import DealFinder
from ...play.events import DEALT
from .. import chips
from ..browser import document, find, focus, listen
from ..markup import ICONS, button, escape, tag, text
from ..rooms.doors import ROOM_OF, doors

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.modes.context import Context
    from ...words import Phrase, Words
    from ..page import Page

# Each dialog, and the module of `web/` whose `show_<name>` fills it.
DIALOGS = {name: "dialogs." + name for name in ("menu", "unfinished", "statistics", "history", "calendar", "backup")}
DIALOGS.update({name: "rooms." + name for name in ("games", "learn", "puzzles", "today")})
DIALOGS.update(settings="dialogs.settings", comfort="dialogs.settings", help="dialogs.help", keys="dialogs.help")
DIALOGS.update(share="dialogs.links", choose="dialogs.links", house="dialogs.house", finding="dialogs.house")
DIALOGS.update(board="modes.board_dialogs", moves="modes.moves_dialog")
# These wait for the modes' code.
OF_MODES = ("learn", "puzzles", "today", "board", "moves")
# These wait for every game's rules.
READING_GAMES = ("choose", "backup")
# The others hold something typed or under way, which writing them again would lose.
REWRITTEN = ("settings", "menu", "help", "games", "learn")
# In per cent.
PROGRESS_STEP = 5


class Frame:
    """A dialog fills `actions`: by `data-do` for its buttons, and by name for its fields."""

    def __init__(self, page: Page, context: Context) -> None:
        self.page, self.dealer, self.context = page, page.dealer, context
        self.finder = DealFinder(page.dealer, page.notices, context.solver)
        self._element = find("#dialog")
        self._pressed_outside = False
        # The one that is open, or "".
        self.name = ""
        # Counts openings, so that slow work can tell whether its dialog is still the one on show.
        self.opening = 0
        # What a dialog leaves for the one that takes its place, until they are closed.
        self.handed_on: dict[str, Any] = {}
        self.actions: dict[str, Callable[[str], object]] = {}
        for name in DIALOGS:
            page.actions.on(name, lambda name=name: self._fetch_and_open(name))  # type: ignore[misc]
        page.actions.on("new", lambda: self.deal(page.dealer.game.id))
        page.actions.on("puzzle_next", lambda: self._module("puzzles").go_on(self))
        page.actions.filters.append(self._takes)
        page.look.listen(self.refresh)
        page.dealer.listen(lambda event: self._dealt() if event.kind == DEALT else None)
        self.finder.listen(lambda: self.actions["tried"]("") if self.name == "finding" else None)
        listen(self._element, "change", self._changed)
        listen(self._element, "keydown", self._key)
        listen(self._element, "pointerdown", self._pressed)
        listen(self._element, "click", self._clicked)
        listen(self._element, "close", lambda _: self._closed())

    @property
    def words(self) -> Words:
        return self.page.look.words

    def _dealt(self) -> None:
        if self.name != "backup":
            self.close()

    def _takes(self, action: str, value: str) -> bool:
        """A dialog's own action is its own. One that is about the table closes it first."""
        if action in self.actions:
            self.actions[action](value)
            return True
        if action not in DIALOGS:
            self.close()
        return False

    def deal(self, game: str) -> None:
        """A new deal, which the solver may have to find first."""
        if self.finder.is_wanted(game):
            self.close()
            self.page.table.back_to_game()
            self.finder.start(game)
            self.open("finding")
        else:
            self.dealer.deal_anew(self.page.library.fresh(game))

    def _fetch_and_open(self, name: str) -> None:
        page = self.page
        if name in READING_GAMES:
            page.loader.need_rules(page.library.offer.shipped, lambda: self.open(name), self._not_loaded)
        else:
            more = ["modes"] * (name in OF_MODES)
            page.loader.need_extras(lambda: self.open(name), self._not_loaded, more)

    def _not_loaded(self) -> None:
        self.close()
        self.page.navigation.not_loaded()

    def _module(self, name: str) -> Any:
        return __import__(__name__.rsplit(".", 2)[0] + "." + DIALOGS[name], None, None, ["show_" + name])

    def open(self, name: str) -> None:
        if self.name:
            self.finder.cancel()
        self.name, self.opening = name, self.opening + 1
        self.dealer.hold_clock("dialog", True)
        if not self._element.open:
            self._element.showModal()
            self.page.navigation.address.write()
        # Only now, since a dialog may measure itself.
        self.rewrite()
        focus(self._element.querySelector("[autofocus]") or find("#dialog-body"))

    def closing(self, **actions: Callable[[str], object]) -> None:
        """Adds actions that close the dialog first."""
        for name, action in actions.items():
            self.actions[name] = lambda value, action=action: self.close() and action(value)  # type: ignore[misc]

    def rewrite(self) -> None:
        self.actions = {"close": lambda _: self.close()}
        getattr(self._module(self.name), "show_" + self.name)(self)

    def refresh(self) -> None:
        """For a change of language or settings."""
        if self.name in REWRITTEN:
            self.rewrite()

    def fill(self, title: str, body: str) -> None:
        """Filling it again keeps the focus and the scroll where they were."""
        active, old = document.activeElement, self._element.querySelector("#dialog-body")
        again = bool(old) and self._element.classList.item(0) == self.name
        place = old.scrollTop if again else 0
        index = self._controls().indexOf(active) if again else -1
        close = button("close", self.words("do.dismiss"), look="bare", picture=ICONS["close"])
        room = None if self.page.look.link.embed else ROOM_OF.get(self.name)
        head = text("h2", title, "" if room is None else "unseen", id="dialog-title")
        if room is not None:
            head += tag("nav", doors(self.page, room), "doors", aria_label=self.words("room.all"))
        self._element.className = self.name + " room" * bool(room)
        body = tag("div", body, id="dialog-body", role="group", aria_labelledby="dialog-title", tabindex=0)
        self._element.innerHTML = tag("header", head + close) + body
        find("#dialog-body").scrollTop = place
        if 0 <= index < self._controls().length:
            focus(self._controls().at(index))

    def _controls(self) -> Any:
        return getattr(document.defaultView.Array, "from")(
            self._element.querySelectorAll("button, input, select, [tabindex]")
        )

    def say(self, message: str, problem: bool = False) -> None:
        self._set_status(escape(message), "problem" if problem else "done")

    def object_to(self, problem: Phrase) -> None:
        self._set_status(chips.said(self.words, problem), "problem")

    def show_progress(self, share: float) -> None:
        """In steps, since a screen reader speaks every change."""
        percent = self.words("format.percent", number=PROGRESS_STEP * int(100 * share / PROGRESS_STEP))
        self._set_status(escape(self.words("progress", share=percent)), "working")

    def _set_status(self, html: str, look: str) -> None:
        status = self._element.querySelector("[role=status]")
        if status and not (look == "working" and status.getAttribute("data-was") == html):
            status.className, status.innerHTML = look, html
            status.setAttribute("data-was", html)

    def close(self) -> bool:
        """Returns whether it was open."""
        was_open = bool(self._element.open)
        if was_open:
            self._element.close()
            self._closed()
        return was_open

    def _closed(self) -> None:
        if not self._element.open:
            if self.name:
                self.finder.cancel()
            self.actions, self.name, self.opening = {}, "", self.opening + 1
            self.handed_on = {}
            self.dealer.hold_clock("dialog", False)
            self._element.innerHTML = ""
            # The button that opened it may be gone.
            if document.hasFocus() and document.activeElement.tagName == "BODY":
                self.page.view.focus.take()

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.name in self.actions:
            self.actions[field.name](field.value if field.type != "checkbox" or field.checked else "")

    def _key(self, event: Any) -> None:
        is_enter = event.key == "Enter" and not event.shiftKey
        if is_enter and event.target.tagName == "TEXTAREA" and "submit" in self.actions:
            event.preventDefault()
            self.actions["submit"]("")

    def _pressed(self, event: Any) -> None:
        self._pressed_outside = event.target.id == "dialog"

    def _clicked(self, event: Any) -> None:
        if self._pressed_outside and event.target.id == "dialog":
            self.close()
