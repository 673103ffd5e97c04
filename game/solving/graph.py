"""A review's graph: the chance of winning at each position, and the moves that cost some of it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from ..search.budget import UNKNOWN, UNWINNABLE, WINNABLE
from .analysis import Analysis, quick_search
from .costs import DIGITS, Costs
from .review import BAD_LUCK

if TYPE_CHECKING:
    from ..advice import protocol

# A turned card that changes the chance by less is not worth a word.
LEAST_LUCK = 0.05
# There is no accuracy if more than one move in this many is unmeasured.
ONE_UNMEASURED_IN = 10
TELL_EVERY_SECONDS = 0.3


def accuracy(costs: list[float]) -> int:
    """Each graded move takes off half of what it gave up, as a share of what is left."""
    left = 100.0
    for cost in costs:
        left *= 1 - cost / 2
    return round(left)


class Graph:
    """`review` is the review's answer."""

    def __init__(self, analysis: Analysis, review: protocol.Review) -> None:
        self._analysis = analysis
        self._review = review
        self._session = analysis.session
        self._costs = Costs(analysis, review["verdicts"])
        self._unlucky_move = review["losing_move"] if review["blame"] == BAD_LUCK else None
        self._luck: list[protocol.Luck] = []
        self._shares: list[float | None] = []

    def fill(
        self, seconds: float, learned: Callable[[], None], with_shares: bool = False
    ) -> Generator[int, None, None]:
        """The losing move is judged however long that takes, since the review has spoken of it."""
        if self._review["losing_move"]:
            yield from self._costs.judge(self._review["losing_move"] - 1)
        clock, count = self._analysis.clock, len(self._costs.chances)
        deadline, told = clock() + seconds, clock()
        steps = [self._costs.judge, self._note_luck]
        if with_shares and not self._session.positions[0].unseen():
            self._shares = [None] * count
            steps.append(self._note_share)
        for index in range(count):
            work = [self._costs.judge(each) for each in self._costs.leading_to(index)] + [step(index) for step in steps]
            for piece in work:
                yield from piece
                yield 0
                if clock() > deadline:
                    return
                if clock() - told > TELL_EVERY_SECONDS:
                    learned()
                    told = clock()

    def _note_luck(self, index: int) -> Generator[int, None, None]:
        """That of the card which turned up here.

        After a free move, a change that only the later moves show is the estimator's error, and is not called luck.
        """
        costs = self._costs
        before, chance = costs.chances[index - 1], costs.chances[index]
        if not index or not costs.turns_card(index - 1) or before is None or chance is None:
            return
        expected, position = before - (costs.costs[index - 1] or 0), self._session.positions[index]
        change = chance - expected
        # A move that lost by bad luck is not also called lucky, however its card looked.
        if change <= -LEAST_LUCK or (change >= LEAST_LUCK and index != self._unlucky_move):
            is_in_doubt = position.unseen() and not costs.costs[index - 1]
            at_once = (yield from costs.estimate(position)) - expected if is_in_doubt else change
            if at_once * change > 0 and abs(at_once) >= LEAST_LUCK:
                self._luck.append({"move": index, "change": round(change, DIGITS)})

    def _note_share(self, index: int) -> Generator[int, None, None]:
        """Of the moves that keep the win, among those that the solver can decide at a glance."""
        session, known = self._session, self._review["verdicts"]
        position, made = session.positions[index], session.moves[index : index + 1]
        if position.won or known[index] != WINNABLE:
            self._shares[index] = self._costs.chances[index]
            return
        verdicts = []
        for move in position.legal():
            is_known = [move] == made and known[index + 1] != UNKNOWN
            verdicts.append(known[index + 1] if is_known else (yield from quick_search(position.after(move))).verdict)
        wins = max(verdicts.count(WINNABLE), 1)
        self._shares[index] = round(wins / (wins + verdicts.count(UNWINNABLE)), DIGITS)

    def answer(self) -> protocol.Graph:
        """What has not been measured is None. `shares` is empty in a game that hides cards."""
        costs = self._costs
        marks: list[protocol.Mark] = [
            {"move": index + 1, "cost": cost or 0, "grade": costs.grade(index), "better": costs.better.get(index, [])}
            for index, cost in enumerate(costs.costs)
            if costs.grade(index) and index + 1 != self._unlucky_move
        ]
        is_measured = ONE_UNMEASURED_IN * costs.costs.count(None) <= len(costs.costs)
        return {
            "chances": costs.chances,
            "shares": self._shares,
            "marks": marks,
            "luck": self._luck,
            "accuracy": accuracy([mark["cost"] for mark in marks]) if is_measured else None,
        }
