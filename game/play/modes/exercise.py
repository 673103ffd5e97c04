"""A puzzle: the player looks for the way that wins, and is then shown why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import reason_phrases, said, step_phrase
from ...advice.why import is_about_a_loss, told
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...families.session import Session, deal_of
from ...words import Phrase
from ..coach.answers import Answers
from ..coach.explaining import marks_of
from ..events import GUIDE, HINT, MOVED, SHOWN, Event, Highlight
from ..puzzles.progress import Progress, is_tried, note_try
from ..puzzles.puzzle import Puzzle, puzzle_named
from .mode import Button
from .open_table import OpenTable
from .why import Why

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...advice import protocol
    from ...cards.position import Position
    from ...records.store import Record
    from ...table.gestures import Intent
    from ..links.fragment import Link
    from .context import Context

OPEN, SOLVED, FAILED = "open", "solved", "failed"
SHOWING_MS = 800


def open_link(context: Context, link: Link, game: str) -> None:
    link.check_keys()
    context.table.enter(Exercise(context, puzzle_named(link.value("puzzle"))))


def open_next(context: Context, game: str, theme: str = "") -> None:
    context.table.enter(Exercise(context, Progress(context.library).next_puzzle(game, theme), theme))


def resume(context: Context, record: Record) -> None:
    mode = Exercise(context, Puzzle.stored(record["puzzle"]), record.get("theme", ""))
    context.table.enter(mode.restored(record))


class Exercise(OpenTable):
    """Raises InputError if the puzzle's moves do not hold together."""

    title = "puzzle.title"
    menu = "puzzles"
    puzzle_state = OPEN

    def __init__(self, context: Context, puzzle: Puzzle, theme: str = "") -> None:
        super().__init__(context)
        # The one that the player has chosen, which the next puzzle keeps to.
        self.theme = theme
        self.puzzle, self._start = puzzle, len(puzzle.moves)
        self.session = Session(puzzle.game, deal_of(puzzle.game, puzzle.deal), puzzle.moves)
        self.answers = Answers()
        # The puzzle comes with the verdicts on its own positions, by whatever moves they are reached.
        self._given: dict[object, str] = {}
        self._trapped = self._give(puzzle.trap, UNWINNABLE).key()
        self._goal = self.game.headway(self._give(puzzle.solution, WINNABLE))
        self._is_warned = False
        self._is_checking = False
        # Whether the last move is the one that failed.
        self._has_failed_here = False
        # The player's rating before this puzzle and after, once it has changed.
        self._ratings: list[int] = []
        self.remark = self._task()
        if self.shows_hidden_cards:
            context.library.mark_helped(puzzle.game, self.session.start)

    def _give(self, line: list[str], last: str) -> Position:
        position = self.position
        for move in line:
            self._given[position.key()] = WINNABLE
            position = position.play(move)
        self._given[position.key()] = last
        return position

    @property
    def tools(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("hint",) * (self.puzzle_state == OPEN) + ("undo",) + ("menu",) * self.shows_hidden_cards

    @property
    def made(self) -> list[str]:
        return self.moves[self._start :]

    @property
    def verdict(self) -> str:
        """It would give the answer away."""
        return ""

    @property
    def can_undo(self) -> bool:
        return bool(self.made)

    def link(self) -> str:
        return "game=" + self.game.id + ("&puzzle=" + self.puzzle.id if self.puzzle.id else "&mistake=1")

    def record(self) -> Record:
        made = self.made[: len(self.made) - self._is_checking]
        record = {"mode": "exercise", "game": self.game.id, "puzzle": self.puzzle.record(), "made": made}
        record["theme"] = self.theme
        return dict(record, state=self.puzzle_state, ratings=self._ratings, failed_here=self._has_failed_here)

    def restored(self, record: Record) -> Exercise:
        for move in record["made"]:
            self.session.play(move)
        self.puzzle_state, self._ratings = record["state"], record["ratings"]
        self._has_failed_here = record["failed_here"]
        if self.puzzle_state != OPEN:
            self.remark = self._praise() if self.puzzle_state == SOLVED else [Phrase("puzzle.missed")]
        return self

    # The panel

    @property
    def _has_tinted_cards(self) -> bool:
        listed = [card for pile in (self.game.talon(self.position) or ())[:2] for card in pile]
        return any(card not in listed for card in self.position.unseen())

    def _task(self) -> list[Phrase]:
        tinted = [Phrase("puzzle.tinted")] * self._has_tinted_cards
        return [Phrase("puzzle.find" if self.puzzle.id else "puzzle.own")] + tinted

    def _going_on(self, has_kept_the_win: bool) -> list[Phrase]:
        return [Phrase("puzzle.keeps" if has_kept_the_win else "puzzle.go_on")]

    def caption(self) -> list[Phrase]:
        theme = Phrase("puzzle.theme", name=Phrase("lesson." + self.puzzle.theme + ".title"))
        facts = [theme] * bool(self.theme or (self.puzzle_state != OPEN and self.shows_hidden_cards))
        if self._ratings:
            before, after = self._ratings
            facts.append(Phrase("puzzle.new_rating", number=str(after), change=f"{after - before:+d}"))
        elif self.puzzle.rating:
            facts.append(Phrase("puzzle.its_rating", number=str(self.puzzle.rating)))
        left = [figure for figure in self.game.figures(self.position, 0) if figure[0].endswith("_left")]
        return facts + [Phrase("puzzle.left", name=Phrase("figure." + name), number=count) for name, count in left]

    def listed(self) -> tuple[int, list[str]]:
        return self._start, self.made

    def buttons(self) -> list[Button]:
        names = {OPEN: ["solution"], FAILED: ["solution", "again", "next"], SOLVED: ["trap", "next"]}
        own = [Button("puzzle_" + name, "puzzle." + name, name == "next") for name in names[self.puzzle_state]]
        return [Button("why", "why.ask")] * self._has_failed_here + own

    def actions(self) -> dict[str, Callable[[], object]]:
        shows = {"puzzle_solution": self.show_solution, "puzzle_trap": self.show_trap}
        return dict(
            shows, undo=self.undo, hint=self.hint, puzzle_again=self.again, why=lambda: self._open_why(self.session)
        )

    # Trying

    def act(self, intent: Intent) -> None:
        if self.puzzle_state == OPEN and not self._is_checking:
            super().act(intent)

    def _arrive(self, event: Event) -> None:
        self._has_failed_here = False
        if event.kind != MOVED:
            self._solver.cancel()
            self._is_checking, self.remark = False, self._going_on(False)
        elif self.puzzle_state != OPEN:
            self._narrate()
        elif self._is_free_draw():
            self.remark = self._going_on(False)
        else:
            self._check()

    def _is_free_draw(self) -> bool:
        form = self.game.form()
        return self.made[-1] == self.game.draw and bool(form and form.has_endless_stock)

    def _known(self) -> str:
        return self._given.get(self.position.key()) or self.answers.about(self.moves)[0]

    def _check(self) -> None:
        def heard(answer: protocol.Verdict | None) -> None:
            if answer:
                self.answers.learn(self.moves, answer["verdict"], answer["moves"])
            self._checked(answer["verdict"] if answer else "")

        known = self._known()
        if self.position.won or known not in ("", UNKNOWN):
            self._judge(WINNABLE if self.position.won else known)
        else:
            self._is_checking, self.remark = True, [Phrase("puzzle.checking")]
            self._solver.ask({"task": "solve"}, self.session, heard)

    def _checked(self, outcome: str) -> None:
        """A move that the solver cannot judge is taken back."""
        self._is_checking = False
        if outcome in ("", UNKNOWN):
            self.session.cursor -= 1
            self.remark = [Phrase("verdict.unknown" if outcome else "verdict.unloaded"), Phrase("puzzle.another")]
        else:
            self._judge(outcome)
        self.tell(Event(SHOWN))

    def _judge(self, verdict: str) -> None:
        if verdict == UNWINNABLE:
            self._end(FAILED)
            self._explain_failure("loses")
        elif self.position.won or self.game.headway(self.position) >= self._goal:
            self._end(SOLVED)
            self.remark = self._praise()
        else:
            self.remark = self._going_on(True)

    def _end(self, state: str) -> None:
        self.puzzle_state = state
        self._count(state == SOLVED)

    def _count(self, is_solved: bool) -> None:
        library = self._context.library
        before = Progress(library).rating
        if note_try(library, self.puzzle, is_solved) and self.puzzle.rating:
            self._ratings = [before, Progress(library).rating]

    def again(self) -> None:
        self.puzzle_state = OPEN
        self.go_to(self._start)
        self.say(self._task())

    def undo(self) -> None:
        if self.puzzle_state != OPEN:
            self.again()
        elif self.made:
            super().undo()

    def _warns(self) -> bool:
        """The first time that help would cost rating, the player is only told so."""
        if self._is_warned or not self.puzzle.rating or is_tried(self._context.library, self.puzzle):
            return False
        self._is_warned = True
        self.say([Phrase("puzzle.costs")])
        return True

    def hint(self) -> None:
        """It is the solution's next step, so the puzzle then counts as missed."""
        if self.puzzle_state != OPEN or self._warns():
            return
        solution, made = self.puzzle.solution, self.made
        followed = max([count for count in range(len(solution)) if made[:count] == solution[:count]])
        if followed < len(made):
            self.go_to(self._start + followed)
        self._count(False)
        step = self.game.step(self.position, solution[followed:])
        told = [Phrase("puzzle.taken_back")] * (followed < len(made))
        told.append(Phrase("hint.sure", move=step_phrase(self.game, self.position, step)))
        # A lesson has its own point, which a move's usual purpose would distract from.
        later = solution[followed + len(step) :]
        reasons = [] if self.lesson else said(reason_phrases(self.game, self.position, step, later))
        self.say(told + reasons, Highlight(step, HINT))

    # Explaining

    def _explain_failure(self, outcome: str) -> None:
        def heard(why: protocol.Why | None) -> None:
            if why and is_about_a_loss(why):
                self.say(*self._failure(outcome, why))

        self._has_failed_here, self.remark = True, [Phrase("puzzle." + outcome)]
        self._solver.ask({"task": "why"}, self.session, heard, False)

    def _failure(self, outcome: str, why: protocol.Why) -> tuple[list[Phrase], Highlight | None]:
        return [Phrase("puzzle." + outcome)] + told(why), marks_of(why)

    def _open_why(self, session: Session) -> None:
        Why(self._context, session).open()

    def _lesson(self) -> list[Phrase]:
        return [Phrase("lesson." + self.puzzle.theme)]

    def _praise(self) -> list[Phrase]:
        return [Phrase("puzzle.solved")] + self._lesson()

    def show_solution(self) -> None:
        if self._warns():
            return
        if self.puzzle_state == OPEN:
            self._end(FAILED)
        self.go_to(self._start)
        self.play_out(self.puzzle.solution, lambda _: SHOWING_MS, at_once=False)
        self._narrate()
        self.say(self.remark, self.highlight)

    def _narrate(self) -> None:
        """Each move of the solution is lit before it is made."""
        self.remark = [Phrase("puzzle.the_way")] if self.to_play else [Phrase("puzzle.point")] + self._lesson()
        self.highlight = Highlight(self.to_play[:1], GUIDE) if self.to_play else None

    def show_trap(self) -> None:
        session = self.session.copy(self._start)
        session.play_while_legal(self.puzzle.trap)
        self._open_why(session)
