"""A puzzle, and each game's collection: `<family>/puzzles/<game>.json`, which has a line of text for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.dates import day_number
from ...cards.errors import NotationError, quote
from ...cards.typed import dotted, is_number, items
from ...families import PUZZLE_GAMES, kind_of
from ...families.house_rules import squashed
from ...words import read_data
from ..picking import STRIDE

if TYPE_CHECKING:
    from typing import Any

    from ...cards.position import Position
    from ...families.game import Game
    from ...families.session import Session

LONGEST_POINT = 16


class Puzzle:
    """`moves` lead to it from the `deal`. `solution` goes as far as its point, and `trap` to the losing move."""

    # A player's own mistake has neither.
    id = ""
    rating = 0

    def __init__(self, game: str, deal: int | str, moves: str, solution: str, trap: str, theme: str) -> None:
        self.game = game
        self.deal = deal
        self.moves, self.solution, self.trap = items(moves), items(solution), items(trap)
        self.theme = theme

    def facts(self) -> list[Any]:
        return [self.game, self.deal, dotted(self.moves), dotted(self.solution), dotted(self.trap), self.theme]

    def record(self) -> list[Any]:
        return self.facts() + [self.id, self.rating]

    @staticmethod
    def stored(record: list[Any]) -> Puzzle:
        puzzle = Puzzle(*record[:6])
        puzzle.id, puzzle.rating = record[6:]
        return puzzle


def puzzle_at(session: Session, cursor: int, solution: list[str]) -> Puzzle:
    """One whose trap is the move that the player made there."""
    game, made = session.game, session.history[cursor]
    theme = game.theme(session.positions[cursor], made, solution)
    return Puzzle(game.id, session.stored, dotted(session.history[:cursor]), dotted(solution), made, theme)


def to_its_point(game: Game, start: Position, line: list[str], trap: str) -> list[str]:
    """A winning line as far as the first gain after it has moved the trap's card, or as the first of any."""
    card, position = game.describe(start, trap).details.get("card", ())[:1], start
    is_spent, gains = not card, []
    for count, move in enumerate(line[:LONGEST_POINT], 1):
        is_spent = is_spent or card[0] in game.describe(position, move).details.get("card", ())
        before, position = game.headway(position), position.after(move)
        if game.headway(position) > before:
            gains.append(count)
            if is_spent:
                return line[:count]
    return line[: (gains + [LONGEST_POINT])[0]]


def puzzles_path(game: str) -> str:
    return kind_of(game).folder + "/puzzles/" + game + ".json"


def lines_of(game: str) -> list[str]:
    """Each is a deal, a rating, a theme, the trap, the solution and the moves, with spaces between."""
    return read_data(puzzles_path(game)) or []


def puzzle_in(game: str, line: str) -> Puzzle:
    deal, rating, theme, trap, solution, moves = line.split(" ")
    puzzle = Puzzle(game, int(deal), moves, solution, trap, theme)
    puzzle.id, puzzle.rating = game + "-" + deal, int(rating)
    return puzzle


def puzzles_of(game: str) -> list[Puzzle]:
    return [puzzle_in(game, line) for line in lines_of(game)]


def game_in(id: str) -> str:
    name, _, deal = id.strip().rpartition("-")
    for game in PUZZLE_GAMES:
        if squashed(game) == squashed(name) and is_number(deal):
            return game
    raise NotationError("puzzle", item=quote(id))


def puzzle_named(id: str) -> Puzzle:
    game, start = game_in(id), id.strip().rpartition("-")[2] + " "
    for line in lines_of(game):
        if line.startswith(start):
            return puzzle_in(game, line)
    raise NotationError("puzzle", item=quote(id))


def puzzle_of_the_day(game: str, date: str) -> Puzzle:
    lines = lines_of(game)
    return puzzle_in(game, lines[day_number(date) * STRIDE % len(lines)])
