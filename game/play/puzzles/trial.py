"""A puzzle on the table. It stands in for the dealer while it is open, and changes the game only to play on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import cards_named, guessed_step, reason_phrases, said
from ...boards.board import STOCK, WASTE
from ...cards.dead_end import MOST_ON_PAGE
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...cards.typed import dotted, items
from ...families.session import Session, deal_of
from ...records.store import need
from ...table.scene import Spot
from ...words import Phrase
from ..events import ADVISED, BLUNDER, GUIDE, HINT, MOVED, REFUSED, SHOWN, Event, Highlight
from .progress import Progress, note_try
from .puzzle import Puzzle

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...cards.position import Position
    from ...families.game import Game
    from ...records.store import Record
    from ...table.gestures import Intent
    from ...table.scene import Room, Scene
    from ..coach.solver_link import SolverLink
    from ..dealer import Dealer
    from ..library import Library

OPEN, SOLVED, FAILED = "open", "solved", "failed"
SHOWING_MS = 800
# A refutation is played this far at most.
LONGEST_SHOWN = 30


class Trial:
    looking_at = None
    is_at_dead_end = can_redo = False
    verdict = ""
    puzzle: Puzzle
    _session: Session

    def __init__(self, library: Library, solver: SolverLink) -> None:
        self._library = library
        self._solver = solver
        self._listeners: list[Callable[[Event], None]] = []
        self._timer = library.world.timer(self._show_next)
        self.is_open = False
        self.state = OPEN
        self.highlight: Highlight | None = None
        self.phrases: list[Phrase] = []
        # The player's rating before this puzzle and after, once it has changed.
        self.ratings: tuple[int, int] | None = None

    def listen(self, listener: Callable[[Event], None]) -> None:
        self._listeners.append(listener)

    def _tell(self, event: Event, phrases: list[Phrase], highlight: Highlight | None = None) -> None:
        self.phrases, self.highlight = phrases, highlight
        for listener in self._listeners:
            listener(event)

    # What the table's view asks of a dealer

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def deal(self) -> int | None:
        return self._session.deal

    @property
    def position(self) -> Position:
        return self._session.position

    @property
    def moves(self) -> list[str]:
        return self._session.moves

    @property
    def status(self) -> str:
        return self.position.status

    @property
    def made(self) -> list[str]:
        return self._session.moves[len(self.puzzle.moves) :]

    def arrange(self, room: Room) -> Scene:
        """A puzzle shows its face-down cards, tinted."""
        scene, form = self.game.arrange(self.position, room), self.game.form()
        if self.puzzle.is_retry or not form or not self.position.unseen():
            return scene
        board, unseen = form.board_of(self.position), self.position.unseen()
        board.hidden = {}
        opened: Scene = self.game.arrange(form.position_of(board), room) if form.columns else scene
        opened.choices, opened.runs = scene.choices, scene.runs
        for card in [card for card in unseen if card not in board[STOCK]]:
            spot = opened.spots[card]
            label = "turned" if form.columns else spot.label
            opened.spots[card] = Spot(
                spot.pile, spot.x, spot.y, spot.z, True, "strip-top turned", spot.index, label, spot.number
            )
        return opened

    def talon(self) -> list[tuple[str, list[str]]]:
        """The waste and the stock, in the order of drawing, where the table does not show all of them."""
        form = self.game.form()
        if self.puzzle.is_retry or not form or not self._session.positions[0].unseen():
            return []
        board = form.board_of(self.position)
        return [(pile, board[pile]) for pile in (WASTE, STOCK) if pile in form.piles]

    def out_of_reach(self) -> list[str]:
        """The cards of an endless stock that no number of draws brings to the top."""
        form = self.game.form()
        position: Any = self.position
        reached = position.within_reach() if form and form.has_endless_stock else None
        return [card for _, cards in self.talon() for card in cards if reached is not None and card not in reached]

    # Opening and closing

    def open(self, puzzle: Puzzle) -> None:
        """Raises InputError if its moves do not hold together."""
        session = Session(puzzle.game, deal_of(puzzle.game, puzzle.deal), puzzle.moves)
        start = session.position
        # The positions whose verdicts are known without the solver.
        self._verdicts: dict[object, str] = {}
        for line, last in ((puzzle.trap, UNWINNABLE), (puzzle.solution, WINNABLE)):
            position = start
            for move in line:
                self._verdicts[position.key()] = WINNABLE
                position = position.play(move)
            self._verdicts[position.key()] = last
        self._goal = session.game.headway(position)
        # The view takes new faces for a new table.
        self.faces: dict[str, str] = {}
        self.puzzle, self._session, self.is_open, self.ratings = puzzle, session, True, None
        self.again()

    def _rewind(self) -> None:
        self._stop()
        self._session.cursor = len(self.puzzle.moves)

    def _stop(self) -> None:
        self._timer.stop()
        self._solver.cancel()
        self._is_checking = False

    def again(self) -> None:
        self._rewind()
        # The player's moves, once they have passed as a second try.
        self._passed: list[str] = []
        self.state = OPEN
        listed = [card for _, cards in self.talon() for card in cards]
        has_tinted = not self.puzzle.is_retry and any(card not in listed for card in self.position.unseen())
        task = "puzzle.retry" if self.puzzle.is_retry else "puzzle.find" if self.puzzle.id else "puzzle.own"
        keys = [task] + ["puzzle.tinted"] * has_tinted + ["puzzle.dimmed"] * bool(self.out_of_reach())
        self._tell(Event(SHOWN), [Phrase(key) for key in keys])

    def close(self) -> None:
        if self.is_open:
            self._stop()
            self.is_open = False
            self._tell(Event(SHOWN), [])

    def record(self) -> Record:
        puzzle = self.puzzle
        more = [puzzle.id, puzzle.rating, puzzle.is_retry, puzzle.sequel]
        made = self.made[: len(self.made) - self._is_checking] if self.state == OPEN else []
        return {"game": puzzle.game, "puzzle": puzzle.facts() + more, "made": dotted(made)}

    def restore(self, record: Record) -> None:
        """Raises what a damaged record does."""
        facts = record["puzzle"]
        puzzle = Puzzle(*facts[:6])
        puzzle.id, puzzle.rating, puzzle.is_retry = facts[6:9]
        puzzle.sequel = facts[-1]
        need(puzzle.game == record["game"])
        self.open(puzzle)
        for move in items(record["made"]):
            self._session.play(move)
        self._tell(Event(SHOWN), self.phrases)

    # Trying

    def act(self, intent: Intent) -> None:
        position = self.position
        if self.state != OPEN or self._is_checking:
            return
        if reason := position.refusal(intent.move) if intent.move else self.game.why_no_move(position, intent.name):
            event = Event(REFUSED)
            event.name = intent.name
            self._tell(event, [reason.under("error")])
            return
        event = self._played(intent.move)
        form, after = self.game.form(), self.position
        is_idle = intent.move == self.game.draw and bool(form and form.has_endless_stock)
        puzzle = self.puzzle
        if is_idle and not (puzzle.is_retry and self.made in (puzzle.solution, puzzle.trap)):
            self._tell(event, [Phrase("puzzle.go_on")])
        elif puzzle.is_retry:
            tried = {"start": len(puzzle.moves), "mistake": puzzle.trap[0], "better": puzzle.solution}
            self._check(event, "second_try", self._heard_outcome, tried)
        elif verdict := WINNABLE if after.won else self._verdicts.get(after.key(), ""):
            self._judge(event, verdict)
        else:
            self._check(event, "solve", self._heard, {})

    def _check(self, event: Event, task: str, then: Callable[[dict[str, Any]], None], more: dict[str, Any]) -> None:
        """A move that the solver cannot judge is taken back."""

        def heard(answer: dict[str, Any] | None) -> None:
            self._is_checking = False
            if answer and answer.get("outcome", answer.get("verdict")) != UNKNOWN:
                then(answer)
            else:
                self._session.undo()
                cause = Phrase("verdict.unknown" if answer else "verdict.unloaded")
                self._tell(Event(SHOWN), [cause, Phrase("puzzle.another")])

        self._is_checking = True
        self._tell(event, [Phrase("puzzle.checking")])
        self._solver.ask(task, self._session, self.moves, heard, **more)

    def _played(self, move: str) -> Event:
        event = Event(MOVED)
        event.steps = [(self.position, move)]
        self._session.play(move)
        return event

    def _heard_outcome(self, answer: dict[str, Any]) -> None:
        """Each outcome of a second try ends a text `puzzle.*`."""
        outcome, event = answer["outcome"], Event(ADVISED)
        told = [Phrase("puzzle." + outcome)]
        self.state = {"better": SOLVED, "put_off": OPEN}.get(outcome, FAILED)
        if self.state == SOLVED:
            self._passed = self.made
            self._tell(event, told + self._own_reason())
        elif outcome == "loses":
            self._show(self._carried_on(), told + [Phrase("puzzle.for_example")], self._ending, event)
        else:
            self._tell(event, told)

    def can_play_on(self, dealer: Dealer) -> bool:
        """After a second try has passed, if its game is still the one on the table."""
        puzzle, session = self.puzzle, dealer.session
        is_its_game = (session.game.id, session.stored) == (puzzle.game, puzzle.deal)
        return bool(self._passed) and is_its_game and session.history[: len(puzzle.moves)] == puzzle.moves

    def play_on(self, dealer: Dealer) -> None:
        """Takes the game back to the second try, and makes its moves there."""
        if self.can_play_on(dealer):
            self.close()
            dealer.go_back_to(len(self.puzzle.moves))
            for move in self._passed:
                if not dealer.position.won:
                    dealer.move(move, guided=True)

    def _heard(self, answer: dict[str, Any]) -> None:
        verdict, position = answer["verdict"], self.position
        for move in [""] + answer["moves"]:
            position = position.after(move) if move else position
            self._verdicts[position.key()] = verdict
        self._judge(Event(ADVISED), verdict)

    def _judge(self, event: Event, verdict: str) -> None:
        is_point_made = self.position.won or self.game.headway(self.position) >= self._goal
        if verdict == UNWINNABLE or is_point_made:
            self._end(event, verdict == WINNABLE)
        else:
            self._tell(event, [Phrase("puzzle.keeps")])

    def _count(self, is_solved: bool) -> None:
        library = self._library
        before = Progress(library).rating
        if not self.puzzle.is_retry and note_try(library, self.puzzle, is_solved) and self.puzzle.rating:
            self.ratings = before, Progress(library).rating

    def _end(self, event: Event, is_solved: bool) -> None:
        self.state = SOLVED if is_solved else FAILED
        self._count(is_solved)
        if is_solved:
            self._tell(event, [Phrase("puzzle.solved")] + self._lesson())
        else:
            harm = self._why()[1:] if self.made == self.puzzle.trap else []
            told = [Phrase("puzzle.loses")] + (harm or [Phrase("puzzle.for_example")])
            self._show(self._carried_on(), told, self._ending, event)

    @property
    def can_undo(self) -> bool:
        return bool(self.made)

    def undo(self) -> None:
        if self.state != OPEN:
            self.again()
        elif self.made:
            self._stop()
            self._session.undo()
            self._tell(Event(SHOWN), [Phrase("puzzle.go_on")])

    def hint(self) -> None:
        """It is the solution's next move, so the puzzle then counts as missed."""
        if self.made != self.puzzle.solution[: len(self.made)] or self.state != OPEN:
            self.again()
        self._count(False)
        for move in self.puzzle.solution[len(self.made) :][:1]:
            told = self.game.describe(self.position, move).under("move")
            self._tell(Event(ADVISED), [Phrase("hint.sure", move=told)], Highlight([move], HINT))

    # Explaining

    def _why(self) -> list[Phrase]:
        """What the trap spoils or, failing that, what the solution achieves."""
        puzzle, game, position = self.puzzle, self.game, self._session.positions[len(self.puzzle.moves)]
        trap, line = puzzle.trap, puzzle.solution
        while trap[1:] and line[1:] and trap[0] == line[0]:
            position, trap, line = position.after(trap[0]), trap[1:], line[1:]
        has_lost = not puzzle.is_retry or puzzle.sequel is not None
        harm = game.harm(position, trap[0], line) if len(trap) == 1 and has_lost else None
        if harm:
            return [Phrase("puzzle.tempting", move=game.describe(position, trap[0]).under("move")), harm.under("harm")]
        step = game.step(position, line)
        return said(reason_phrases(game, position, step, line[len(step) :])) if puzzle.is_retry else []

    def _own_reason(self) -> list[Phrase]:
        """What the player's last step achieves, and the trap does not."""
        session, first = self._session, len(self.puzzle.moves)
        start = session.cursor - 1
        while start > first and session.history[start - 1] == self.game.draw:
            start -= 1
        step = session.moves[start:]
        if self.game.step(session.positions[start], step) != step:
            start, step = session.cursor - 1, step[-1:]
        rival = self.puzzle.trap if start == first else None
        return said(reason_phrases(self.game, session.positions[start], step, [], rival=rival))

    def _lesson(self) -> list[Phrase]:
        return self._why() if self.puzzle.is_retry else [Phrase("lesson." + self.puzzle.theme)]

    def _carried_on(self) -> list[str]:
        """The game from here by rule of thumb, for as long as that finds a move."""
        session, start = self._session, self._session.cursor
        while session.cursor - start < LONGEST_SHOWN and (step := guessed_step(session)):
            for move in step:
                session.play(move)
        line, session.cursor = session.moves[start:], start
        return line

    def _ending(self) -> list[Phrase]:
        cleared, total = self.game.cleared(self.position) or (0, 0)
        is_dead_end = self.position.dead_end_search().advance(MOST_ON_PAGE)
        return [Phrase("puzzle.stuck" if is_dead_end else "puzzle.no_way", count=total - cleared)]

    def show_solution(self) -> None:
        self._rewind()
        if self.state == OPEN:
            self._count(False)
        self.state = self.state if self.state == SOLVED else FAILED
        self._show(self.puzzle.solution, [Phrase("puzzle.the_way")], lambda: [Phrase("puzzle.point")] + self._lesson())

    def show_trap(self) -> None:
        self._rewind()
        for move in self.puzzle.trap:
            self._session.play(move)
        sequel = self._carried_on() if self.puzzle.sequel is None else self.puzzle.sequel[:LONGEST_SHOWN]
        self._rewind()
        self._show(self.puzzle.trap + sequel, self._why() or [Phrase("puzzle.the_trap")], self._ending, why=BLUNDER)

    def _show(
        self,
        line: list[str],
        told: list[Phrase],
        ending: Callable[[], list[Phrase]],
        event: Event | None = None,
        why: str = GUIDE,
    ) -> None:
        """Plays a line out, lighting each move before it is made."""
        self._showing, self._told, self._end_with, self._look = list(line), told, ending, why
        self._announce(event or Event(SHOWN))

    def _announce(self, event: Event) -> None:
        if self._showing:
            self._tell(event, self._told, Highlight(self._showing[:1], self._look, cards_named(self._told)))
            self._timer.start(SHOWING_MS)
        else:
            kept = (
                []
                if self._told[0].key == "puzzle.the_way"
                else [each for each in self._told if each.key != "puzzle.for_example"]
            )
            self._tell(event, kept + self._end_with())

    def _show_next(self) -> None:
        self._announce(self._played(self._showing.pop(0)))
