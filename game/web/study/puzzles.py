"""Puzzles on the page: their panel, their dialog and their links."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...families import PUZZLE_GAMES, kind_of
from ...play.events import MOVED
from ...play.puzzles.progress import Progress, key_of
from ...play.puzzles.puzzle import puzzle_named, puzzle_of_the_day
from ...play.puzzles.trial import FAILED, OPEN, SOLVED, Trial
from ...records.store import id_for
from ...words import Phrase
from ..browser import escape, find
from ..dialogs.parts import STATUS, paragraph
from ..markup import button
from ..platform.sharing import copy, page_address
from .parts import panel_as, refill, set_text, short_name
from .stage import Act

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.coach.solver_link import SolverLink
    from ...play.dealer import Dealer
    from ...play.events import Event
    from ...play.notices import Notices
    from ...play.puzzles.puzzle import Puzzle
    from ..actions import Actions
    from ..dialogs.frame import Frame
    from ..look import Look
    from ..start.navigation import Navigation
    from .stage import Stage


class Puzzles:
    def __init__(
        self,
        dealer: Dealer,
        look: Look,
        actions: Actions,
        stage: Stage,
        frame: Frame,
        navigation: Navigation,
        notices: Notices,
        solver: SolverLink,
    ) -> None:
        self._dealer = dealer
        self._library = dealer.library
        self._look = look
        self._frame = frame
        self._navigation = navigation
        self._notices = notices
        self.trial = trial = Trial(dealer.library, solver)
        tools: dict[str, Callable[[], object]] = {
            "undo": trial.undo,
            "hint": trial.hint,
            "new": self._next,
            "menu": self.choose,
        }
        stage.add(Act(trial, lambda: "do.review_retry" if trial.puzzle.is_retry else "puzzle.title", self._show, tools))
        trial.listen(self._speak)
        for action, handler in (
            ("puzzle_again", trial.again),
            ("puzzle_solution", trial.show_solution),
            ("puzzle_trap", trial.show_trap),
            ("puzzle_next", self._next),
            ("puzzle_play_on", lambda: trial.play_on(dealer)),
        ):
            actions.on(action, handler)

    def _speak(self, event: Event) -> None:
        if event.kind == MOVED:
            self._notices.speak([self.trial.game.describe(*event.steps[0]).under("spoken")])

    # Ways in

    def _open_from(self, game: str, choose: Callable[[], Puzzle]) -> None:
        self._navigation.with_puzzles(game, lambda: self.trial.open(choose()))

    def open_next(self, game: str) -> None:
        self._open_from(game, lambda: Progress(self._library).next_puzzle(game))

    def _open_mistake(self, but: Puzzle | None = None) -> None:
        def open(puzzle: Puzzle) -> None:
            try:
                self.trial.open(puzzle)
            except InputError:
                self._library.learning.mistakes.remove(id_for(key_of(puzzle)))

        if puzzle := Progress(self._library).next_mistake(but):
            self._navigation.with_game(puzzle.game, lambda: open(puzzle))
        else:
            self.choose()

    def _next(self) -> None:
        puzzle = self.trial.puzzle
        if puzzle.is_retry:
            self.trial.close()
        elif puzzle.id:
            self.open_next(puzzle.game)
        else:
            self._open_mistake(puzzle)

    def open_link(self, id: str) -> None:
        """Its game's puzzles have been fetched. Raises InputError if there is no such one."""
        self.trial.open(puzzle_named(id))

    def choose(self) -> None:
        self._frame.open("puzzles", self._show_dialog)

    def _show_dialog(self) -> None:
        frame, words, library, trial = self._frame, self._look.words, self._library, self.trial
        progress, rows = Progress(library), []
        for game in [game for game in PUZZLE_GAMES if library.offer.has(game)]:
            buttons = button("today", words("puzzle.today"), game) + button(
                "next", words("puzzle.next"), game, "primary"
            )
            name = escape(words("kind." + kind_of(game).name))
            rows.append(
                f'<li class="beside" role="group" aria-label="{name}"><p><b>{name}</b></p><div>{buttons}</div></li>'
            )
        count = len(progress.mistakes())
        shown = trial.game.id if trial.is_open else ""
        link = shown and page_address(library.offer, shown) + "#game=" + shown + "&puzzle=" + trial.puzzle.id

        def closing(action: Callable[[str], None]) -> Callable[[str], None]:
            return lambda value: action(value) if frame.close() else None

        frame.actions.update(
            {
                "today": closing(
                    lambda game: self._open_from(game, lambda: puzzle_of_the_day(game, library.world.today()))
                ),
                "next": closing(self.open_next),
                "own": closing(lambda _: self._open_mistake()),
                "copy": lambda _: copy(link, lambda: frame.say(words("share.copied")), lambda: frame.say(link)),
            }
        )
        frame.fill(
            words("do.puzzles"),
            paragraph(words("puzzle.rating", number=str(progress.rating)) if progress.rated else words("puzzle.about"))
            + f'<ul class="puzzles">{"".join(rows)}</ul>'
            + (
                button("own", words("puzzle.mistakes", count=count))
                if count
                else paragraph(words("puzzle.no_mistakes"), "note")
            )
            + (button("copy", words("puzzle.copy")) if trial.is_open and trial.puzzle.id else "")
            + STATUS
            + paragraph(words("puzzle.estimated"), "note"),
        )

    # The panel

    def _show(self) -> None:
        trial, words = self.trial, self._look.words
        panel = panel_as(
            "puzzle " + words.language,
            '<div class="talon"></div><small></small><p role="status"></p><div class="buttons"></div>',
        )
        find("#board").setAttribute("data-puzzle", trial.state)
        refill(panel.querySelector(".talon"), "".join([self._pile(pile, cards) for pile, cards in trial.talon()]))
        set_text(panel.querySelector("small"), " · ".join([words.say(fact) for fact in self._facts()]))
        set_text(panel.querySelector("p"), words.sentences(trial.phrases))
        names = ["solution"] if trial.state != SOLVED else []
        if trial.state != OPEN:
            has_trap = not trial.puzzle.is_retry or trial.puzzle.sequel is not None
            names += (["again"] if trial.state == FAILED else ["trap"] * has_trap) + ["next"]
        names += ["play_on"] * trial.can_play_on(self._dealer)
        labels = {"next": "puzzle.back"} if trial.puzzle.is_retry else {}
        main = names[-1] if trial.state != OPEN else ""
        html = [
            button("puzzle_" + name, words(labels.get(name, "puzzle." + name)), look="primary" * (name == main))
            for name in names
        ]
        refill(panel.querySelector(".buttons"), "".join(html))

    def _facts(self) -> list[Phrase]:
        trial, puzzle = self.trial, self.trial.puzzle
        theme = Phrase("puzzle.theme", name=Phrase("lesson." + puzzle.theme + ".title"))
        facts = [theme] * (trial.state != OPEN and not puzzle.is_retry)
        if trial.ratings:
            facts.append(
                Phrase(
                    "puzzle.new_rating",
                    number=str(trial.ratings[1]),
                    change=f"{trial.ratings[1] - trial.ratings[0]:+d}",
                )
            )
        elif puzzle.rating:
            facts.append(Phrase("puzzle.its_rating", number=str(puzzle.rating)))
        figures = dict(trial.game.figures(trial.position, 0))
        return facts + [
            Phrase("puzzle.left", name=Phrase("figure." + name), number=figures[name])
            for name in figures
            if name.endswith("_left")
        ]

    def _pile(self, pile: str, cards: list[str]) -> str:
        words = self._look.words
        if not cards:
            return ""
        dim = tuple([card for card in self.trial.out_of_reach() if card in cards])
        looks = ["red " * (card[1] in "DH") + "dim" * (card in dim) for card in cards]
        faces = "".join([f'<i class="{look}">{short_name(card[:2])}</i>' for card, look in zip(cards, looks)])
        name = words("study.place." + pile)
        label = (
            name + ": " + words.cards(tuple(cards)) + (". " + words("puzzle.out_of_reach", cards=dim) if dim else "")
        )
        return f'<span role="img" aria-label="{escape(label)}"><b>{escape(name)}</b>{faces}</span>'
