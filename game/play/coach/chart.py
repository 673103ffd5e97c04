"""The page's side of a review's graph: asking for it, wording it, and keeping what it teaches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import step_phrase
from ...cards.typed import dotted
from ...words import Phrase
from ..puzzles.progress import note_mistake
from ..puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...cards.position import Position
    from ...families.game import Game
    from ..dealer import Dealer
    from .solver_link import SolverLink

LONGEST_POINT = 16
A_CHANCE = 0.1


def _percent(share: float) -> Phrase:
    return Phrase("format.percent", number=round(100 * share))


def to_its_point(game: Game, start: Position, line: list[str], trap: str) -> list[str]:
    """A winning line as far as the first gain after it has moved the trap's card, or as the first of any."""
    card, position = game.describe(start, trap).details.get("card", ())[:1], start
    is_spent, gains = not card, []
    for count, move in enumerate(line[:LONGEST_POINT], 1):
        is_spent = is_spent or card[0] in game.describe(position, move).details.get("card", ())
        before, position = game.headway(position), position.after(move)
        if game.headway(position) > before:
            gains.append(count)
            if is_spent:
                return line[:count]
    return line[: (gains + [LONGEST_POINT])[0]]


class Chart:
    """`chances` has one for each position, or None. So has `shares`, in a game that hides nothing.

    `accuracy` is known once the whole graph is, unless too much of that is unmeasured.
    """

    def __init__(self, dealer: Dealer, solver: SolverLink) -> None:
        self._dealer = dealer
        self._solver = solver
        self.changed: Callable[[], None] = lambda: None
        self.clear()

    def clear(self) -> None:
        self._review: dict[str, Any] | None = None
        self.chances: list[float | None] = []
        self.shares: list[float | None] = []
        self.marks: list[dict[str, Any]] = []
        self.luck: list[dict[str, Any]] = []
        self.accuracy: int | None = None
        self.is_working = self._is_whole = False

    def start(self, review: dict[str, Any]) -> None:
        session = self._dealer.session
        self._review = {key: review[key] for key in ("verdicts", "losing_move", "blame")}
        if review["blame"] == "mistake" and session.game.form():
            note_mistake(self._dealer.library, self.puzzle_at(review["losing_move"] - 1, review))
        self.go_on()

    def go_on(self) -> None:
        """Another question may have taken the place of this one."""
        if self._review and not self._is_whole:
            session, self.is_working = self._dealer.session, True
            self._solver.ask("graph", session, session.moves, self._heard, awaited=False, review=self._review)

    def stop(self) -> None:
        if self.is_working:
            self.is_working = False
            self._solver.cancel()

    def _heard(self, answer: dict[str, Any] | None) -> None:
        self.is_working = bool(answer and answer.get("partial"))
        if answer:
            self.chances, self.marks, self.luck = answer["chances"], answer["marks"], answer["luck"]
            self.shares, self._is_whole = answer["shares"], not self.is_working
        if answer and self._is_whole:
            library, saved, self.accuracy = self._dealer.library, self._dealer.attempt.saved, answer["accuracy"]
            if self.tells_accuracy:
                library.learning.accuracies.add(saved.id, [int(library.world.now()), saved.cursor, self.accuracy])
        self.changed()

    @property
    def tells_accuracy(self) -> bool:
        """A game that never had a chance worth losing would score 100 however it was played."""
        return self.accuracy is not None and bool(self.marks or max([each or 0 for each in self.chances]) >= A_CHANCE)

    def mark_at(self, cursor: int) -> dict[str, Any] | None:
        """That of the move made in this position."""
        return next((mark for mark in self.marks if mark["move"] == cursor + 1), None)

    def puzzle_at(self, cursor: int, review: dict[str, Any] | None) -> Puzzle:
        """With the `review`, if the move made there lost the game."""
        session, mark = self._dealer.session, self.mark_at(cursor)
        game, position, made = session.game, session.positions[cursor], session.history[cursor]
        line = to_its_point(game, position, review["line"], made) if review else mark["better"] if mark else []
        moves, theme = dotted(session.history[:cursor]), game.theme(position, made, line)
        puzzle = Puzzle(game.id, session.stored, moves, dotted(line), made, theme)
        puzzle.is_retry = True
        if review:
            puzzle.sequel = session.moves[cursor + 1 :]
        return puzzle

    def mark_phrases(self, cursor: int, gives_answer: bool) -> list[Phrase]:
        session, mark = self._dealer.session, self.mark_at(cursor) or {}
        game, position = session.game, session.positions[cursor]
        move = game.describe(position, session.history[cursor]).under("move")
        phrases = [Phrase("review." + mark["grade"], number=cursor + 1, move=move)]
        phrases.append(Phrase("review.cost", count=max(1, round(100 * mark["cost"]))))
        return phrases + [Phrase("review.better", move=step_phrase(game, position, mark["better"]))] * gives_answer

    def phrases(self, cursor: int) -> list[Phrase]:
        if self.shares:
            share = not self._dealer.position.won and self.shares[cursor]
            return [Phrase("review.share", share=_percent(share))] if share else []
        chance = self.chances[cursor] if self.chances else None
        if not chance or chance == 1:
            return []
        changes = [each["change"] for each in self.luck if each["move"] == cursor]
        lucky = [Phrase("review.lucky" if change > 0 else "review.unlucky") for change in changes]
        return lucky + [Phrase("review.chance", share=_percent(min(max(chance, 0.01), 0.99)))]
