"""The deals that a page can show a new visitor before Python has started, laid out for tables of any size.

A layout is close to linear in the table's width, a stretch at a time. So for each of a few heights, the page
gets the layouts at the ends of those stretches, and early.js scales a mixture of two of them.
"""

from __future__ import annotations

from functools import cache

from ...cards.faces import cards_of
from ...families.session import Session
from ...play.picking import level_on_offer
from ...table import sketch
from ...table.scene import Room, Scene
from .openings import openings

# For each height of table, the narrowest and the widest that screens give it.
ROOMS = {350: (280, 800), 470: (280, 1400), 630: (300, 1700), 880: (500, 2200)}
# How far a card may be from its true place, as a share of the table's height.
TOLERANCE = 0.02

Measures = dict[int, list[int]]


def _scene(session: Session, width: int, height: int) -> Scene:
    return session.game.arrange(session.position, Room(width, height))


def _is_straight(known: Measures, low: int, high: int, tolerance: float) -> bool:
    # Most lengths repeat, along a row or down a column.
    return all(
        abs(start + (end - start) * (width - low) / (high - low) - length) <= tolerance
        for width in known
        if low < width < high
        for start, end, length in set(zip(known[low], known[high], known[width]))
    )


def _bends(session: Session, height: int) -> list[int]:
    """The widths between which the layout is straight. Where it jumps, two of them are a pixel apart."""
    cards, tolerance = cards_of(session.deck), height * TOLERANCE
    known: Measures = {}

    def probe(low: int, high: int) -> None:
        for width in {low + (high - low) * quarter // 4 for quarter in range(5)} - known.keys():
            known[width] = sketch.measures(_scene(session, width, height), cards)
        if not _is_straight(known, low, high, tolerance):
            probe(low, (low + high) // 2)
            probe((low + high) // 2, high)

    probe(*ROOMS[height])
    widths = sorted(known)
    bends = widths[:1]
    for width, following in zip(widths[1:], widths[2:]):
        if not _is_straight(known, bends[-1], following, tolerance):
            bends.append(width)
    return bends + widths[-1:]


def _outline(session: Session) -> tuple[object, ...]:
    scene, cards = _scene(session, 400, 600), cards_of(session.deck)
    return sketch.contents(scene, cards), sketch.measures(scene, cards)


@cache
def first_table(game: str, wanted_level: str) -> dict[str, object]:
    level = level_on_offer(game, wanted_level)
    taught = openings(game, level)
    model, *others = [Session(game, number) for number in taught]
    cards, outline = cards_of(model.deck), _outline(model)
    # One set of layouts serves every deal whose cards lie in the same places.
    alike = [model, *(session for session in others if _outline(session) == outline)]
    looks: list[list[str]] = []
    return sketch.contents(_scene(model, 400, 600), cards) | {
        "game": game,
        "wanted": wanted_level,
        "level": level,
        "deals": [[each.deal, ".".join(cards_of(each.deck)), taught[each.deal or 0]] for each in alike],
        "looks": looks,
        "rooms": [
            [
                height,
                [sketch.layout(_scene(model, width, height), cards, width, looks) for width in _bends(model, height)],
            ]
            for height in ROOMS
        ],
    }
