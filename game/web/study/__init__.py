"""The solver's table on the page: the editor and the answer, which take the place of the game's bars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.reading import read
from ...cards.errors import InputError
from ...play.events import ADVISED, DEALT, REFUSED, SHOWN, Event
from ...play.knowledge import WINNABLE
from ...play.links.fragment import link_in
from ...play.links.pasted import bare, read_deal
from ...play.session import Session
from ...play.study.draft import Draft, form_of
from ...play.study.study import Study
from ..browser import document, find, listen
from . import dialogs
from .answer_panel import AnswerPanel
from .keypad import Keypad
from .top import Top

if TYPE_CHECKING:
    from typing import Any

    from ...play.coach.coach import Coach
    from ...play.coach.solver_link import SolverLink
    from ...play.dealer import Dealer
    from ...play.links.fragment import Link
    from ...play.notices import Notices
    from ..actions import Actions
    from ..dialogs.frame import Frame
    from ..look import Look
    from ..panels.bar import Bar
    from ..start.navigation import Navigation
    from ..table.view import TableView

# Any other of the page's actions is about the game, which is out of sight.
STILL_USABLE = ("settings", "keys", "close", "dismiss", "update")


class StudyRoom:
    def __init__(
        self,
        dealer: Dealer,
        look: Look,
        actions: Actions,
        view: TableView,
        bar: Bar,
        frame: Frame,
        navigation: Navigation,
        notices: Notices,
        solver: SolverLink,
    ) -> None:
        self._dealer = dealer
        self._look = look
        self._view = view
        self._bar = bar
        self._frame = frame
        self._navigation = navigation
        self.study = study = Study(dealer.library, solver)
        self._keypad = Keypad(study, look, actions, view)
        self._answer = AnswerPanel(study, look, actions, notices)
        self._top = Top(study, look)
        self._tools = {
            "undo": study.undo,
            "redo": study.redo,
            "hint": lambda: study.think_again() if study.exploring else study.solve(),
            "new": self._open_menu,
            "menu": self._open_menu,
        }
        study.listen(self._heard)
        dealer.listen(lambda event: study.close() if event.kind == DEALT else None)
        look.listen(lambda: self._show_panels() if study.is_open else None)
        frame.opened.append(study.pause)
        frame.dialogs += ("study_menu", "study_moves")
        actions.filters.append(self._takes)
        actions.on("study_close", study.close)
        actions.on("study_solve", study.solve)
        actions.on("study_menu", self._open_menu)
        actions.on("study_moves", lambda: frame.open("moves", lambda: dialogs.show_moves(frame, study)))
        listen(document, "paste", self._pasted)

    def _takes(self, action: str, _: str) -> bool:
        if not self.study.is_open or action.startswith("study_") or action in STILL_USABLE:
            return False
        if action in self._tools:
            self._tools[action]()
        return True

    # Ways in

    def open_editor(self, game: str) -> None:
        self._navigation.with_game(game, lambda: self.study.resume(game))

    def watch(self, coach: Coach) -> None:
        """Seeing the solution is help with the game on the table, which otherwise stays as it is."""
        dealer = self._dealer

        def heard(verdict: str) -> None:
            if verdict != WINNABLE:
                coach.tell(verdict)
                return
            dealer.mark_helped()
            draft = Draft.of(dealer.game.id, dealer.position)
            self.study.start_solving(draft, [], dealer.knowledge.line_after(dealer.moves))

        coach.with_verdict(heard)

    def open_link(self, link: Link, game: str) -> None:
        """Raises InputError for a bad one."""
        if link.has("board"):
            self._start_from(game, link.value("board"), link.wanted(form_of(game).game).moves, is_solving=True)
        elif any(link.has(key) for key in ("deal", "deck", "day")):
            session = self._dealer.library.linked(link, game).session
            self.study.start_solving(Draft.of(game, session.positions[0]), session.moves, [])
        else:
            link.check_keys()
            self.study.resume(game)

    def _start_from(self, game: str, text: str, moves: list[str], is_solving: bool) -> None:
        """A board with a card too many or too few is opened in the editor, where that can be mended."""
        form, text = form_of(game), bare(text)
        board = read(form, text) if text else None
        if not board:
            draft = Draft.of(game, Session(game, read_deal(form.game, text)).position)
        else:
            draft = Draft.read(game, board)
        if is_solving:
            Session(game, form.start(draft.board), moves)
            self.study.start_solving(draft, moves, [])
        else:
            self.study.start(draft)
            self.study.say(draft.trouble())

    def paste(self, text: str) -> None:
        """Raises InputError for a text that is no board, deal or link."""
        link, game = link_in(text, self._dealer.library.offer), self.study.draft.game
        if not link:
            self._start_from(game, text, [], is_solving=False)
        elif link.game in ("", game):
            self.open_link(link, game)
        else:
            self._navigation.open_in_study(link)

    def _pasted(self, event: Any) -> None:
        if self.study.is_open and not self._frame.name:
            event.preventDefault()
            try:
                self.paste(event.clipboardData.getData("text"))
            except InputError as error:
                self.study.say(error.phrase())

    def _open_menu(self) -> None:
        self._frame.open(
            "board", lambda: dialogs.show_menu(self._frame, self.study, self._dealer, self.open_editor, self.paste)
        )

    # Showing it

    def _heard(self, event: Event) -> None:
        study, dealer, app = self.study, self._dealer, find("#app")
        if app.hasAttribute("data-study") != study.is_open:
            app.toggleAttribute("data-study", study.is_open)
            dealer.hold_clock("study", study.is_open)
            find("#study").hidden = not study.is_open
        if study.is_open:
            self._view.show(study, event)
            self._show_panels()
        else:
            self._view.show(dealer, Event(SHOWN))
            self._top.clear()
            find("#study").innerHTML = ""
            self._bar.show_tools(None)
            self._view.focus.take()
        if event.kind not in (ADVISED, REFUSED):
            self._navigation.keep_study(study.record() if study.is_open else None)
        self._navigation.study_changed(event, study)

    def _show_panels(self) -> None:
        study = self.study
        self._top.show()
        (self._answer if study.exploring and not study.asked else self._keypad).show()
        self._bar.show_tools((study.can_undo, study.can_redo))
