"""Planning as far as the next card to turn up. Until then nothing is left to chance.

Following these plans cannot go round in circles. A plan brings no card down from a foundation, so
none of its moves can be undone by the next. Only when there is no such plan is another allowed,
and then it is a shortest one, so the next is shorter still.
"""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Generator, Iterator
from copy import copy

from ....rules import Building
from ..bits import ALL, BIT
from ..moves import ANCHORED, COLUMN_UP, STOCK, Model, Move, State
from .judge import judge_of

# States judged for one plan.
MOST_JUDGED = 60
# No plan is much better than one with this chance.
ALL_BUT_WON = 0.998
# States visited in looking for any plan at all.
MOST_VISITED = 50_000
# Work is counted in states visited. Judging one is as much work as visiting this many.
JUDGING = 20
PAUSE_EVERY = 1000


class Blind(Model):
    """A model in which face-down cards stay unknown: uncovering one shows nothing."""

    def __init__(self, position: Building) -> None:
        super().__init__(position, position.rules.draw, cards_come_down=False)
        self.beneath = dict.fromkeys(self.beneath, 0)
        # The face-down cards under each column's deepest face-up one.
        self.depths = {BIT[column[count]]: count for column, count in zip(position.columns, position.hidden) if column}
        self.all_face_up = not any(position.hidden)
        self.judge = judge_of(position.rules.draw)

    def with_turned_up(self, card: int, state: State, turning: int) -> Blind:
        """The model that starts where a plan has ended, if the card that it uncovered is this one."""
        key, visible, anchored, up, stock, _ = state
        other = copy(self)
        other.start = (key, visible | card, anchored, up, stock, None)
        other.depths = {each: depth for each, depth in self.depths.items() if each & anchored} | {card: turning - 1}
        other.bases = sum(each for each, depth in other.depths.items() if not depth)
        other.all_face_up = not any(other.depths.values())
        other.may_come_down = 0
        return other


class Plan:
    """Moves from the start: the `first`, and the `state` that all of them lead to.

    `turning` counts the face-down cards of the column that the last has uncovered, if it has.
    """

    __slots__ = ("chance", "first", "is_complete", "length", "state", "turning")

    def __init__(self, first: Move, state: State, length: int, turning: int, is_complete: bool) -> None:
        self.first = first
        self.state = state
        self.length = length
        self.turning = turning
        self.is_complete = is_complete
        self.chance = 0.0


class Planner:
    """With every card face up, a plan is complete once the stock is empty: such a game cannot be lost."""

    def __init__(self, model: Blind, most_judged: int = MOST_JUDGED, most_visited: int = MOST_VISITED) -> None:
        self.model = model
        self._most_judged = most_judged
        self._most_visited = most_visited
        self.judged: list[Plan] = []
        self.work = self._paused = 0
        self._seen: set[object] = set()

    def extended(self, plan: Plan | None, move: Move) -> Plan:
        model = self.model
        state = plan.state if plan else model.start
        _, kind, card = move
        turning = model.depths[card] if kind <= COLUMN_UP and card & state[ANCHORED] else 0
        after = model.play(state, move)
        first, length = (plan.first, plan.length + 1) if plan else (move, 1)
        return Plan(first, after, length, turning, bool(turning) or (model.all_face_up and not after[STOCK].cards))

    def judge(self, plan: Plan) -> Plan:
        model = self.model
        if model.all_face_up:
            plan.chance = 1 / (1 + len(plan.state[STOCK].bits))
        else:
            plan.chance = model.judge.chance(plan.state, model.depths, plan.turning)
            self.work += JUDGING
        self.judged.append(plan)
        return plan

    def best(self) -> Generator[int, None, Plan | None]:
        """None if no plan can be completed."""
        yield from self._best_first()
        if not self.complete():
            yield from self._shortest(cards_come_down=False)
        if not self.complete():
            yield from self._shortest(cards_come_down=True)
        return max(self.complete(), key=lambda plan: plan.chance, default=None)

    def complete(self) -> list[Plan]:
        return [plan for plan in self.judged if plan.is_complete]

    def _following(self, plan: Plan | None) -> Iterator[Plan]:
        for move in self.model.moves(plan.state if plan else self.model.start):
            longer = self.extended(plan, move)
            # The state's own key counts each column's cards, and a card that is only imagined has no true column.
            _, _, anchored, up, stock, prepared = longer.state
            self.work += 1
            if (key := (anchored, up, stock.key, prepared)) not in self._seen:
                self._seen.add(key)
                yield longer

    def _pause(self) -> Iterator[int]:
        if self.work >= self._paused + PAUSE_EVERY:
            self._paused = self.work
            yield self.work

    def _best_first(self) -> Iterator[int]:
        waiting: list[tuple[float, int, Plan | None]] = [(0, 0, None)]
        most = self._most_judged
        while waiting and len(self.judged) < most:
            _, _, plan = heapq.heappop(waiting)
            for longer in map(self.judge, self._following(plan)):
                if not longer.is_complete:
                    heapq.heappush(waiting, (-longer.chance, len(self.judged), longer))
                elif longer.chance > ALL_BUT_WON:
                    most = 0
            yield from self._pause()

    def _shortest(self, cards_come_down: bool) -> Iterator[int]:
        """Judges the complete plans that have the fewest moves."""
        self.model.may_come_down = ALL if cards_come_down else 0
        self._seen.clear()
        waiting: deque[Plan | None] = deque([None])
        fewest = MOST_VISITED
        while waiting and len(self._seen) < self._most_visited:
            plan = waiting.popleft()
            if plan and plan.length >= fewest:
                break
            for longer in self._following(plan):
                if longer.is_complete:
                    fewest = self.judge(longer).length
                else:
                    waiting.append(longer)
            yield from self._pause()
