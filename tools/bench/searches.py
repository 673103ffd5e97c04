"""The solver's measurements. The same code runs on CPython and, in a browser's worker, on Pyodide."""

from __future__ import annotations

import json
import time

from game.rules.cards import RANK, shuffled
from game.rules.escalator import FULL, PYRAMID, free_places, neighbours
from game.rules.klondike import Klondike
from game.session import Session
from game.solver import search
from game.solver.budget import Solution, finish, within
from game.solver.klondike.tidy import steps_back


def plain_escalator(deck: tuple[str, ...], wrap: bool) -> int | None:
    """The baseline: the fewest draws, by visiting every (pyramid, draws, top rank) once."""
    ranks = [RANK[card] for card in deck]
    start = (FULL, 0, ranks[PYRAMID])
    seen, waiting, wins = {start}, [start], []
    while waiting:
        remaining, draws, top = waiting.pop()
        if not remaining:
            wins.append(draws)
            continue
        following = [
            (remaining ^ 1 << place, draws, ranks[place])
            for place in free_places(remaining)
            if neighbours(ranks[place], top, wrap)
        ]
        if PYRAMID + draws + 1 < len(deck):
            following.append((remaining, draws + 1, ranks[PYRAMID + draws + 1]))
        for state in following:
            if state not in seen:
                seen.add(state)
                waiting.append(state)
    return min(wins, default=None)


def _solved(game: str, deal: int, seconds: float) -> tuple[Solution, float]:
    position, started = Session(game, deal).position, time.perf_counter()
    solution = finish(within(search(position), seconds, time.perf_counter))
    return solution, time.perf_counter() - started


def escalator(game: str, first: int, last: int) -> dict[str, float]:
    ours = plain = 0.0
    for deal in range(first, last + 1):
        solution, seconds = _solved(game, deal, 10)
        deck, started = shuffled(deal), time.perf_counter()
        fewest = plain_escalator(deck, game.endswith("wrap"))
        ours, plain = ours + seconds, plain + time.perf_counter() - started
        if fewest != (solution.moves.count("d") if solution.moves else None):
            raise RuntimeError(f"{game} {deal}: the two searches disagree")
    return {"ours": ours / (last - first + 1), "plain": plain / (last - first + 1)}


def klondike(game: str, first: int, last: int, seconds: float = 1) -> list[tuple[str, int, float, int]]:
    results = []
    for deal in range(first, last + 1):
        solution, spent = _solved(game, deal, seconds)
        start = Session(game, deal).position
        assert isinstance(start, Klondike)
        results.append((solution.verdict, len(solution.moves), spent, steps_back(start, solution.moves)))
    return results


def measure(request: str) -> str:
    name, *arguments = json.loads(request)
    return json.dumps(escalator(*arguments) if name == "escalator" else klondike(*arguments))
