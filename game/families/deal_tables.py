"""The deals that are proved winnable, by level. A game may have no table, or one that lacks a level.

`<family>/deals/<game>.json` gives each level as the gaps between its deals, in ascending order.
"""

from __future__ import annotations

from ..words import read_data
from . import kind_of

LEVELS = ("easy", "medium", "hard")

_tables: dict[str, dict[str, str]] = {}


def table_path(game: str) -> str:
    return kind_of(game).folder + "/deals/" + game + ".json"


def _gaps(game: str, level: str) -> str:
    if game not in _tables:
        _tables[game] = read_data(table_path(game)) or {}
    return _tables[game].get(level, "")


def count(game: str, level: str) -> int:
    gaps = _gaps(game, level)
    return gaps.count(" ") + 1 if gaps else 0


def deal_at(game: str, level: str, index: int) -> int:
    return sum(map(int, _gaps(game, level).split(" ", index + 1)[: index + 1]))


def deals(game: str, level: str) -> list[int]:
    found, deal = [], 0
    for gap in _gaps(game, level).split():
        deal += int(gap)
        found.append(deal)
    return found


def is_proved(game: str) -> bool:
    """Whether the game has any such deals."""
    return any(count(game, level) for level in LEVELS)
