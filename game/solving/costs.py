"""What each move of a game cost. Grades, blame, the graph and a second try all come from here."""

from __future__ import annotations

from collections.abc import Generator

from ..cards.position import Position, View
from ..search.budget import UNWINNABLE, WINNABLE
from ..search.fair import Advice
from .analysis import Analysis
from .fair_advice import advise, compare, costs_little, drawn_round, has_planner, outcomes, plain_moves

SLIP, MISTAKE, BLUNDER = "slip", "mistake", "blunder"
# Shares of the chance of winning. A cost under the least is within the estimator's error, and counts as none.
LEAST_COST, SLIP_COST, MISTAKE_COST, BLUNDER_COST = 0.03, 0.05, 0.10, 0.20
DIGITS = 3
CERTAIN = {WINNABLE: 1.0, UNWINNABLE: 0.0}

Estimating = Generator[int, None, float]


def grade(chance: float, cost: float) -> str:
    if cost >= BLUNDER_COST:
        return BLUNDER
    if cost >= MISTAKE_COST or (cost >= LEAST_COST and 2 * cost >= chance):
        return MISTAKE
    return SLIP if cost >= SLIP_COST else ""


def can_go_back(before: Position, after: Position, draw: str) -> bool:
    """By one move, or by drawing round a stock that has all been seen."""
    met = [after.after(move) for move in after.legal()] + list(drawn_round(after, draw))
    return before.key() in [each.key() for each in met]


class Costs:
    """`chances` has one for each position and `costs` one for each move, or None where it is not measured.

    Between two turned cards, moves are judged from the last to the first. A position's chance is the next one's plus
    the cost of the move, so the two cannot disagree, and a move is not charged for a dip that later play makes good.
    `verdicts` has one for each position, and "" for any that the solver is to be asked about.
    """

    def __init__(self, analysis: Analysis, verdicts: list[str]) -> None:
        self._analysis = analysis
        self._positions = analysis.session.positions[: len(verdicts)]
        self._moves = analysis.session.moves
        self._verdicts = list(verdicts)
        self._hidden = [len(position.unseen()) for position in self._positions]
        self.judged: set[int] = set()
        self.chances: list[float | None] = [None] * len(verdicts)
        self.costs: list[float | None] = [None] * len(self._moves)
        # By position, the hint that a costly move passed up. With no card hidden, any winning line is that.
        self.better: dict[int, list[str]] = {}

    def turns_card(self, index: int) -> bool:
        return self._hidden[index + 1] < self._hidden[index]

    def grade(self, index: int) -> str:
        return grade(self.chances[index] or 0, self.costs[index] or 0)

    def _end_of_stretch(self, index: int) -> int:
        """The first position from here on whose move turns a card, or else the last of all."""
        while index < len(self._moves) and not self.turns_card(index):
            index += 1
        return index

    def stretches(self) -> list[range]:
        """The positions from one turned card to the next."""
        firsts = [0] + [index + 1 for index in range(len(self._moves)) if self.turns_card(index)]
        return [range(first, end) for first, end in zip(firsts, firsts[1:] + [len(self._positions)])]

    def leading_to(self, index: int) -> list[int]:
        """The positions that must be judged for this one to be, in order."""
        return [each for each in range(self._end_of_stretch(index), index - 1, -1) if each not in self.judged]

    def judge(self, index: int) -> Generator[int, None, None]:
        """Measures a position and the move made there."""
        for each in self.leading_to(index):
            key, judged = self._key(each), self._analysis.memory.judged
            if key in judged:
                self.chances[each], self.costs[each], self.better[each] = judged[key]
            else:
                yield from self._measure(each)
                if key and self._hidden[each]:
                    judged[key] = self.chances[each], self.costs[each], self.better.get(each, [])
            self.judged.add(each)

    def is_remembered(self, index: int) -> bool:
        return self._key(index) in self._analysis.memory.judged

    def _key(self, index: int) -> object:
        """None until a card has turned up, since later moves count until then."""
        session, last = self._analysis.session, self._end_of_stretch(index)
        if last == len(self._moves):
            return None
        return session.game.id, session.stored, ".".join(self._moves[: last + 1]), index

    def _measure(self, index: int) -> Generator[int, None, None]:
        if not self._hidden[index]:
            yield from self._by_verdicts(index)
            return
        if not (yield from self._is_beyond_play_outs(index)):
            if index < len(self._moves):
                yield from self._by_advice(index)
            else:
                self.chances[index] = yield from self.estimate(self._positions[index])
        # A hint is free, whether or not the chances around it could be measured.
        if self.costs[index : index + 1] == [None] and (yield from self._is_excused(index)):
            self.costs[index] = 0.0

    def estimate(self, position: Position) -> Estimating:
        """The chance of winning by what can be seen."""
        return round((yield from self._analysis.advice(position, is_quick=True)).chance, DIGITS)

    def _verdict(self, index: int) -> Generator[int, None, str]:
        if not self._verdicts[index]:
            self._verdicts[index] = (yield from self._analysis.solve(self._positions[index])).verdict
        return self._verdicts[index]

    def _is_beyond_play_outs(self, index: int) -> Generator[int, None, bool]:
        """Play-outs that never win have measured nothing, in a position that the solver can win."""
        position = self._positions[index]
        if has_planner(position) or (yield from self.estimate(position)):
            return False
        return (yield from self._verdict(index)) == WINNABLE

    def _by_verdicts(self, index: int) -> Generator[int, None, None]:
        chance = self.chances[index] = CERTAIN.get((yield from self._verdict(index)))
        if index < len(self._moves) and chance is not None and (after := self.chances[index + 1]) is not None:
            self.costs[index] = chance - after

    def _by_advice(self, index: int) -> Generator[int, None, None]:
        position, following = self._positions[index : index + 2]
        after = None if self.turns_card(index) else self.chances[index + 1]
        if after is not None and (after > 1 - LEAST_COST or can_go_back(position, following, self._analysis.game.draw)):
            self.chances[index], self.costs[index] = after, 0.0
            return
        advice = yield from self._analysis.advice(position, is_quick=True)
        chance = round(advice.chance, DIGITS)
        if after is None and not self.turns_card(index):
            self.chances[index] = chance
            return
        cost = chance - (after or 0) if advice.moves[:1] not in ([], [self._moves[index]]) else 0
        if cost >= LEAST_COST:
            cost = round(min(cost, chance - (yield from self._chance_after(index, advice))), DIGITS)
        if cost >= LEAST_COST and self._hidden[index + 1] and (yield from self._is_beyond_play_outs(index + 1)):
            self.chances[index] = chance
            return
        if cost < LEAST_COST or (yield from self._is_excused(index)):
            cost = 0.0
        else:
            self.better[index] = (yield from self._analysis.advice(position)).moves
        self.chances[index], self.costs[index] = chance if after is None else round(after + cost, DIGITS), cost

    def _chance_after(self, index: int, advice: Advice) -> Estimating:
        """Before any card that the move turns is seen. `advice` is that of the position before."""
        game, position, move = self._analysis.game, self._positions[index], self._moves[index]
        if self.turns_card(index):
            chance = advice.chances.get(move, 0)
        else:
            chance = yield from self.estimate(self._positions[index + 1])
        if advice.chance - chance < LEAST_COST:
            return chance
        if not has_planner(position):
            # Play-outs are noisy, so a gap counts only as far as it shows when both moves get the same shuffles.
            if advice.chance - advice.chances.get(move, 0) < LEAST_COST:
                return advice.chance
            best, own = yield from compare(game, View(position), advice, move)
            return max(advice.chance - (best - own), 0 if self.turns_card(index) else chance)
        # The planner's figure for a draw is already a mean, over orders of the stock.
        if self.turns_card(index) and move != game.draw:
            return max(chance, (yield from self._mean_after(View(position), move)))
        return chance

    def _mean_after(self, view: View, move: str) -> Estimating:
        """Over the cards that the move may turn."""
        following, total = outcomes(view, move), 0.0
        for sample, after in enumerate(following):
            total += (yield from advise(self._analysis.game, View(after), True, sample)).chance
        return total / len(following)

    def _is_excused(self, index: int) -> Generator[int, None, bool]:
        """Whether a hint could have given the move, there or as part of a step that began earlier.

        A hint is the fair advice, or a plain or nearer move that costs little. Where the advice is not seen to keep the
        win, it is some other move that does.
        """
        analysis = self._analysis
        for start in range(index, -1, -1):
            position, made = self._positions[start], self._moves[start : index + 1]
            if analysis.game.step(position, made) != made:
                break
            advice = yield from analysis.advice(position)
            advised, view = advice.moves, View(position)
            if advised[: len(made)] == made:
                return True
            if advised and (yield from self._verdict(index + 1)) == WINNABLE:
                move = analysis.game.step(position, self._moves[start : self._end_of_stretch(index) + 1])[-1]
                is_plain = start == index and move in plain_moves(analysis.game, view, advice)
                was_seen = self._hidden[start] == self._hidden[index]
                saves_draws = was_seen and advised[0] == analysis.game.draw != move and has_planner(position)
                if (is_plain or saves_draws) and (yield from costs_little(analysis.game, view, advice, move)):
                    return True
                rest = yield from analysis.confirm(position, advised)
                if rest.verdict != WINNABLE:
                    return True
                goes_back = analysis.goes_back(start, advised + rest.moves)
                if goes_back and (yield from analysis.natural_line(start)).moves[: len(made)] == made:
                    return True
        return False
