"""The player's puzzles so far: their rating, their own mistakes, and which puzzle suits them next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.store import id_for, is_count
from ..lessons.course import lessons_of
from .puzzle import Puzzle, lines_of, puzzle_in

if TYPE_CHECKING:
    from ...records.ledger import Ledger, Row
    from ..library import Library

# A player's first rated try says where they started. One that does not is from when everybody started higher.
FIRST_RATING, UNSTATED_FIRST_RATING = 600, 1000
# From that low start, a solved puzzle among the first few counts for more.
CLIMB, CLIMBING_TRIES = 1.5, 10
# How far one puzzle can move the rating: far at first, and less as it settles.
FIRST_STEP, LEAST_STEP, SETTLING = 120, 24, 6
# The next puzzle is one of this many, those nearest to the rating.
NEAREST = 5


def _rows(ledger: Ledger) -> list[Row]:
    """Oldest first."""
    return sorted([row for _, rows, _ in ledger.parts() for row in rows.values()], key=lambda row: (row[0], str(row)))


def key_of(puzzle: Puzzle) -> str:
    return puzzle.id or "own " + id_for(" ".join(map(str, puzzle.facts()[:3])))


def themes_of(game: str) -> list[str]:
    """In the order of its lessons. A game that has none must have had its puzzles fetched."""
    themes: list[str] = []
    for theme in [lesson.theme for lesson in lessons_of(game)] or sorted([_head(line)[2] for line in lines_of(game)]):
        if theme and theme not in themes:
            themes.append(theme)
    return themes


def _head(line: str) -> list[str]:
    return line.split(" ", 3)


def is_tried(library: Library, puzzle: Puzzle) -> bool:
    return library.learning.tries.get(id_for(key_of(puzzle))) is not None


def note_try(library: Library, puzzle: Puzzle, is_solved: bool) -> bool:
    """Returns whether it was the first, which alone counts."""
    if is_tried(library, puzzle):
        return False
    row = [int(library.world.now()), key_of(puzzle), int(is_solved), puzzle.rating]
    is_start = bool(puzzle.rating) and not Progress(library).rated
    return library.learning.tries.add(id_for(key_of(puzzle)), row + [FIRST_RATING] * is_start)


def _course(rated: list[Row]) -> list[int]:
    # Rows of one second sort by their text, so the one that states the start need not be the first of them.
    stated = [row[4] for row in rated if row[0] == rated[0][0] and len(row) > 4 and is_count(row[4])]
    rating: float = stated[0] if stated else UNSTATED_FIRST_RATING if rated else FIRST_RATING
    course = [round(rating)]
    for count, row in enumerate(rated):
        expected = 1 / (1 + 10 ** (min(row[3] - rating, 2000) / 400))
        climb = CLIMB if stated and row[2] and count < CLIMBING_TRIES else 1
        rating += climb * max(LEAST_STEP, FIRST_STEP - SETTLING * count) * (row[2] - expected)
        course.append(round(rating))
    return course


def note_mistake(library: Library, puzzle: Puzzle) -> None:
    if library.learning.mistakes.get(id_for(key_of(puzzle))) is None:
        library.learning.mistakes.add(id_for(key_of(puzzle)), [int(library.world.now())] + puzzle.facts())


class Progress:
    """The rating is worked out from every first try, so two devices agree once they have the same ones."""

    def __init__(self, library: Library) -> None:
        self._library = library
        tries = _rows(library.learning.tries)
        self.tried: dict[str, bool] = {row[1]: bool(row[2]) for row in tries}
        self.rated = [row for row in tries if row[3]]
        # The rating at the start, and after each of those.
        self.course = _course(self.rated)
        self.rating = self.course[-1]

    def mistakes(self, game: str = "") -> list[Puzzle]:
        """The latest first."""
        rows = [row for row in _rows(self._library.learning.mistakes) if self._library.offer.has(row[1])]
        return [Puzzle(*row[1:7]) for row in reversed(rows) if game in ("", row[1])]

    def next_mistake(self, but: Puzzle | None = None) -> Puzzle | None:
        """One that has not been tried; failing that, any."""
        mistakes = [each for each in self.mistakes() if not but or key_of(each) != key_of(but)]
        fresh = [each for each in mistakes if key_of(each) not in self.tried]
        return fresh[0] if fresh else mistakes[int(self._library.world.random() * len(mistakes))] if mistakes else None

    def commonest_theme(self, game: str) -> str:
        """Of the player's own mistakes, or ""."""
        themes = [each.theme for each in self.mistakes(game)]
        return max(sorted(themes), key=themes.count) if themes else ""

    def next_puzzle(self, game: str, theme: str = "") -> Puzzle:
        """Once all have been tried, they come again."""
        heads = [(line, _head(line)) for line in lines_of(game)]
        heads = [each for each in heads if each[1][2] == theme] or heads
        ranked = sorted(
            [(game + "-" + head[0] in self.tried, abs(int(head[1]) - self.rating), line) for line, head in heads]
        )
        nearest = [line for was_tried, _, line in ranked[:NEAREST] if was_tried == ranked[0][0]]
        return puzzle_in(game, nearest[int(self._library.world.random() * len(nearest))])
