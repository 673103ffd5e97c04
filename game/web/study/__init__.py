"""The solver's table on the page: the editor and the answer, which take the place of the game's bars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.reading import read
from ...cards.errors import InputError
from ...cards.position import WINNABLE
from ...families.session import Session
from ...play.links.fragment import link_in
from ...play.links.pasted import bare, read_deal
from ...play.study.draft import Draft, form_of
from ...play.study.giveaways import Giveaways
from ...play.study.study import Study
from ..browser import document, listen
from ..outsiders import is_for_owner
from . import dialogs
from .answer_panel import AnswerPanel
from .keypad import Keypad
from .puzzles import Puzzles
from .stage import Act, Stage

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.coach.coach import Coach
    from ...play.coach.solver_link import SolverLink
    from ...play.dealer import Dealer
    from ...play.links.fragment import Link
    from ...play.notices import Notices
    from ...records.store import Record
    from ..actions import Actions
    from ..dialogs.frame import Frame
    from ..look import Look
    from ..panels.bar import Bar
    from ..start.navigation import Navigation
    from ..table.view import TableView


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
        self._frame = frame
        self._navigation = navigation
        self.stage = stage = Stage(dealer, look, actions, view, bar, navigation)
        self.puzzles = Puzzles(dealer, look, actions, stage, frame, navigation, notices, solver)
        self.study = study = Study(dealer.library, solver)
        keypad, answer = Keypad(study, look, actions, view), AnswerPanel(study, look, actions, notices)
        tools: dict[str, Callable[[], object]] = {
            "undo": study.undo,
            "redo": study.redo,
            "hint": lambda: study.solve() if study.takes_cards else study.think_again(),
            "new": self._open_menu,
            "menu": self._open_menu,
        }
        stage.add(
            Act(
                study,
                lambda: "study.title",
                lambda: keypad.show() if study.takes_cards else answer.show(),
                tools,
            )
        )
        study.listen(lambda event: navigation.study_changed(event, study))
        giveaways, trial = Giveaways(dealer), self.puzzles.trial
        study.listen(lambda _: giveaways.board_shown(study.draft) if study.is_open else None)
        trial.listen(lambda _: giveaways.puzzle_shown(trial.puzzle) if trial.is_open else None)
        frame.opened.append(study.pause)
        actions.on("study_solve", study.solve)
        actions.on("study_moves", lambda: frame.open("moves", lambda: dialogs.show_moves(frame, study)))
        listen(document, "paste", self._pasted)

    def restore(self, record: Record) -> None:
        (self.puzzles.trial if "puzzle" in record else self.study).restore(record)

    # Ways in

    def open_editor(self, game: str) -> None:
        self._navigation.with_game(game, lambda: self.study.resume(game))

    def _change_game(self, game: str) -> None:
        self._navigation.with_game(game, lambda: self.study.change_game(game))

    def watch(self, coach: Coach) -> None:
        dealer = self._dealer

        def heard(verdict: str) -> None:
            if verdict != WINNABLE:
                coach.tell(verdict)
                return
            draft = Draft.of(dealer.game.id, dealer.position)
            self.study.start_solving(draft, [], dealer.knowledge.line_after(dealer.moves))

        coach.with_verdict(heard)

    def open_link(self, link: Link, game: str) -> None:
        """Raises InputError for a bad one."""
        if link.has("puzzle"):
            link.check_keys()
            self.puzzles.open_link(link.value("puzzle"))
        elif link.has("board"):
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
        elif link.game in ("", game) and not link.has("puzzle"):
            self.open_link(link, game)
        else:
            self._navigation.open_in_study(link)

    def _pasted(self, event: Any) -> None:
        if self.study.is_open and not self._frame.name and not is_for_owner(event):
            event.preventDefault()
            try:
                self.paste(event.clipboardData.getData("text"))
            except InputError as error:
                self.study.say(error.phrase())

    def _open_menu(self) -> None:
        self._frame.open(
            "board", lambda: dialogs.show_menu(self._frame, self.study, self._dealer, self._change_game, self.paste)
        )
