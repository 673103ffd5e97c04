"""How much a search may spend, and what it answers."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypeVar

from ..cards.position import UNKNOWN as UNKNOWN
from ..cards.position import UNWINNABLE as UNWINNABLE
from ..cards.position import WINNABLE as WINNABLE

Answer = TypeVar("Answer")

# Positions remembered by all the searches for one answer. This is what bounds memory.
MOST_STATES = 1_000_000
# Every deal in the table is proved within this many, and a hint may always visit as many, however
# slow the device. That is why hints win every such deal.
PROOF_STATES = 30_000


class Solution:
    """A verdict, with the rest of a winning line when it is `winnable`."""

    def __init__(self, verdict: str, moves: list[str] | None = None) -> None:
        self.verdict = verdict
        self.moves = moves or []

    def __repr__(self) -> str:
        return f"Solution({self.verdict!r}, {self.moves!r})"


class BudgetSpentError(Exception):
    """Raised inside a search, at its yield. One that already has an answer catches it and returns that."""


# A search yields, every few thousand positions, how many it has visited so far. Its caller may
# then stop it, or attend to other things.
Search = Generator[int, None, Solution]


def within(search: Search, seconds: float, clock: Callable[[], float], least_states: int = 0) -> Search:
    """Give up on `search` at the memory bound, or once both `seconds` and `least_states` are spent."""
    deadline = clock() + seconds
    try:
        while True:
            states = next(search)
            if states >= MOST_STATES or (states >= least_states and clock() >= deadline):
                search.throw(BudgetSpentError)
            yield states
    except StopIteration as finished:
        solution: Solution = finished.value
        return solution
    except BudgetSpentError:
        return Solution(UNKNOWN)


def within_states(search: Search, states: int) -> Search:
    """A bound on work and not on time, so that every machine gets the same answer."""
    return within(search, 0, lambda: 0, states)


def drain(work: Generator[float, None, Answer]) -> Answer:
    while True:
        try:
            next(work)
        except StopIteration as finished:
            answer: Answer = finished.value
            return answer
