"""Dives through the easier game. Running out of states there proves a loss, and a win there is tried on the table."""

from __future__ import annotations

from random import Random

from ....stock import DRAW
from ...moves import FOUNDATION
from ...rules import Building
from ..klondike.bits import ALL
from .easier import KEY, UP, Easier, Move, State
from .line import DRAWS, Step

LONGEST_DIVE = 600
# How many places in the order a move may be put back by chance.
NOISE = 3.0
# Tables looked at to make way for one move.
MOST_SHIFTED = 40
# This bounds memory.
MOST_SEEN = 300_000


def _shifts(position: Building) -> list[tuple[Step, Building]]:
    """The moves between columns that the easier game takes for none."""
    found = []
    for source, cards, target in position.options():
        if source >= 0 and target >= 0:
            rest = position.columns[source][: -len(cards)]
            if rest:
                is_loose = rest[-1] in position.ranking.parents[cards[0]] and len(rest) > position.hidden[source]
            else:
                is_loose = not position.reserve and bool(position.columns[target])
            if is_loose:
                found.append(((cards[0], target), position.moved(source, cards, target)))
    return found


def _made(position: Building, card: str, goes_up: bool) -> tuple[list[Step], Building] | None:
    """The steps that make a move of the easier game, after the fewest shifts, and where they lead."""
    draws = position.reach().clicks[position.talon.index(card)] if card in position.talon else 0
    for _ in range(draws):
        position = position.after(DRAW)
    waiting, met = [([DRAWS] * draws, position)], {position.columns}
    for steps, table in waiting:
        ways = [way for way in table.options() if way[1][0] == card and (way[2] == FOUNDATION) == goes_up]
        if ways:
            source, cards, target = ways[0]
            return [*steps, (card, target)], table.moved(source, cards, target)
        for step, shifted in _shifts(table) if len(waiting) < MOST_SHIFTED else ():
            if shifted.columns not in met:
                met.add(shifted.columns)
                waiting.append(([*steps, step], shifted))
    return None


class Diver:
    """Call `dive` until there are `steps` that win, or the game `is_lost`, or the search `is_over` with neither.

    When a dive is cut short, the states on its path leave `seen`, so every state there has had all its moves tried.
    """

    def __init__(self, position: Building) -> None:
        self._position, self._game = position, Easier(position)
        # Seeded, so that a position gets the same answer after the same work on every machine.
        self._dice = Random(1).random
        self.seen: set[int] = set()
        self.steps: list[Step] | None = None
        self.is_over = self.is_lost = self._was_won = False
        self.work = 0

    def _ordered(self, state: State) -> list[Move]:
        moves, dice = self._game.moves(state), self._dice
        return sorted(moves, key=lambda move: -move[0] - NOISE * dice()) if moves[1:] else moves

    def _playable(self, plan: list[Move]) -> int:
        """How many of a winning plan's moves can really be made."""
        position, steps, self._was_won = self._position, list[Step](), True
        for count, (_, card, goes_up) in enumerate(plan):
            self.work += 8
            if not (made := _made(position, self._game.cards[card], goes_up)):
                return count
            steps, position = steps + made[0], made[1]
        self.steps = steps
        return len(plan)

    def dive(self) -> None:
        game, seen, end = self._game, self.seen, self.work + LONGEST_DIVE
        # Each state with the moves that are still to try there, and the move that led to it.
        path: list[tuple[State, list[Move], Move]] = [
            (self._game.start, self._ordered(self._game.start), (0, 0, False))
        ]
        while path and self.work < end and self.steps is None:
            state, moves, _ = path[-1]
            if not moves:
                path.pop()
                continue
            move = moves.pop()
            state = game.after(state, move[1], move[2])
            if state[KEY] not in seen and seen.isdisjoint(game.better_keys(state)):
                seen.add(state[KEY])
                self.work += 1
                if game.has_buried_card(state):
                    continue
                path.append((state, self._ordered(state), move))
                if state[UP] == ALL:
                    playable = self._playable([made for _, _, made in path[1:]])
                    seen.difference_update(reached[KEY] for reached, _, _ in path[playable + 1 :])
                    del path[playable + 1 :]
        seen.difference_update(reached[KEY] for reached, _, _ in path)
        self.is_over, self.is_lost = not path or len(seen) > MOST_SEEN, not (path or self._was_won)
        if self.is_over:
            seen.clear()
