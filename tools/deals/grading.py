"""What is asked of one deal: its level, its proof, and how the second player fares."""

from __future__ import annotations

from collections.abc import Collection
from random import Random

from game.cards.faces import cards_of
from game.cards.position import Position
from game.cards.shuffle import shuffled
from game.families import load
from game.search.budget import PROOF_STATES, WINNABLE, drain, within_states
from game.solving.searches import search

from ..players import players_of, wins


def dealt(game: str, deal: int) -> Position:
    rules = load(game)
    return rules.deal(cards_of(shuffled(deal, rules.pack)))


def is_proved(game: str, deal: int, states: int = PROOF_STATES) -> bool:
    return drain(within_states(search(dealt(game, deal)), states)).verdict == WINNABLE


def levels_of(game: str) -> list[str]:
    """A game lacks a level whose band of wins is empty."""
    return [level for level, band in players_of(game).bands.items() if band]


def level_of(game: str, deal: int, wanted: Collection[str]) -> str | None:
    """The deal's level, if it is one of those `wanted`. It plays only until that is settled.

    Most deals are never won, so one is passed over once it has lost as many games as the hardest wanted
    level takes for a win. That misses some deals, and never changes a level.
    """
    players, start = players_of(game), dealt(game, deal)
    if not players.worth_grading(start):
        return None
    bands = {level: players.bands[level] for level in wanted}
    fewest = min(band.start for band in bands.values())
    chance, won, games = Random(deal), 0, players.grading_games
    for played in range(1, games + 1):
        won += wins(players.grader(start, chance))
        most = won + games - played
        bands = {level: band for level, band in bands.items() if won < band.stop and most >= band.start}
        if not bands or (not won and fewest and played >= games // fewest):
            break
        for level, band in bands.items():
            if won in band and most in band:
                return level
    return None


def second_share(game: str, deals: list[int], games_each: int) -> float:
    """The share of its games on these deals that the second player wins."""
    second, won = players_of(game).second, 0
    for deal in deals:
        start, chance = dealt(game, deal), Random(f"second {deal}")
        won += sum(wins(second(start, chance)) for _ in range(games_each))
    return won / (len(deals) * games_each)
