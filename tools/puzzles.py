"""Mines puzzles from simulated players' losses: `python -m tools.puzzles [GAME...]` (or `make puzzles`).

Links name puzzles, and the puzzle of the day is drawn from the file, so a file that exists is kept. Only its themes
are worked out again.
"""

from __future__ import annotations

import json
import math
import sys
from collections import Counter, deque
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

from game.cards.position import Position, View
from game.cards.typed import dotted
from game.families import PUZZLE_GAMES, load
from game.families.game import Game
from game.families.session import Session
from game.families.stock import leading_draws
from game.play.puzzles.puzzle import puzzle_in, puzzles_path
from game.search.budget import UNWINNABLE, WINNABLE, drain
from game.solving.analysis import after_all, quick_search

from .players import players_of

WANTED = {"escalator": 300, "klondike-3": 300, "freecell": 100, "golf": 100, "pyramid": 100}
# A person can follow only so much: the positions that the trap leads to, and the cards that the solution moves.
MOST_AFTER_TRAP = {"freecell": 150, "klondike-3": 600}
USUAL_AFTER_TRAP = 250
LONGEST = {"freecell": 6, "klondike-3": 6}
USUAL_LONGEST = 11
# Past these, working one out takes more than two minutes: the cards left to clear, and the draws to count in Klondike.
MOST_LEFT = {"escalator": 9}
USUAL_LEFT = 11
MOST_IN_STOCK = 12
MOST_DRAWS = {"klondike-3": 7}
MOST_LOOKED_AT = 4000
# FreeCell has no late stage, but its losses are sudden.
LAST_MOVES = 8
RATING_TRIES = 40


def verdict(position: Position) -> str:
    return drain(quick_search(position)).verdict


def is_late(game: Game, position: Any) -> bool:
    if game.id == "klondike-3":
        return bool(sum(position.hidden) <= 8 and len(position.talon) <= MOST_IN_STOCK)
    cleared, total = game.cleared(position) or (0, 0)
    stock = position.talon if game.id == "pyramid" else position.stock
    return total - cleared <= MOST_LEFT.get(game.id, USUAL_LEFT) and len(stock) <= MOST_IN_STOCK


def _onward(position: Any) -> Iterator[tuple[str, Position]]:
    """Taking a card back off a foundation is no part of a puzzle."""
    for move in position.legal():
        after = position.after(move)
        if sum(getattr(after, "heights", ())) >= sum(getattr(position, "heights", ())):
            yield move, after


def furthest(game: Game, start: Position, most: int) -> int | None:
    """The most headway that can be made, or None if there are more than `most` positions to go through."""
    seen, waiting = {start.key()}, [start]
    for position in waiting:
        for _, after in _onward(position):
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
        if len(seen) > most:
            return None
    return max(map(game.headway, waiting))


def shortest_past(game: Game, start: Position, headway: int) -> list[str] | None:
    """The shortest way that gets further than this, and keeps the win."""
    seen, waiting = {start.key()}, deque([(start, list[str]())])
    while waiting and len(seen) < MOST_LOOKED_AT:
        position, line = waiting.popleft()
        for move, after in _onward(position):
            if after.key() in seen:
                continue
            seen.add(after.key())
            if game.headway(after) > headway:
                if verdict(after) == WINNABLE:
                    return [*line, move]
            elif len(line) - line.count(game.draw) + (move != game.draw) < LONGEST.get(game.id, USUAL_LONGEST):
                waiting.append((after, [*line, move]))
    return None


def rating(game: Game, start: Position, solution: list[str], chance: Random) -> int:
    """From how often a player who picks among the sensible moves at random makes the point, and from its length."""
    goal, made = game.headway(after_all(start, solution)), 0
    for _ in range(RATING_TRIES):
        position = start
        for _ in range(4 * len(solution)):
            moves = sorted(move for _, move in game.sensible_moves(View(position)))
            if not moves or game.headway(position) >= goal:
                break
            position = position.after(chance.choice(moves))
        made += game.headway(position) >= goal and verdict(position) == WINNABLE
    tries_needed = (RATING_TRIES + 1) / (made + 0.5)
    return 10 * round(50 + 19 * math.log2(tries_needed) + 2.5 * (len(solution) - solution.count(game.draw)))


def _losing_index(game: Game, positions: list[Position]) -> int | None:
    """Of the last position that could be won, if that is a late one."""
    late = list(range(len(positions)))
    late = late[-LAST_MOVES:] if game.id == "freecell" else [at for at in late if is_late(game, positions[at])]
    if not late or verdict(positions[-1]) != UNWINNABLE or verdict(positions[late[0]]) != WINNABLE:
        return None
    low, high = late[0], len(positions) - 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if verdict(positions[middle]) == WINNABLE else (low, middle)
    return low if verdict(positions[high]) == UNWINNABLE else None


def puzzle_from(game: Game, deal: int, moves: list[str]) -> str | None:
    positions = Session(game.id, deal, moves).positions
    index = None if positions[-1].won else _losing_index(game, positions)
    if index is None or moves[index] == game.draw:
        return None
    reached = furthest(game, positions[index + 1], MOST_AFTER_TRAP.get(game.id, USUAL_AFTER_TRAP))
    begin, form = index, game.form()
    # Where draws cost nothing, the choice is made before them.
    while form and form.has_endless_stock and begin and moves[begin - 1] == game.draw and index - begin < 3:
        begin -= 1
    start, trap = positions[begin], moves[begin : index + 1]
    solution = None if reached is None or not begin else shortest_past(game, start, reached)
    if not solution or solution.count(game.draw) > MOST_DRAWS.get(game.id, math.inf):
        return None
    rated = rating(game, start, solution, Random(deal))
    return with_theme(game.id, " ".join([str(deal), str(rated), "-", *map(dotted, (trap, solution, moves[:begin]))]))


def with_theme(game: str, line: str) -> str:
    """It is judged where the trap's last move is made, with the solution from where the two part."""
    puzzle, fields = puzzle_in(game, line), line.split(" ")
    draws, solution = puzzle.trap[:-1], puzzle.solution
    position = Session(game, puzzle.deal, puzzle.moves + draws).position
    rest = solution[len(draws) :] if solution[: len(draws)] == draws else solution[leading_draws(solution) :]
    return " ".join([*fields[:2], load(game).theme(position, puzzle.trap[-1], rest), *fields[3:]])


def mined(id: str) -> Iterator[str]:
    """At most one from each deal, from deal 1 on."""
    game, players = load(id), players_of(id)
    for deal in count(1):
        start = Session(id, deal).position
        for player in (players.second, players.grader) if players.worth_grading(start) else ():
            if line := puzzle_from(game, deal, list(player(start, Random(deal)))):
                yield line
                break


def main(games: list[str]) -> None:
    if unknown := [game for game in games if game not in PUZZLE_GAMES]:
        sys.exit(f"{unknown[0]!r} has no puzzles. These have: {', '.join(PUZZLE_GAMES)}.")
    for game in games or PUZZLE_GAMES:
        path = Path(puzzles_path(game))
        lines = json.loads(path.read_text()) if path.exists() else islice(mined(game), WANTED[game])
        lines = [with_theme(game, line) for line in lines]
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(lines, indent=0) + "\n")
        print(game, dict(Counter(line.split(" ")[2] for line in lines)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
