"""A review's graph: the chance of winning at each position, and the moves that cost some of it."""

from __future__ import annotations

from collections.abc import Callable, Generator

from ..cards.position import View
from ..search.budget import UNKNOWN, UNWINNABLE, WINNABLE
from .analysis import Analysis, quick_search
from .fair_advice import advise, chance_after
from .hindsight import MUCH, Answer, is_mistake

SLIP, MISTAKE, BLUNDER = "slip", "mistake", "blunder"
# Shares of the chance of winning.
SLIP_COST, BLUNDER_COST = 0.05, 0.20
# A move this near the best is as good as the best. A turned card that changes the chance by less is not worth a word.
AS_GOOD, LEAST_LUCK = 0.03, 0.05
TELL_EVERY_SECONDS = 0.3


def grade(best: float, own: float) -> str:
    given_up = round(best - own, 6)
    if given_up >= BLUNDER_COST:
        return BLUNDER
    return MISTAKE if is_mistake(best, own) else SLIP if given_up >= SLIP_COST else ""


def accuracy(costs: list[float]) -> int:
    """Each graded move takes off half of what it gave up, as a share of what is left."""
    left = 100.0
    for cost in costs:
        left *= 1 - cost / 2
    return round(left)


def _coarse_first(count: int) -> list[int]:
    """The indices, in an order that shows the graph's whole shape early."""
    return sorted(range(count), key=lambda index: -(index & -index or count))


class Graph:
    """`review` is the review's answer. With nothing hidden, a chance is the share of moves that keep the win."""

    def __init__(self, analysis: Analysis, review: Answer) -> None:
        self._analysis = analysis
        self._review = review
        self._session = session = analysis.session
        self.is_open = not session.positions[0].unseen()
        self._chances: list[float | None] = [None] * (session.cursor + 1)
        # By position: the chance after the move that was made, before any card that it turned was seen.
        self._after_move: dict[int, float] = {}
        self._marks: dict[int, Answer] = {}
        if losing := review["losing_move"]:
            self._mark_losing_move(losing - 1)

    def fill(self, seconds: float, learned: Callable[[], None]) -> Generator[int, None, None]:
        clock = self._analysis.clock
        deadline, told = clock() + seconds, clock()
        losing = [self._review["losing_move"] - 1] if self._review["losing_move"] else []
        for index in losing + [each for each in _coarse_first(len(self._chances)) if each not in losing]:
            yield from self._measure(index)
            yield 0
            if clock() > deadline:
                break
            if clock() - told > TELL_EVERY_SECONDS:
                learned()
                told = clock()

    def _measure(self, index: int) -> Generator[int, None, None]:
        position, verdict = self._session.positions[index], self._review["verdicts"][index]
        if position.won or (verdict == UNWINNABLE and (not position.unseen() or position.dead_end)):
            self._chances[index] = float(position.won)
        elif self.is_open:
            self._chances[index] = yield from self._share_that_wins(index)
        elif position.unseen():
            yield from self._weigh(index)
        elif verdict == WINNABLE:
            self._chances[index] = 1.0

    def _share_that_wins(self, index: int) -> Generator[int, None, float | None]:
        """Among the moves that the solver can decide at a glance."""
        session, known = self._session, self._review["verdicts"]
        position, made = session.positions[index], session.moves[index : index + 1]
        verdicts = []
        for move in position.legal():
            is_known = [move] == made and known[index + 1] != UNKNOWN
            verdicts.append(known[index + 1] if is_known else (yield from quick_search(position.after(move))).verdict)
        wins = max(verdicts.count(WINNABLE), known[index] == WINNABLE)
        return wins / (wins + verdicts.count(UNWINNABLE)) if wins else None

    def _weigh(self, index: int) -> Generator[int, None, None]:
        session, game = self._session, self._session.game
        position, move = session.positions[index], "".join(session.moves[index : index + 1])
        view = View(position)
        advice = yield from advise(game, view, move, is_quick=True)
        own = self._chances[index] = advice.chance
        if not move or not advice.moves:
            return
        if move != advice.moves[0]:
            own = yield from chance_after(game, view, advice, move)
        self._after_move[index] = own
        graded, is_losing = grade(advice.chance, own), index + 1 == self._review["losing_move"]
        if not (graded or is_losing):
            return
        good = []
        for other in advice.chances:
            if other != move and (yield from chance_after(game, view, advice, other)) >= advice.chance - AS_GOOD:
                good.append(other)
        found = {"cost": advice.chance - own, "better": advice.moves, "good": good, "grade": graded}
        if is_losing:
            self._mark_losing_move(index, found)
        else:
            self._marks[index] = found

    def _mark_losing_move(self, index: int, found: Answer | None = None) -> None:
        """The review has weighed this move at more length, and its word stands."""
        if not self._session.positions[index].unseen():
            self._marks[index] = {"cost": 1.0, "grade": BLUNDER}
        elif self._review["blame"] == MISTAKE:
            is_agreed = found and found["grade"] in (MISTAKE, BLUNDER)
            self._marks[index] = found if found and is_agreed else {"cost": MUCH, "grade": MISTAKE}
        elif found and found["grade"] == SLIP:
            self._marks[index] = found

    def _luck(self) -> list[Answer]:
        """The turned cards that changed the chance, by the move that turned them."""
        positions, found = self._session.positions, []
        for index, own in sorted(self._after_move.items()):
            following = self._chances[index + 1]
            is_turned = len(positions[index + 1].unseen()) < len(positions[index].unseen())
            if is_turned and following is not None and abs(following - own) >= LEAST_LUCK:
                found.append({"move": index + 1, "change": round(following - own, 3)})
        return found

    def answer(self) -> Answer:
        """A chance is None where it has not been measured."""
        marks = [
            mark | {"move": index + 1, "cost": round(mark["cost"], 3)} for index, mark in sorted(self._marks.items())
        ]
        return {
            "chances": [None if chance is None else round(chance, 3) for chance in self._chances],
            "marks": marks,
            "luck": self._luck(),
            "accuracy": accuracy([mark["cost"] for mark in marks]),
            "is_open": self.is_open,
        }
