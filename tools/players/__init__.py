"""Each game's simulated players: those of a module here, or else the general ones.

Such a module may define any of the fields of `Players`; its `BANDS` gives the bands by game.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

from game.families import KIND_OF, load
from game.search.budget import PROOF_STATES

from . import building, escalator, freecell, general, klondike, pyramid, spider

# A player yields its moves and returns whether it won. It uses only the cards that it has seen, and no undo.
Player = Callable[[Any, Random], Generator[str, None, bool]]

# By kind of game.
OWN = {
    "klondike": klondike,
    "vegas": klondike,
    "freecell": freecell,
    "spider": spider,
    "pyramid": pyramid,
}
OWN |= dict.fromkeys(("escalator", "golf", "tripeaks"), escalator)
GRADING_GAMES = 24
# The grader's wins that put a deal in each level. The gaps between them keep the levels apart.
BANDS = {"easy": range(17, GRADING_GAMES + 1), "medium": range(6, 12), "hard": range(1, 3)}


class Players(NamedTuple):
    grader: Player
    # It measures the levels, and has no say in them.
    second: Player
    # A quick test that spares the grader deals which cannot be won.
    worth_grading: Callable[[Any], bool]
    grading_games: int
    bands: dict[str, range]
    # The work in which a new table's deal must be proved.
    proof_states: int


@cache
def players_of(game: str) -> Players:
    own = OWN.get(KIND_OF[game].name, building if KIND_OF[game].family == "building" else None)
    return Players(
        getattr(own, "grader", partial(general.grader, load(game))),
        getattr(own, "second", partial(general.second, load(game))),
        getattr(own, "worth_grading", lambda start: True),
        getattr(own, "GRADING_GAMES", GRADING_GAMES),
        BANDS | getattr(own, "BANDS", {}).get(game, {}),
        getattr(own, "PROOF_STATES", PROOF_STATES),
    )


def wins(play: Generator[str, None, bool]) -> bool:
    try:
        while True:
            next(play)
    except StopIteration as ended:
        return bool(ended.value)
