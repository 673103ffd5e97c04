"""The solver's measurements. The same code runs on CPython and, in a browser's worker, on Pyodide."""

from __future__ import annotations

import json
import time
from math import inf

from game.cards.faces import RANK
from game.families.building.dead_ends import is_klondike
from game.families.building.rules import Building
from game.families.building.solver.klondike.tidy import steps_back
from game.families.escalator.rules import Escalator, neighbours
from game.families.session import Session
from game.search.budget import Solution, drain, within
from game.solving.searches import search


def plain_escalator(position: Escalator) -> int | None:
    """The baseline: the fewest draws, by visiting every (table, draws, top rank) once."""
    shape, wrap, ranks = position.variant.shape, position.wrap, [RANK[card] for card in position.deck]
    start = (shape.full, 0, ranks[shape.size])
    seen, waiting, wins = {start}, [start], []
    while waiting:
        remaining, draws, top = waiting.pop()
        if not remaining:
            wins.append(draws)
            continue
        following = [
            (remaining ^ 1 << place, draws, ranks[place])
            for place in shape.free_places(remaining)
            if neighbours(ranks[place], top, wrap)
        ]
        if shape.size + draws + 1 < len(ranks):
            following.append((remaining, draws + 1, ranks[shape.size + draws + 1]))
        for state in following:
            if state not in seen:
                seen.add(state)
                waiting.append(state)
    return min(wins, default=None)


def _solved(game: str, deal: int, seconds: float) -> tuple[Solution, float]:
    position, started = Session(game, deal).position, time.perf_counter()
    solution = drain(within(search(position), seconds, time.perf_counter))
    return solution, time.perf_counter() - started


def escalator(game: str, first: int, last: int) -> dict[str, float]:
    ours = plain = 0.0
    for deal in range(first, last + 1):
        solution, seconds = _solved(game, deal, 10)
        position, started = Session(game, deal).position, time.perf_counter()
        assert isinstance(position, Escalator)
        fewest = plain_escalator(position)
        ours, plain = ours + seconds, plain + time.perf_counter() - started
        if fewest != (solution.moves.count("d") if solution.moves else None):
            raise RuntimeError(f"{game} {deal}: the two searches disagree")
    return {"ours": ours / (last - first + 1), "plain": plain / (last - first + 1)}


def deals(
    game: str, first: int, last: int, seconds: float, in_all: float = inf
) -> list[tuple[str, int, float, int | None]]:
    """Each deal's verdict, length of line, time and steps back, until `in_all` seconds are spent."""
    results = []
    for deal in range(first, last + 1):
        solution, spent = _solved(game, deal, seconds)
        start = Session(game, deal).position
        back = steps_back(start, solution.moves) if isinstance(start, Building) and is_klondike(start.rules) else None
        results.append((solution.verdict, len(solution.moves), spent, back))
        in_all -= spent
        if in_all <= 0:
            break
    return results


def measure(request: str) -> str:
    name, *arguments = json.loads(request)
    return json.dumps(escalator(*arguments) if name == "escalator" else deals(*arguments))
