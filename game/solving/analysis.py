"""Searches of one game's positions, as work that can be paused."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce

from ..cards.position import Position, View
from ..families.session import Session
from ..families.stock import leading_draws
from ..search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, Search, Solution, within, within_states
from ..search.fair import Advice, Advising
from .fair_advice import advise, has_planner
from .searches import search

# For checking that a move keeps the win, or loses it.
QUICK_STATES = 2500
# The work in which the fair move must be seen to keep the win.
CONFIRMING_STATES = 10_000
MOST_GOOD_MOVES = 2
MOST_REMEMBERED = 5000


def after_all(position: Position, moves: list[str]) -> Position:
    return reduce(Position.play, moves, position)


def quick_search(position: Position) -> Search:
    return within_states(search(position), QUICK_STATES)


def _as_known(position: Position) -> tuple[object, int]:
    return position.key(), len(position.unseen())


def _without_loops(position: Position, line: list[str]) -> list[str]:
    keys = [position.key()]
    kept: list[str] = []
    for move in line:
        position = position.after(move)
        if (key := position.key()) in keys:
            del kept[keys.index(key) :], keys[keys.index(key) + 1 :]
        else:
            keys.append(key)
            kept.append(move)
    return kept


class Memory:
    """What one analysis hands to the next: a review, its graph and its second tries ask about the same positions."""

    def __init__(self) -> None:
        self.advised: dict[object, Advice] = {}
        # By a game's moves up to a turned card, and a position among them: its chance, and its move's cost and better.
        self.judged: dict[object, tuple[float | None, float | None, list[str]]] = {}
        # The last that was shortened. A player who steps along it needs no other.
        self.short_line: list[str] = []

    def make_room(self) -> None:
        if len(self.advised) + len(self.judged) >= MOST_REMEMBERED:
            self.advised.clear()
            self.judged.clear()


class Analysis:
    """With no `seconds`, each search is bounded by work alone, so every machine gets the same answer."""

    def __init__(
        self, session: Session, seconds: float, clock: Callable[[], float], memory: Memory | None = None
    ) -> None:
        self.memory = memory or Memory()
        self.memory.make_room()
        self.session = session
        self.game = session.game
        self.seconds = seconds
        self.clock = clock

    def solve(self, position: Position, share: float = 1) -> Search:
        yield from position.look_for_dead_end()
        if position.dead_end:
            return Solution(UNWINNABLE)
        return (yield from within(search(position), self.seconds * share, self.clock, PROOF_STATES))

    def advice(self, position: Position, is_quick: bool = False) -> Advising:
        view, advised = View(position), self.memory.advised
        key = self.game.id, view.position.key(), view.unseen, is_quick and has_planner(position)
        if key not in advised:
            advised[key] = yield from advise(self.game, view, is_quick)
        return advised[key]

    def confirm(self, position: Position, advised: list[str]) -> Search:
        return within_states(search(after_all(position, advised)), CONFIRMING_STATES)

    def natural_line(self, cursor: int, known: list[str] | None = None) -> Search:
        """Among winning lines from the game's position at `cursor`, one that starts as a good player would."""
        position = self.session.positions[cursor]
        solution = Solution(WINNABLE, known) if known else (yield from self.solve(position))
        if solution.verdict == UNWINNABLE:
            return solution
        draw, counts_draws = self.game.draw, self.game.fewest_draws
        for opening in self._better_openings(position, solution.moves):
            rest = yield from (self.solve if counts_draws else quick_search)(after_all(position, opening))
            line = _without_loops(position, opening + rest.moves)
            is_longer = counts_draws and line.count(draw) > solution.moves.count(draw)
            if rest.verdict == WINNABLE and not is_longer and not self.goes_back(cursor, line):
                return Solution(WINNABLE, line)
        return Solution(solution.verdict, _without_loops(position, solution.moves))

    def _better_openings(self, position: Position, line: list[str]) -> Iterator[list[str]]:
        """A good move that the line puts off or, where draws are counted, a card that its draws pass up."""
        good = self.game.good_moves(View(position))
        if not (line and line[0] in good):
            yield from ([move] for move in good[:MOST_GOOD_MOVES])
        for draws in range(leading_draws(line) if self.game.fewest_draws else 0):
            yield from (line[:draws] + [move] for move in position.legal() if move != self.game.draw)
            position = position.after(self.game.draw)

    def goes_back(self, cursor: int, line: list[str]) -> bool:
        """Whether a line from `cursor` meets a table that the game or the line has met, with no more cards seen."""
        met, position = set(map(_as_known, self.session.positions[:cursor])), self.session.positions[cursor]
        for move in line:
            met.add(_as_known(position))
            position = position.after(move)
            if _as_known(position) in met:
                return True
        return False
