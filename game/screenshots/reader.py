"""From a picture's pixels to the board of the game that suits them best."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TypedDict

from ..boards.board import SHAPE, WASTE
from ..boards.form import Form
from ..boards.writing import written
from ..cards.errors import InputError
from ..families import load
from .layouts import Layout, columns
from .pixels import Bytes
from .ranks import Finder
from .seating import Seating
from .shapes import shaped
from .sight import Card, Sight

# Larger pictures are scaled down first, by whoever decodes them.
MOST_PIXELS = 1_600_000
FEWEST_CARDS, MOST_CARDS = 3, 140
READINGS = 4
# With more cards left over, the table was misunderstood, and no card's place can be trusted.
MOST_UNPLACED = 2
# Each candidate must beat the one before it by this much.
PREFERENCE = 0.15


class Seen(TypedDict):
    """A card's place on the board; its box, as shares of the picture; and its likeliest faces."""

    pile: str
    index: int
    box: list[float]
    readings: list[str]
    doubtful: bool


class Reading(TypedDict):
    """`unplaced` counts the cards that were seen and fit nowhere on the board."""

    game: str
    board: str
    doubtful: list[str]
    cards: list[Seen]
    unplaced: int


def _layout(sight: Sight, form: Form, known: dict[object, Layout | None]) -> Layout | None:
    if form.shape and not form.order:
        hides_covered = form.is_unseen(form.dealt, (SHAPE, 0))
        key: object = tuple(form.shape.across), hides_covered
        if key not in known:
            known[key] = shaped(sight, form.shape, hides_covered)
    else:
        key = face_down = form.face_down or (0,) * (max(form.order) + 1)
        if key not in known:
            known[key] = columns(sight, face_down)
    return known[key]


def _suitability(seating: Seating) -> float:
    """A fanned waste shows how many cards are drawn."""
    form, shown = seating.form, len(seating.board[WASTE])
    draw = (form.game.talon(form.game.deal(form.pack)) or ((), (), 1, 0))[2]
    return seating.merit - 2 * PREFERENCE * (bool(shown) and (shown > 1) != (draw > 1))


def _told(game: str, seating: Seating, sight: Sight) -> Reading:
    faces, (across, down), width = seating.faces, sight.size, sight.width

    def seen(card: Card) -> Seen:
        pile, index = seating.places[card]
        box = [card.x / across, card.y / down, width / across, 1.4 * width / down]
        is_doubtful = faces.is_doubtful(card) or card in seating.guessed or len(seating.unplaced) > MOST_UNPLACED
        readings = faces.readings(card, READINGS)
        return {"pile": pile, "index": index, "box": box, "readings": readings, "doubtful": is_doubtful}

    cards = [seen(card) for card in seating.places]
    return {
        "game": game,
        "board": written(seating.form, seating.board),
        "doubtful": [seating.board[card["pile"]][card["index"]] for card in cards if card["doubtful"]],
        "cards": cards,
        "unplaced": len(seating.unplaced),
    }


def read_pixels(pixels: Bytes, games: Sequence[str]) -> Generator[float, None, Reading]:
    """`games` are the candidates, likeliest first. It yields its progress. With no table, it raises InputError."""
    if min(pixels.shape[:2]) < 40:
        raise InputError("no_table")
    finder = Finder(pixels)
    marks = finder.sieved()
    yield 0.3
    ranks = finder.ranks(marks)
    if not FEWEST_CARDS <= len(ranks) <= MOST_CARDS:
        raise InputError("no_table")
    yield 0.6
    sight = Sight(pixels, ranks)
    yield 0.85
    known: dict[object, Layout | None] = {}
    ranked = []
    for order, game in enumerate(games):
        form = load(game).form()
        if form and (layout := _layout(sight, form, known)):
            seating = Seating(form, sight, layout)
            ranked.append((_suitability(seating) - PREFERENCE * order, game, seating))
    if not ranked or max(len(seating.places) for _, _, seating in ranked) < FEWEST_CARDS:
        raise InputError("no_table")
    _, game, seating = max(ranked, key=lambda each: each[0])
    return _told(game, seating, sight)
