"""Playing on from a board, with the solver's word on every move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.tips import Tip
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...cards.typed import dotted
from ...families.session import Session
from ...table.scene import Pile, Spot
from ...words import Phrase
from ..coach.answers import Answers
from ..events import ADVISED, HINT, MOVED, REDONE, SHOWN, Event, Highlight
from ..links.fragment import in_a_link
from ..study.carrying import carried
from ..study.draft import Draft
from ..study.listing import FurthestLine
from ..study.naming import Naming
from .board import BoardMode, show_editor
from .mode import Button
from .why import Why

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice.protocol import AskEveryMove, EveryMove, Furthest, Hint
    from ...table.gestures import Intent
    from ...table.scene import Room, Scene
    from ..study.desk import Desk
    from .context import Context

SECONDS, LONG_SECONDS = 6, 60
CARD_MS, DRAW_MS = 750, 450
# Someone who is stepping quickly has no use for an answer to each position.
ASK_MS = 150


class Analysis(BoardMode):
    """It shows the answer, unless `naming` asks for a card that has turned up or is to be corrected."""

    can_jump = True

    def __init__(self, context: Context, desk: Desk, line: list[str]) -> None:
        super().__init__(context, desk)
        draft, (old, moves, cursor) = desk.draft, desk.history.moves()
        self.session = session = Session(draft.game, draft.form.start(draft.board))
        session.play_while_legal(carried(moves, old, draft) if old and moves else moves)
        session.cursor = min(cursor, session.cursor)
        self.naming = Naming(draft, session, desk.skipped)
        self.faces, self.answers = self.naming.faces, Answers()
        if line and session.copy().play_while_legal(line).won:
            self.answers.learn(self.moves, WINNABLE, line)
        # With unknown cards, the fair advice.
        self._tip: Tip | None = None
        self._has_failed = self._has_thought_long = False
        self._furthest: FurthestLine | None = None
        self._asker = context.library.world.timer(self._ask)
        # Said before the answer, until the next move.
        self._notes = [Phrase("study.dropped", count=cursor - session.cursor)] * (session.cursor < cursor)

    def cover(self) -> None:
        super().cover()
        self._asker.stop()

    def uncover(self) -> None:
        self._asker.start(0)
        super().uncover()

    def link(self) -> str:
        moves = "&moves=" + dotted(self.moves) if self.moves else ""
        return "game=" + self.game.id + "&solver=1&board=" + in_a_link(self.session.board) + moves

    def tell(self, event: Event) -> None:  # type: ignore[override]
        self.chosen, line = self.naming.asked(), self.line[:1]
        self.takes_cards = self.naming.is_correcting or bool(self.chosen)
        self.extra, line = ("keypad", []) if self.takes_cards else ("stepper", line)
        if line != (self.highlight.moves if self.highlight else []):
            self.highlight = Highlight(line, HINT) if line else None
        self.desk.history.keep_moves(self.session.history, self.session.cursor, True)
        super().tell(event)

    # The answer

    @property
    def verdict(self) -> str:
        return WINNABLE if self.session.position.won else self.answers.about(self.moves)[0]

    @property
    def line(self) -> list[str]:
        """The moves to make next: a win, the line that gets furthest where there is none, or else the fair advice."""
        if self._tip:
            return self._tip.step
        return self.furthest.rest(self.moves) if self.furthest else self._winning_line()

    @property
    def furthest(self) -> FurthestLine | None:
        """In a lost position, once it is found and for as long as it is kept to."""
        return self._furthest if self._furthest and self._furthest.passes(self.moves) else None

    @property
    def has_line(self) -> bool:
        """Whether there is a whole line to step through and to list, won or not."""
        return self.is_solved or bool(self.furthest and self.furthest.line)

    def _winning_line(self) -> list[str]:
        return self.answers.about(self.moves)[1]

    @property
    def is_solved(self) -> bool:
        return self.verdict == WINNABLE and not self.naming.unknown

    def listed(self) -> tuple[int, list[str]]:
        return 0, [] if self.takes_cards else self.moves + self.line * self.has_line

    def marks(self) -> list[tuple[str, str]]:
        """Each legal move with its verdict so far. The next of the line comes first, and none moves as answers come."""
        moves, first = self.moves, self.line[:1]
        marked = [(move, self.answers.about(moves + [move])[0]) for move in self.session.position.legal()]
        return sorted(marked, key=lambda each: (each[0] not in first, each[0]))

    def _ask(self, long: bool = False) -> None:
        if self.takes_cards or self.to_play or self._tip or self.furthest or self.session.position.won:
            return
        self._has_failed, self._has_thought_long = False, long
        if self.naming.unknown:
            self._solver.ask({"task": "hint", "fair": True, "known": []}, self.session, self._heard_advice)
        elif self.verdict == UNWINNABLE:
            self._solver.ask({"task": "furthest"}, self.session, self._heard_furthest, False)
        elif not self.verdict or any(verdict in ("", UNKNOWN) for _, verdict in self.marks()):
            question: AskEveryMove = {
                "task": "explore",
                "known": self.line,
                "seconds": LONG_SECONDS if long else SECONDS,
            }
            self._solver.ask(question, self.session, self._heard, not self.line)
        self.tell(Event(ADVISED))

    def _heard_advice(self, answer: Hint | None) -> None:
        self._has_failed, self._tip = not answer, Tip(**answer["tip"]) if answer else None
        if self._tip and self._tip.verdict:
            self.answers.learn(self.moves, self._tip.verdict, [])
        self.tell(Event(ADVISED))

    def _heard(self, answer: EveryMove | None) -> None:
        """A proof stands once it is found, so that the move on show does not change under the player."""
        self._has_failed = not answer
        if answer and "found" in answer:
            after, verdict, line = answer["after"], answer["found"]["verdict"], answer["found"]["moves"]
            if verdict == WINNABLE and (self.verdict in ("", UNKNOWN) or (not after and line[:1] == self.line[:1])):
                self.answers.learn(self.moves, WINNABLE, after + line)
            elif self.answers.about(self.moves + after)[0] in ("", UNKNOWN):
                self.answers.learn(self.moves + after, verdict, line)
        elif answer and self.verdict == UNWINNABLE:
            self._ask()
        self.tell(Event(ADVISED))

    def _heard_furthest(self, answer: Furthest | None) -> None:
        self._has_failed = not answer
        if answer:
            self._furthest = FurthestLine(self.session, answer["line"])
        self.tell(Event(ADVISED))

    def phrases(self) -> list[Phrase]:
        return self.remark or self._notes + ([self.naming.question()] if self.takes_cards else self._answer())

    def _answer(self) -> list[Phrase]:
        verdict, line = self.verdict, self.line
        if self.session.position.won:
            return [Phrase("study.won")]
        if verdict == UNWINNABLE:
            is_losing_move = self.moves and self.answers.about(self.moves[:-1])[0] == WINNABLE
            how_far = [self.furthest.told_after(self.moves)] if self.furthest and self.furthest.line else []
            return [Phrase("study.lost_by_move" if is_losing_move else "study.lost")] + how_far
        if self._tip:
            return self._tip.phrases(self.game, self.session.position)
        if line:
            return [Phrase("study.winnable", move=self.game.describe(self.position, line[0]).under("move"))]
        if self._has_failed:
            return [Phrase("verdict.unloaded")]
        if verdict and not (self._has_thought_long and self._solver.line.is_awaited):
            return [Phrase("verdict.unknown")]
        return [Phrase("study.thinking" if self._solver.line.is_ready else "study.loading")]

    def note(self, remark: Phrase | None) -> None:
        self._notes += [remark] if remark else []
        self.tell(Event(ADVISED))

    def buttons(self) -> list[Button]:
        if self.naming.is_correcting:
            return [Button("study_revise", "study.first_board"), Button("study_solve", "study.done", True)]
        offers = (
            (self.takes_cards, "study_skip", "study.skip"),
            (self._has_failed, "study_think", "boot.retry"),
            (self.verdict == UNKNOWN and not self._has_thought_long, "study_think", "study.think"),
            (self.has_line, "moves", "study.moves"),
        )
        first = [Button(action, label) for applies, action, label in offers if applies][:1]
        can_ask = bool(self.moves) and not (self.naming.unknown or self.takes_cards or self.session.position.won)
        return (
            [Button("why", "why.ask", self.verdict == UNWINNABLE)] * can_ask
            + first
            + [Button("study_revise", "study.edit")]
        )

    def actions(self) -> dict[str, Callable[[], object]]:
        actions = dict(super().actions(), study_solve=self.solve, study_revise=self.edit, study_play=self.play)
        actions.update(study_back=self.undo, study_forward=self.step, study_restart=lambda: self.go_to(0))
        actions["why"] = lambda: Why(self._context, self.session).open()
        return dict(actions, study_think=lambda: self._ask(bool(self.verdict)), study_skip=lambda: self.put("??"))

    # Moving

    def arrange(self, room: Room) -> Scene:
        """While cards are being corrected, a tap only chooses one. The layout's parts are copied, not changed."""
        scene, legal = super().arrange(room), [] if self.naming.is_correcting else self.session.position.legal()
        offered = {card: [each for each in choices if each.move in legal] for card, choices in scene.choices.items()}
        scene.choices = {card: choices for card, choices in offered.items() if choices}
        if self.naming.is_correcting:
            scene.runs, scene.drops_on_cards = {}, False
            scene.piles = {name: Pile(at.box, at.label, at.look, at.reach) for name, at in scene.piles.items()}
        if at := scene.spots.get(self.chosen):
            scene.spots, look = dict(scene.spots), at.look + " chosen"
            scene.spots[self.chosen] = Spot(at.pile, at.x, at.y, at.z, at.up, look, at.index, at.label, at.number)
        return scene

    def act(self, intent: Intent) -> None:
        if self.naming.takes_tap(intent.name):
            self.tell(Event(SHOWN))
        elif intent.move or self.session.position.is_plain:
            super().act(intent)
        else:
            self.refuse(intent.name, Phrase("unknown_card"))

    def move(self, move: str, guided: bool = False) -> None:
        """The moves that were undone are kept for as long as they are followed."""
        session = self.session
        if session.history[session.cursor : session.cursor + 1] == [move]:
            session.cursor += 1
            self._changed(MOVED, session.cursor - 1)
        else:
            super().move(move)

    def _arrive(self, event: Event) -> None:
        """The rest of a fair step stands while it is being followed."""
        tip, made = self._tip, [move for _, move in event.steps] if event.kind in (MOVED, REDONE) else []
        self._tip = tip.rest() if tip and len(tip.step) > 1 and made == tip.step[:1] else None
        self._has_failed, self._has_thought_long, self._notes = False, False, []
        self._solver.cancel()
        self._asker.start(ASK_MS if self.line else 0)

    def go_to(self, cursor: int) -> None:
        """A place among the moves made, or further on along the solver's line."""
        start = self.session.cursor
        if cursor > start and self.line:
            self.session.play_while_legal(self.line[: cursor - start])
            cursor, self.session.cursor = self.session.cursor, start
        super().go_to(cursor)

    def step(self) -> None:
        """Along the solver's line if there is one, and else along the player's own."""
        self.to_play = []
        self.move(self.line[0]) if self.line else self.redo()

    def play(self) -> None:
        """Starts or pauses."""
        if self.to_play:
            self.to_play = []
            self._asker.start(0)
            self.tell(Event(ADVISED))
        elif self.has_line:
            self.play_out(self.line, lambda move: DRAW_MS if move == self.game.draw else CARD_MS)

    # Naming and correcting cards

    def put(self, card: str) -> None:
        if self.chosen:
            draft, note = self.naming.named(card)
            if draft:
                self.desk.change_to(draft)
                self.solve().note(note)
            elif note:
                self.say([note])

    def edit(self) -> None:
        """After moves, first the cards where they now lie; and from there, the board that they began on."""
        if self.moves and not self.naming.is_correcting:
            self.naming.is_correcting, self.to_play = True, []
            self.tell(Event(SHOWN))
        else:
            show_editor(self._context, self.desk)

    def _in_game(self, game: str) -> tuple[Draft | None, list[str] | None, Phrase | None]:
        """If the moves do not fit, the position that they led to is taken instead."""
        old, draft = self.desk.draft, self.desk.draft.in_game(game)
        moves = carried(self.moves, old, draft) if draft and self.moves else []
        if len(moves) == len(self.moves):
            return draft, moves, None
        return Draft.of(old.game, self.position, tuple(self.naming.unknown)).in_game(game), [], Phrase("study.rebased")

    @property
    def can_undo(self) -> bool:
        return self.desk.history.can_go(-1) if self.naming.is_correcting else bool(self.moves)

    @property
    def can_redo(self) -> bool:
        return self.desk.history.can_go(1) if self.naming.is_correcting else self.session.can_redo

    def undo(self) -> None:
        self._step_by(-1) if self.naming.is_correcting else super().undo()

    def redo(self) -> None:
        if self.naming.is_correcting:
            self._step_by(1)
        elif self.session.can_redo:
            super().go_to(self.session.after())
