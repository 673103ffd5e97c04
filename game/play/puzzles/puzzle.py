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


class Puzzle:
    """`moves` lead to it from the `deal`. `solution` goes as far as its point, and `trap` to the losing move."""

    # A player's own mistake has neither.
    id = ""
    rating = 0
    # A second try in a review shows only what the player could see, and asks for one move.
    is_retry = False
    # How the game went on after the trap, if it lost.
    sequel: list[str] | None = None

    def __init__(self, game: str, deal: int | str, moves: str, solution: str, trap: str, theme: str) -> None:
        self.game = game
        self.deal = deal
        self.moves, self.solution, self.trap = items(moves), items(solution), items(trap)
        self.theme = theme

    def facts(self) -> list[Any]:
        return [self.game, self.deal, dotted(self.moves), dotted(self.solution), dotted(self.trap), self.theme]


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
