"""The deals that a new visitor gets, and the moves that they are coached through: a rule of thumb's, that keep the win.

Finding them is slow, so `tools.openings` keeps those of the default level in each family's `pages/openings.json`.
"""

from __future__ import annotations

import random
from functools import partial
from itertools import islice
from pathlib import Path

from ...advice.steps import guessed_step
from ...cards.faces import FACES
from ...cards.shuffle import LAST_DEAL
from ...cards.typed import dotted
from ...families import deal_tables, kind_of, load
from ...families.deal_tables import LEVELS
from ...families.session import Session
from ...search.budget import WINNABLE, drain
from ...solving.analysis import quick_search
from ...solving.fair_advice import play_out
from ...words import read_data

# New visitors get deals with a lesson, unless the game has too few among those tried.
DEALS, FEWEST_DEALS, TRIED = 16, 8, 100
BEGINNERS = 8
FEWEST_MOVES, MOST_MOVES = 3, 5
# A build gives up on a game whose lessons are this often too hard to prove.
MOST_UNPROVED = 40


def _lesson(game: str, deal: int) -> Session | None:
    """It opens with a card's move, and shows the stock if there is one."""
    session = Session(game, deal)
    draw = session.game.draw
    while session.cursor < MOST_MOVES and (step := guessed_step(session)):
        session.play(step[0])
        if session.moves[0] == draw:
            break
        if session.cursor >= FEWEST_MOVES and (draw in session.moves or not draw):
            return session
    return None


def lessons(game: str, deals: list[int], wanted: int) -> dict[int, list[str]]:
    """By deal, for the first few that have one."""
    found: dict[int, list[str]] = {}
    unproved = 0
    for deal in deals:
        if session := _lesson(game, deal):
            if drain(quick_search(session.position)).verdict == WINNABLE:
                found[deal] = session.moves
            else:
                unproved += 1
        if len(found) == wanted or unproved == MOST_UNPROVED:
            break
    return found


def _beginner_wins(game: str, deal: int) -> bool:
    """By always taking the longest run in sight, however the ties fall."""
    session, dice = Session(game, deal), random.Random(deal).random
    return all(play_out(session.game, session.position, dice)[0].won for _ in range(BEGINNERS))


def found_openings(game: str, level: str) -> dict[int, str]:
    """Each deal's lesson, dotted, or ""."""
    proved, chance = deal_tables.deals(game, level) if level else [], random.Random(game)
    tried = proved[:: len(proved) // TRIED or 1] or [1 + int(chance.random() * LAST_DEAL) for _ in range(TRIED)]
    if load(game).fewest_draws and level == LEVELS[0]:
        tried = list(islice(filter(partial(_beginner_wins, game), proved), 5 * DEALS)) or tried
    # Larger packs cost the page more bytes.
    wanted = DEALS * len(FACES) // max(len(FACES), len(load(game).pack))
    taught = lessons(game, tried, wanted)
    numbers = list(taught) if len(taught) >= FEWEST_DEALS else list(dict.fromkeys([*taught, *tried]))[:wanted]
    return {deal: dotted(taught.get(deal, [])) for deal in numbers}


def openings_path(game: str) -> Path:
    return Path(kind_of(game).folder, "pages", "openings.json")


def openings(game: str, level: str) -> dict[int, str]:
    kept = (read_data(str(openings_path(game))) or {}).get(game + " " + level)
    return {int(deal): lesson for deal, lesson in kept.items()} if kept else found_openings(game, level)
