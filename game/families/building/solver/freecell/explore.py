"""Best-first search through every position that can be reached."""

from __future__ import annotations

from heapq import heappop, heappush

from .....cards.faces import FACES
from ...games import FREECELL
from ...rules import Building
from .foundations import Foundations
from .line import EMPTY_COLUMN, Step
from .stacks import ANY_CARD, BIT, CELL, CELL_KEY, FOUNDATION, NO_CARD, NUMBER, Stack

# What cards in cells add to the estimate, by their number, and what each move made so far does.
IN_CELLS = (0, 10, 22, 35, 50, 65, 80, 95, 110)
EACH_MOVE = 2
# A dive that meets this many positions has most likely made an early mistake. What it left is shelved, and the
# next starts from the shelf, where each move made so far counts this much more.
LONGEST_DIVE = 2000
EACH_SHELVED_MOVE = 4

# Where a card goes, besides onto another or, in an empty column, onto NO_CARD.
TO_CELL, TO_FOUNDATION = -2, -3
TARGETS = (*FACES, FOUNDATION, CELL, EMPTY_COLUMN)
# The place of a card that is in no column.
NOWHERE = -1


class Node:
    """A position, and the move from its `parent` that made it."""

    __slots__ = ("card", "cells", "columns", "depth", "foundations", "key", "parent", "target")

    def __init__(
        self,
        columns: list[Stack],
        cells: tuple[int, ...],
        foundations: Foundations,
        key: int,
        parent: Node | None,
        card: int,
        target: int,
        depth: int,
    ) -> None:
        self.columns = columns
        self.cells = cells
        self.foundations = foundations
        self.key = key
        self.parent = parent
        self.card = card
        self.target = target
        self.depth = depth

    def sent_up(self, card: int, source: int) -> Node:
        columns, cells = self.columns, self.cells
        if source == NOWHERE:
            cells, key = _without(cells, card), self.key - CELL_KEY[card]
        else:
            stack, columns = columns[source], columns.copy()
            columns[source], key = stack.below, self.key - stack.key + stack.below.key
        return Node(columns, cells, self.foundations.raised(card), key, self, card, TO_FOUNDATION, self.depth)

    def settled(self) -> Node:
        """After every safe move."""
        node = self
        while True:
            safe = node.foundations.safe
            for source, stack in enumerate(node.columns):
                if stack.top in safe:
                    node = node.sent_up(stack.top, source)
                    break
            else:
                if safe.isdisjoint(node.cells):
                    return node
                node = node.sent_up(min(safe.intersection(node.cells)), NOWHERE)

    def steps(self) -> list[Step]:
        steps, node = [], self
        while node.parent:
            steps.append(Step(FACES[node.card], TARGETS[node.target]))
            node = node.parent
        return steps[::-1]


def _without(cells: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = cells.index(card)
    return cells[:index] + cells[index + 1 :]


def _root(position: Building) -> Node:
    """Sorted, so that the order of columns and cells makes no difference to the answer."""
    table = Stack()
    columns = [table.holding(tuple(NUMBER[card] for card in column)) for column in sorted(position.columns)]
    cells = tuple(sorted(NUMBER[card] for card in position.cells if card))
    key = sum(stack.key for stack in columns) + sum(CELL_KEY[card] for card in cells)
    return Node(columns, cells, Foundations(position.heights, {}), key, None, NO_CARD, NO_CARD, 0)


def _children(node: Node, seen: set[int], room: int) -> list[Node]:
    """The positions one move away, less most of those `seen`. `room` is the number of cells."""
    columns, cells, foundations, key = node.columns, node.cells, node.foundations, node.key
    wanted, depth, has_cell = foundations.wanted, node.depth + 1, len(cells) < room
    placeable = 0
    for stack in columns:
        placeable |= stack.takes
    empty = [stack.top for stack in columns].count(NO_CARD) if placeable == ANY_CARD else 0
    longest, to_space = FREECELL.longest_runs(room - len(cells), empty)
    children = []
    for card in cells:
        if card in wanted:
            children.append(node.sent_up(card, NOWHERE))
        if placeable & BIT[card]:
            for place in _places(columns, BIT[card]):
                onto = columns[place]
                if (new := key - onto[card].into_cell) not in seen:
                    changed = columns.copy()
                    changed[place] = onto[card]
                    children.append(Node(changed, _without(cells, card), foundations, new, node, card, onto.top, depth))
    for source, stack in enumerate(columns):
        card = stack.top
        if card in wanted:
            children.append(node.sent_up(card, source))
        if has_cell and card != NO_CARD and (new := key + stack.into_cell) not in seen:
            changed = columns.copy()
            changed[source] = stack.below
            children.append(Node(changed, (*cells, card), foundations, new, node, card, TO_CELL, depth))
        if not placeable & stack.heads:
            continue
        for run, rest in stack.splits[:longest]:
            for place in _places(columns, BIT[run[0]]) if placeable & BIT[run[0]] else ():
                onto = columns[place]
                # Only the head of the run changes what it lies on.
                new = key + rest[run[0]].into_cell - onto[run[0]].into_cell
                if new not in seen and (onto.cards or len(run) <= to_space):
                    changed = columns.copy()
                    changed[source], changed[place] = rest, onto.holding(run)
                    children.append(Node(changed, cells, foundations, new, node, run[0], onto.top, depth))
    return children


def _places(columns: list[Stack], bit: int) -> list[int]:
    return [place for place, stack in enumerate(columns) if stack.takes & bit]


class Explorer:
    """`steps` wins, once it is set. If the search is `exhausted` before then, nothing wins."""

    def __init__(self, position: Building) -> None:
        start = _root(position).settled()
        self._room = len(position.cells)
        self.seen = {start.key}
        # By estimate, and among equals the newest first.
        self._waiting = [(0, 0, start)]
        self._shelf: list[tuple[int, int, Node]] = []
        self._dive_ends = LONGEST_DIVE
        self.steps: list[Step] | None = None

    @property
    def exhausted(self) -> bool:
        return not self._waiting and not self._shelf

    def _shelve(self) -> None:
        for estimate, age, node in self._waiting:
            heappush(self._shelf, (estimate + EACH_SHELVED_MOVE * node.depth, age, node))
        self._waiting = []
        self._dive_ends = len(self.seen) + LONGEST_DIVE

    def advance(self, count: int) -> None:
        """Goes on from this many positions."""
        if len(self.seen) > self._dive_ends:
            self._shelve()
        seen, waiting = self.seen, self._waiting
        while count and (queue := waiting or self._shelf):
            count -= 1
            _, _, node = heappop(queue)
            if not node.key:
                self.steps = node.steps()
                return
            for child in _children(node, seen, self._room):
                if child.key in seen:
                    continue
                seen.add(child.key)
                if (settled := child.settled()) is not child:
                    if settled.key in seen:
                        continue
                    seen.add(settled.key)
                work = sum(map(settled.foundations.__getitem__, settled.columns)) + IN_CELLS[len(settled.cells)]
                heappush(waiting, (work + EACH_MOVE * settled.depth, -len(seen), settled))
