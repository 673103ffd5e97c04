"""A search in layers, one removal deeper each.

All the ways to a state are equally long, so its earliest time is known before it is expanded, once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Generator

from ....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ..rules import Pyramid
from .board import LAST_PASS, PASS, PYRAMID, TALON, Board
from .line import line_for

FIRST_WIDTH = 12
WIDENING = 6
# States expanded between pauses, and states ranked.
EXPANDED_AT_ONCE = 700
RANKED_AT_ONCE = 10_000
# When a layer must be cut, a card left in the pyramid weighs as much as this many draws.
CARD_WEIGHT = 6
NEVER = LAST_PASS + PASS


class Layer:
    """The states after some number of removals: each one's earliest time, and the state that leads to it then."""

    def __init__(self) -> None:
        self.times: dict[int, int] = {}
        self.parents: dict[int, int] = {}
        self.wins: list[int] = []


class Beam:
    """`visited` counts the states expanded. Only those are remembered beyond their own layer."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # The shapes that count as wins, and whether what is left of two matching ranks allows one.
        self.goals = {0}
        self.is_hopeful = board.can_pair_off
        self.visited = 0
        self.was_exhaustive = False

    def sweep(self, width: int) -> Generator[int, None, list[int] | None]:
        """The pairs of a win, in order, or None. Only the best `width` states of each layer go on."""
        start = self.board.start
        if start & PYRAMID in self.goals:
            return []
        self.was_exhaustive = True
        layer = Layer()
        layer.times[start], layer.parents[start] = self.board.start_time, start
        history: list[dict[int, int]] = []
        while layer.times:
            states = list(layer.times)
            if len(states) > width:
                self.was_exhaustive = False
                states = (yield from self._best_first(states, layer))[:width]
            following = Layer()
            history.append({})
            for index in range(0, len(states), EXPANDED_AT_ONCE):
                some = states[index : index + EXPANDED_AT_ONCE]
                history[-1].update({state: layer.parents[state] for state in some})
                self._expand(some, layer, following)
                self.visited += len(some)
                yield self.visited
            layer = following
            if layer.wins:
                return self._pairs_to(min(layer.wins, key=layer.times.__getitem__), [*history[1:], layer.parents])
        return None

    def _best_first(self, states: list[int], layer: Layer) -> Generator[int, None, list[int]]:
        by_cost = defaultdict(list)
        for count, state in enumerate(states, 1):
            by_cost[_cost(state, layer.times[state])].append(state)
            if count % RANKED_AT_ONCE == 0:
                yield self.visited
        return [state for cost in sorted(by_cost) for state in by_cost[cost]]

    def _expand(self, states: list[int], layer: Layer, following: Layer) -> None:
        board, times, parents = self.board, following.times, following.parents
        is_hopeful, pyramid_pairs, talon_pairs = self.is_hopeful, board.pyramid_pairs, board.talon_pairs
        for state in states:
            now = layer.times[state]
            past_waste = now % PASS
            this_pass = now - past_waste
            for cards, gone, ranks, first in pyramid_pairs(state & PYRAMID) + talon_pairs(state & TALON):
                if state & cards != cards:
                    continue
                after, time = state ^ gone, now
                if first:
                    time = this_pass + (after & TALON & (1 << first) - 1).bit_length()
                    # A card under the waste's top one must wait for the next pass.
                    if first + 1 < past_waste:
                        time += PASS
                if time < times.get(after, NEVER) and is_hopeful(after & ranks):
                    times[after], parents[after] = time, state
                    if after & PYRAMID in self.goals:
                        following.wins.append(after)

    def _pairs_to(self, state: int, history: list[dict[int, int]]) -> list[int]:
        pairs = []
        for parents in reversed(history):
            pairs.append((parents[state] ^ state) & ~self.board.kings)
            state = parents[state]
        return pairs[::-1]


def _cost(state: int, time: int) -> int:
    talon = state & TALON
    draws = time // PASS * talon.bit_count() + (talon & (1 << time % PASS) - 1).bit_count()
    return CARD_WEIGHT * (state & PYRAMID).bit_count() + draws


def search(position: Pyramid) -> Search:
    """Ever wider beams, until one wins or one has had room for every state."""
    board = Board(position)
    if not board.has_enough_partners():
        return Solution(UNWINNABLE)
    beam, width = Beam(board), FIRST_WIDTH
    while True:
        pairs = yield from beam.sweep(width)
        if pairs is not None:
            return Solution(WINNABLE, line_for(position, [board.move(pair) for pair in pairs]))
        if beam.was_exhaustive:
            return Solution(UNWINNABLE)
        width *= WIDENING
