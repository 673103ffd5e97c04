"""Finding, reading and writing a game's table."""

from __future__ import annotations

import json
from itertools import pairwise
from pathlib import Path

from game.families.deal_tables import LEVELS, deals, table_path

from ..players import players_of
from .grading import is_proved, level_of, levels_of

# The deals of each level, in ascending order.
Table = dict[str, list[int]]

SIZE = 500
# A game may have few deals of a level, or none. The hunt for them ends at this deal.
LAST_TRIED = 1_000_000


def build(game: str, size: int = SIZE, last_tried: int = LAST_TRIED) -> Table:
    """Goes through the deals from 1 until every level that the game has is full."""
    table: Table = {level: [] for level in LEVELS}
    for deal in range(1, last_tried + 1):
        wanted = [level for level in levels_of(game) if len(table[level]) < size]
        if not wanted:
            break
        level = level_of(game, deal, wanted)
        if level and is_proved(game, deal, players_of(game).proof_states):
            table[level].append(deal)
    return table


def read(game: str) -> Table | None:
    return {level: deals(game, level) for level in LEVELS} if Path(table_path(game)).exists() else None


def write(game: str, table: Table) -> None:
    gaps = {level: " ".join(str(b - a) for a, b in pairwise([0, *found])) for level, found in table.items() if found}
    path = Path(table_path(game))
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(gaps, indent=2) + "\n")
