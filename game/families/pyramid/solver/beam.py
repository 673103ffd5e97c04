"""A search in layers, one removal deeper each.

All the ways to a state are equally long, so its earliest time is known before it is expanded, once.
"""

from __future__ import annotations

from collections.abc import Generator

from .board import LAST_PASS, PASS, PYRAMID, TALON, Board

PAUSE_EVERY = 1500
# When a layer must be cut, a card left in the pyramid weighs as much as this many draws.
CARD_WEIGHT = 6


class Beam:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.visited = 0
        self.was_exhaustive = False

    def sweep(self, width: int) -> Generator[int, None, list[int] | None]:
        """The pairs of a win, in order, or None. Only the best `width` states of each layer go on."""
        board = self.board
        self.was_exhaustive = True
        times = {board.start: board.start_time}
        parents: dict[int, int] = {}
        while times:
            layer = list(times)
            if won := [state for state in layer if not state & PYRAMID]:
                return self._pairs_to(min(won, key=times.__getitem__), parents)
            if len(layer) > width:
                self.was_exhaustive = False
                layer.sort(key=lambda state: _cost(state, times[state]))
                del layer[width:]
            following: dict[int, int] = {}
            for start in range(0, len(layer), PAUSE_EVERY):
                self._expand(layer[start : start + PAUSE_EVERY], times, following, parents)
                yield self.visited
            times = following
        return None

    def _expand(
        self, states: list[int], times: dict[int, int], following: dict[int, int], parents: dict[int, int]
    ) -> None:
        board = self.board
        can_pair_off, pyramid_pairs, talon_pairs = board.can_pair_off, board.pyramid_pairs, board.talon_pairs
        self.visited += len(states)
        for state in states:
            now = times[state]
            past_waste = now % PASS
            this_pass = now - past_waste
            for (cards, ranks, first), gone in pyramid_pairs(state & PYRAMID) + talon_pairs(state & TALON):
                if state & cards != cards:
                    continue
                after, time = state ^ gone, now
                if first:
                    time = this_pass + (after & TALON & (1 << first) - 1).bit_length()
                    if first + 1 < past_waste:
                        if this_pass == LAST_PASS:
                            continue
                        time += PASS
                if time < following.get(after, 999) and can_pair_off(after & ranks):
                    following[after] = time
                    parents[after] = state

    def _pairs_to(self, state: int, parents: dict[int, int]) -> list[int]:
        pairs = []
        while state in parents:
            pairs.append((parents[state] ^ state) & ~self.board.of_rank[13])
            state = parents[state]
        return pairs[::-1]


def _cost(state: int, time: int) -> int:
    talon = state & TALON
    draws = time // PASS * talon.bit_count() + (talon & (1 << time % PASS) - 1).bit_count()
    return CARD_WEIGHT * (state & PYRAMID).bit_count() + draws
