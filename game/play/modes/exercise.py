"""A puzzle: the player looks for the way that wins, and is then shown why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import cards_named, guessed_line
from ...boards.board import STOCK, WASTE
from ...cards.dead_end import MOST_ON_PAGE
from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE
from ...families.session import Session, deal_of
from ...table.scene import Spot
from ...words import Phrase
from ..coach.answers import Answers
from ..events import BLUNDER, GUIDE, HINT, MOVED, SHOWN, Event, Highlight
from ..puzzles.progress import Progress, note_try
from ..puzzles.puzzle import Puzzle, puzzle_named
from .context import OverGame
from .mode import Button

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...advice.protocol import Verdict
    from ...records.store import Record
    from ...table.gestures import Intent
    from ...table.scene import Room, Scene
    from ..links.fragment import Link
    from .context import Context

OPEN, SOLVED, FAILED = "open", "solved", "failed"
SHOWING_MS = 800
# A refutation is played this far at most.
LONGEST_SHOWN = 30


def open_link(context: Context, link: Link, game: str) -> None:
    link.check_keys()
    context.table.enter(Exercise(context, puzzle_named(link.value("puzzle"))))


def open_next(context: Context, game: str) -> None:
    context.table.enter(Exercise(context, Progress(context.library).next_puzzle(game)))


def resume(context: Context, record: Record) -> None:
    context.table.enter(Exercise(context, Puzzle.stored(record["puzzle"])).restored(record))


class Exercise(OverGame):
    """Raises InputError if the puzzle's moves do not hold together."""

    title = "puzzle.title"
    menu = "puzzles"
    extra = "talon"
    puzzle_state = OPEN
    shows_hidden_cards = True

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self.puzzle, self._start = puzzle, len(puzzle.moves)
        self.session = Session(puzzle.game, deal_of(puzzle.game, puzzle.deal), puzzle.moves)
        self.answers = Answers()
        # The puzzle comes with the verdicts on its own positions, by whatever moves they are reached.
        self._given: dict[object, str] = {}
        for line, last in ((puzzle.trap, UNWINNABLE), (puzzle.solution, WINNABLE)):
            position = self.position
            for move in line:
                self._given[position.key()] = WINNABLE
                position = position.play(move)
            self._given[position.key()] = last
        self._goal = self.game.headway(position)
        self._is_checking = False
        # The player's rating before this puzzle and after, once it has changed.
        self._ratings: list[int] = []
        self.remark = self._task()
        if self.shows_hidden_cards:
            context.library.mark_helped(puzzle.game, self.session.start)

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
        return dict(record, state=self.puzzle_state, ratings=self._ratings)

    def restored(self, record: Record) -> Exercise:
        for move in record["made"]:
            self.session.play(move)
        self.puzzle_state, self._ratings = record["state"], record["ratings"]
        if self.puzzle_state != OPEN:
            self.remark = self._praise() if self.puzzle_state == SOLVED else [Phrase("puzzle.missed")]
        return self

    # The cards

    def arrange(self, room: Room) -> Scene:
        """Face-down cards are shown, tinted."""
        scene, form, unseen = super().arrange(room), self.game.form(), self.position.unseen()
        if not (self.shows_hidden_cards and form and unseen):
            return scene
        board = form.board_of(self.position)
        board.hidden = {}
        opened: Scene = self.game.arrange(form.position_of(board), room) if form.columns else scene
        opened.choices, opened.runs = scene.choices, scene.runs
        for card in [card for card in unseen if card not in board[STOCK]]:
            at = opened.spots[card]
            label = "turned" if form.columns else at.label
            opened.spots[card] = Spot(at.pile, at.x, at.y, at.z, True, "strip-top turned", at.index, label, at.number)
        return opened

    def talon(self) -> list[tuple[str, list[str]]]:
        """The waste and the stock, in the order of drawing, where the table does not show all of them."""
        form = self.game.form()
        if not (self.shows_hidden_cards and form and self.session.positions[0].unseen()):
            return []
        board = form.board_of(self.position)
        return [(pile, board[pile]) for pile in (WASTE, STOCK) if pile in form.piles]

    def out_of_reach(self) -> list[str]:
        """The cards of an endless stock that no number of draws brings to the top."""
        position: Any = self.position
        cards = [card for _, pile in self.talon() for card in pile] if self._has_endless_stock else []
        return [card for card in cards if card not in position.within_reach()]

    @property
    def _has_endless_stock(self) -> bool:
        form = self.game.form()
        return bool(form and form.has_endless_stock)

    # The panel

    def _task(self) -> list[Phrase]:
        listed = [card for _, cards in self.talon() for card in cards]
        keys = ["find" if self.puzzle.id else "own"]
        keys += ["tinted"] * any(card not in listed for card in self.position.unseen())
        return [Phrase("puzzle." + key) for key in keys + ["dimmed"] * bool(self.out_of_reach())]

    def caption(self) -> list[Phrase]:
        theme = Phrase("puzzle.theme", name=Phrase("lesson." + self.puzzle.theme + ".title"))
        facts = [theme] * (self.puzzle_state != OPEN and self.shows_hidden_cards)
        if self._ratings:
            before, after = self._ratings
            facts.append(Phrase("puzzle.new_rating", number=str(after), change=f"{after - before:+d}"))
        elif self.puzzle.rating:
            facts.append(Phrase("puzzle.its_rating", number=str(self.puzzle.rating)))
        left = [figure for figure in self.game.figures(self.position, 0) if figure[0].endswith("_left")]
        return facts + [Phrase("puzzle.left", name=Phrase("figure." + name), number=count) for name, count in left]

    def buttons(self) -> list[Button]:
        names = {OPEN: ["solution"], FAILED: ["solution", "again", "next"], SOLVED: ["trap", "next"]}
        return [Button("puzzle_" + name, "puzzle." + name, name == "next") for name in names[self.puzzle_state]]

    def actions(self) -> dict[str, Callable[[], object]]:
        shows = {"puzzle_solution": self.show_solution, "puzzle_trap": self.show_trap}
        return dict(shows, undo=self.undo, hint=self.hint, puzzle_again=self.again)

    # Trying

    def act(self, intent: Intent) -> None:
        if self.puzzle_state == OPEN and not self._is_checking:
            super().act(intent)

    def _arrive(self, event: Event) -> None:
        if event.kind != MOVED:
            self._solver.cancel()
            self._is_checking, self.remark = False, [Phrase("puzzle.go_on")]
        elif self.puzzle_state != OPEN:
            self._narrate()
        elif self._is_free_draw():
            self.remark = [Phrase("puzzle.go_on")]
        else:
            self._check()

    def _is_free_draw(self) -> bool:
        return self.made[-1] == self.game.draw and self._has_endless_stock

    def _check(self) -> None:
        def heard(answer: Verdict | None) -> None:
            if answer:
                self.answers.learn(self.moves, answer["verdict"], answer["moves"])
            self._checked(answer["verdict"] if answer else "")

        known = self._given.get(self.position.key()) or self.answers.about(self.moves)[0]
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
            self._refute(self._why()[1:] if self.made == self.puzzle.trap else [])
        elif self.position.won or self.game.headway(self.position) >= self._goal:
            self._end(SOLVED)
            self.remark = self._praise()
        else:
            self.remark = [Phrase("puzzle.keeps")]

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

    def hint(self) -> None:
        """It is the solution's next move, so the puzzle then counts as missed."""
        if self.puzzle_state != OPEN:
            return
        if self.made != self.puzzle.solution[: len(self.made)]:
            self.again()
        self._count(False)
        for move in self.puzzle.solution[len(self.made) :][:1]:
            told = self.game.describe(self.position, move).under("move")
            self.say([Phrase("hint.sure", move=told)], Highlight([move], HINT))

    # Explaining

    def _why(self) -> list[Phrase]:
        """What the trap spoils, if that can be named."""
        position, trap, line = self.session.positions[self._start], self.puzzle.trap, self.puzzle.solution
        while trap[1:] and line[1:] and trap[0] == line[0]:
            position, trap, line = position.after(trap[0]), trap[1:], line[1:]
        harm = self.game.harm(position, trap[0], line) if len(trap) == 1 else None
        tempting = Phrase("puzzle.tempting", move=self.game.describe(position, trap[0]).under("move"))
        return [tempting, harm.under("harm")] if harm else []

    def _lesson(self) -> list[Phrase]:
        return [Phrase("lesson." + self.puzzle.theme)]

    def _praise(self) -> list[Phrase]:
        return [Phrase("puzzle.solved")] + self._lesson()

    def _ending(self) -> Phrase:
        cleared, total = self.game.cleared(self.position) or (0, 0)
        is_dead_end = self.position.dead_end_search().advance(MOST_ON_PAGE)
        return Phrase("puzzle.stuck" if is_dead_end else "puzzle.no_way", count=total - cleared)

    def _refute(self, cause: list[Phrase]) -> None:
        told, line = [Phrase("puzzle.loses")] + cause, guessed_line(self.session, LONGEST_SHOWN)
        self._show(line, told if cause else told + [Phrase("puzzle.for_example")], lambda: told + [self._ending()])

    def show_solution(self) -> None:
        if self.puzzle_state == OPEN:
            self._end(FAILED)
        self.go_to(self._start)
        self._show(self.puzzle.solution, [Phrase("puzzle.the_way")], lambda: [Phrase("puzzle.point")] + self._lesson())
        self.say(self.remark, self.highlight)

    def _after_trap(self) -> list[str]:
        session = self.session.copy(self._start)
        for move in self.puzzle.trap:
            session.play(move)
        return guessed_line(session, LONGEST_SHOWN)

    def show_trap(self) -> None:
        told = self._why() or [Phrase("puzzle.the_trap")]
        self.go_to(self._start)
        self._show(self.puzzle.trap + self._after_trap(), told, lambda: told + [self._ending()], BLUNDER)
        self.say(self.remark, self.highlight)

    def _show(self, line: list[str], told: list[Phrase], ending: Callable[[], list[Phrase]], why: str = GUIDE) -> None:
        """Plays a line out, lighting each move before it is made."""
        self._showing = told, ending, why
        self.play_out(line, lambda _: SHOWING_MS, at_once=False)
        self._narrate()

    def _narrate(self) -> None:
        told, ending, why = self._showing
        self.remark = told if self.to_play else ending()
        self.highlight = Highlight(self.to_play[:1], why, cards_named(told)) if self.to_play else None
