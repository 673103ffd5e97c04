"""Plays on from a board: its moves, what the solver says of each position, and the cards that turn up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.tips import Tip
from ...boards.board import UNKNOWN, UNLISTED, WASTE
from ...cards.errors import IllegalMoveError
from ...cards.position import UNWINNABLE, WINNABLE
from ...families.session import Session
from ...table.scene import Pile, Spot
from ...words import Phrase
from ..coach.solver_link import THINKING_SECONDS
from .answers import Answers
from .mock_up import shown_face

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...boards.board import Place
    from ...table.scene import Room, Scene
    from ..coach.solver_link import SolverLink
    from .draft import Draft

LONG_SECONDS = 60


class Exploring:
    """It keeps as many of `history` as are legal. A board that cannot be raises NotationError."""

    def __init__(self, draft: Draft, history: list[str], cursor: int, solver: SolverLink) -> None:
        self._form = form = draft.form
        self._solver = solver
        self.session = session = Session(draft.game, form.start(draft.board))
        try:
            for move in history:
                session.play(move)
        except IllegalMoveError:
            pass
        session.cursor = min(cursor, session.cursor)
        # Said before the verdict, until the next move.
        self.notes: list[Phrase] = []
        self.answers = Answers()
        self.tip: Tip | None = None
        self.has_failed = self.has_thought_long = False
        self.changed: Callable[[], None] = lambda: None
        # By card: how it is shown, where that is not as itself; and its place in the draft, where that can be named.
        self.faces: dict[str, str] = {}
        self.places: dict[str, Place] = {}
        self.unknown: list[str] = []
        filled = form.filled(draft.board)
        for pile, index in draft.board.places(form.piles):
            card, face = filled[pile][index], shown_face(draft.board[pile][index])
            if face != card[:2]:
                self.faces[card] = face
            if face == UNKNOWN:
                self.unknown.append(card)
            if not draft.is_built_up(pile):
                self.places[card] = (pile, index)
        self.faces.update(dict.fromkeys(filled[UNLISTED], UNKNOWN))

    @property
    def verdict(self) -> str:
        return WINNABLE if self.session.position.won else self.answers.verdict(self.session.moves)

    @property
    def line(self) -> list[str]:
        """The moves to make next: a win, or else the fair advice."""
        return self.tip.step if self.tip else self.answers.line(self.session.moves)

    def wins(self, line: list[str]) -> bool:
        position = self.session.position
        for move in line:
            if position.refusal(move):
                return False
            position = position.after(move)
        return position.won

    def turned_up(self) -> list[str]:
        """The unknown cards that are in play, or that the last move showed."""
        session = self.session
        now, before = session.position.standing, session.positions[max(0, session.cursor - 1)].standing
        still_unseen = set(now.unseen())
        shown = [card for card in before.unseen() if card not in still_unseen]
        waste, earlier = (self._form.board_of(each)[WASTE] for each in (now, before))
        shown += waste[len(earlier) :]
        return [card for card in shown + self._form.in_view(now) if card in self.unknown]

    def scene(self, room: Room, chosen: str, is_correcting: bool) -> Scene:
        """While cards are being corrected, a tap only chooses one. The layout's parts are copied, not changed."""
        position = self.session.position
        scene, legal = self.session.game.arrange(position.standing, room), [] if is_correcting else position.legal()
        offered = {card: [each for each in choices if each.move in legal] for card, choices in scene.choices.items()}
        scene.choices = {card: choices for card, choices in offered.items() if choices}
        if is_correcting:
            scene.runs, scene.drops_on_cards = {}, False
            scene.piles = {
                name: Pile(pile.box, pile.label, pile.look, pile.reach) for name, pile in scene.piles.items()
            }
        if at := scene.spots.get(chosen):
            scene.spots = dict(scene.spots)
            look = at.look + " chosen"
            scene.spots[chosen] = Spot(at.pile, at.x, at.y, at.z, at.up, look, at.index, at.label, at.number)
        return scene

    def marks(self) -> list[tuple[str, str]]:
        """Each legal move with its verdict so far. The next of the line comes first, and none moves as answers come."""
        moves, line = self.session.moves, self.line
        marked = [(move, self.answers.verdict(moves + [move])) for move in self.session.position.legal()]
        return sorted(marked, key=lambda each: (each[0] not in line[:1], each[0]))

    def play(self, move: str) -> None:
        """The moves that were undone are kept for as long as they are followed."""
        session = self.session
        session.redo() if session.history[session.cursor : session.cursor + 1] == [move] else session.play(move)

    def go_to(self, cursor: int) -> None:
        session = self.session
        session.cursor = min(cursor, session.cursor)
        while session.cursor < cursor and self.line:
            session.play(self.line[0])
            self.arrive([])

    def arrive(self, made: list[str]) -> None:
        """For a new position. The rest of a fair step stands while it is being followed."""
        tip, session = self.tip, self.session
        self.tip = tip.rest() if tip and len(tip.step) > 1 and made == tip.step[:1] else None
        self.has_failed = self.has_thought_long = False
        self.notes = []
        self.answers.follow(session.moves, session.position.legal())
        self._solver.cancel()

    def ask(self, long: bool = False) -> None:
        session, moves = self.session, self.session.moves
        self.has_failed, self.has_thought_long = False, long
        if session.position.won or self.tip:
            return
        if self.unknown:
            self._solver.ask("fair", session, moves, self._heard_advice)
        elif [verdict for _, verdict in self.marks() if verdict not in (WINNABLE, UNWINNABLE)] or not self.verdict:
            task = " ".join(["explore"] + self.line)
            self._solver.ask(
                task, session, moves, self._heard, not self.line, seconds=LONG_SECONDS if long else THINKING_SECONDS
            )

    def _heard_advice(self, answer: dict[str, Any] | None) -> None:
        self.has_failed = not answer
        if answer:
            self.tip = Tip(**answer["tip"])
            if self.tip.verdict:
                self.answers.learn(self.session.moves, self.tip.verdict, [])
        self.changed()

    def _heard(self, answer: dict[str, Any] | None) -> None:
        self.has_failed = not answer
        if answer and "verdict" in answer:
            self.answers.learn(self.session.moves + answer["after"], answer["verdict"], answer["moves"])
            self.answers.follow(self.session.moves, self.session.position.legal())
        self.changed()

    def phrases(self) -> list[Phrase]:
        return self.notes + self._answer()

    def _answer(self) -> list[Phrase]:
        session, verdict, line = self.session, self.verdict, self.line
        game, position = session.game, session.position
        if position.won:
            return [Phrase("study.won")]
        if verdict == UNWINNABLE:
            is_losing_move = session.cursor and self.answers.verdict(session.moves[:-1]) == WINNABLE
            return [Phrase("study.lost_by_move" if is_losing_move else "study.lost")]
        if self.tip:
            return self.tip.phrases(game, position)
        if line:
            return [Phrase("study.winnable", move=game.describe(position, line[0]).under("move"))]
        if self.has_failed:
            return [Phrase("verdict.unloaded")]
        if verdict and not (self.has_thought_long and self._solver.is_awaited):
            return [Phrase("verdict.unknown")]
        return [Phrase("study.thinking" if self._solver.is_ready else "study.loading")]
