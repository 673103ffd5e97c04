"""A review's graph: the chance of winning at each position, the moves that cost some of it, and the decisions."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from typing import TYPE_CHECKING

from ..cards.position import View
from ..search.budget import UNKNOWN, UNWINNABLE
from .analysis import Analysis, quick_search
from .costs import DIGITS, Costs
from .fair_advice import has_planner, rough_chance
from .review import BAD_LUCK

if TYPE_CHECKING:
    from ..advice import protocol

# A turned card that changes the chance by less is not worth a word.
LEAST_LUCK = 0.05
# There is no accuracy if more than one move in this many is unmeasured.
ONE_UNMEASURED_IN = 10
TELL_EVERY_SECONDS = 0.3
# A rough line has at most so many parts, each from so many play-outs.
ROUGH_PARTS, ROUGH_SHUFFLES = 20, 16


def accuracy(costs: list[float]) -> int:
    """Each graded move takes off half of what it gave up, as a share of what is left."""
    left = 100.0
    for cost in costs:
        left *= 1 - cost / 2
    return round(left)


def share_right(decisions: list[protocol.Decision]) -> int:
    right = sum([each["right"] for each in decisions])
    return 100 if right == len(decisions) else min(round(100 * right / len(decisions)), 99)


def think_ahead(analysis: Analysis, wants_hint: bool) -> Generator[int, None, None]:
    """Leaves in the analysis's memory what a hint and a graph will need. Its searches are bounded by work alone."""
    session = analysis.session
    if wants_hint and session.position.unseen():
        yield from analysis.advice(session.position)
    costs = Costs(Analysis(session, 0, analysis.clock, analysis.memory), [""] * (session.cursor + 1))
    for index, position in enumerate(session.positions):
        if position.unseen():
            yield from costs.judge(index)
            if index and costs.turns_card(index - 1):
                yield from costs.estimate(position)
            yield 0


class Graph:
    """`review` is the review's answer."""

    def __init__(self, analysis: Analysis, review: protocol.Review) -> None:
        self._analysis = analysis
        self._review = review
        self._session = analysis.session
        self._costs = Costs(analysis, review["verdicts"])
        self._unlucky_move = review["losing_move"] if review["blame"] == BAD_LUCK else None
        # By the last position of a stretch.
        self._guesses: dict[int, float] = {}
        self._luck: list[protocol.Luck] = []
        self._is_open = not self._session.positions[0].unseen()
        self._is_sketched = not (self._is_open or has_planner(self._session.positions[0]))
        self._decisions: list[protocol.Decision] = []
        self._looked_at: set[object] = set()
        self._is_counted = self._has_doubts = False

    def fill(self, seconds: float, learned: Callable[[], None]) -> Generator[int, None, None]:
        """The losing move is judged however long that takes, since the review has spoken of it."""
        if self._review["losing_move"]:
            yield from self._costs.judge(self._review["losing_move"] - 1)
        clock = self._analysis.clock
        deadline, told = clock() + seconds, clock()
        for piece in self._work():
            yield from piece
            yield 0
            if clock() > deadline:
                return
            if clock() - told > TELL_EVERY_SECONDS:
                learned()
                told = clock()

    def _work(self) -> Iterator[Generator[int, None, None]]:
        costs = self._costs
        if self._is_sketched:
            yield from self._sketch()
        for index in range(len(costs.chances)):
            for each in costs.leading_to(index):
                yield costs.judge(each)
            yield self._note_luck(index)
        if self._is_open:
            for index in range(len(costs.costs)):
                yield self._note_decision(index)
            # A move with no cost measured may have been a decision, right or wrong.
            self._is_counted = None not in costs.costs

    def _sketch(self) -> Iterator[Generator[int, None, None]]:
        """What is known already comes first, and then a guess for each part of the game that is left."""
        costs, positions = self._costs, self._session.positions
        for index in reversed(range(len(positions))):
            if costs.is_remembered(index) or not positions[index].unseen():
                yield costs.judge(index)
        ends = [each[-1] for each in costs.stretches() if positions[each[-1]].unseen()]
        size = -(-len(ends) // ROUGH_PARTS)
        for first in range(0, len(ends), size):
            if part := [end for end in ends[first : first + size] if costs.chances[end] is None]:
                yield self._guess(part)

    def _guess(self, ends: list[int]) -> Generator[int, None, None]:
        view = View(self._session.positions[ends[len(ends) // 2]])
        chance = yield from rough_chance(self._session.game, view, ROUGH_SHUFFLES)
        self._guesses |= dict.fromkeys(ends, round(chance, DIGITS))

    def _rough(self) -> dict[int, float]:
        """The start of a stretch is level with its first measured chance, or its guess, so no move is charged.

        Where chances are told as numbers, a position that play-outs have failed to measure stays a gap.
        """
        costs = self._costs
        rough: dict[int, float] = {}
        for stretch in costs.stretches() if self._is_sketched else ():
            measured = [index for index in stretch if costs.chances[index] is not None]
            waiting = range(stretch[0], measured[0]) if measured else stretch
            level = costs.chances[measured[0]] if measured else self._guesses.get(stretch[-1])
            has_failed = self._session.game.states_chance and not costs.judged.isdisjoint(waiting)
            if level is not None and self._session.positions[stretch[0]].unseen() and not has_failed:
                rough |= dict.fromkeys(waiting, level)
        return rough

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

    def _note_decision(self, index: int) -> Generator[int, None, None]:
        """A decision is a winnable position in which the move made, or a sensible one, is proved to lose."""
        game, position, made = self._session.game, self._session.positions[index], self._session.moves[index]
        cost, view = self._costs.costs[index], View(position)
        if cost is None or not self._costs.chances[index]:
            return
        if cost:
            self._decisions.append({"move": index + 1, "right": False, "losing": made})
            return
        # Coming back to a position earns nothing, nor does a move that the table can make by itself.
        if position.key() in self._looked_at or made == game.safe_move(view, self._session.moves[:index]):
            return
        self._looked_at.add(position.key())
        verdicts = []
        for _, move in sorted(game.sensible_moves(view), reverse=True):
            if move != made:
                verdicts.append((yield from quick_search(position.after(move))).verdict)
                if verdicts[-1] == UNWINNABLE:
                    self._decisions.append({"move": index + 1, "right": True, "losing": move})
                    return
        self._has_doubts = self._has_doubts or UNKNOWN in verdicts

    def answer(self) -> protocol.Graph:
        """What has not been measured is None."""
        costs = self._costs
        marks: list[protocol.Mark] = [
            {"move": index + 1, "cost": cost or 0, "grade": costs.grade(index), "better": costs.better.get(index, [])}
            for index, cost in enumerate(costs.costs)
            if costs.grade(index) and index + 1 != self._unlucky_move
        ]
        rough = self._rough()
        is_measured = ONE_UNMEASURED_IN * costs.costs.count(None) <= len(costs.costs)
        found: protocol.Graph = {
            "chances": [rough.get(index, chance) for index, chance in enumerate(costs.chances)],
            "rough": sorted(rough),
            "marks": marks,
            "luck": self._luck,
            "accuracy": accuracy([mark["cost"] for mark in marks]) if is_measured else None,
        }
        if self._is_open:
            found["decisions"] = self._decisions
            found["counted"] = ("proved" if self._has_doubts else "all") if self._is_counted else ""
            # If no move lost, every decision was right, however many there were.
            is_faultless = all(cost == 0 for cost in costs.costs)
            found["accuracy"] = share_right(self._decisions) if self._is_counted or is_faultless else None
        return found
