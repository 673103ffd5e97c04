"""The plain HTML below the game: a game's rules, or a front page's list of games.

A game's help is enough for a page. Its family may add more in `pages/`: docs/hosting.md lists the keys.
"""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

from ...cards.rates import is_worth_printing
from ...families import PUZZLE_GAMES, deal_tables, load
from ...families.help import help_of, picture_of
from ...families.session import Session
from ...families.shelves import relatives, shelves
from ...play.links.fragment import in_a_link
from ...play.offer import kind_of
from ...play.puzzles.puzzle import Puzzle, puzzles_of
from ...solving.shares import wilson
from ...words import read_data
from ..config import Config
from . import illustrations
from .page_words import PageWords
from .rendering import rendered


def win_rates_path(game: str) -> Path:
    return Path(kind_of(game).folder, "pages", "win-rates.json")


def example_of(game: str) -> dict[str, Any]:
    """A `game`, a `deal` and its `steps`, or nothing. It may be a sibling's, which lists this game under `also`.

    A step has the `moves` so far, and `groups` or `marked` cards to show. The tests check its `claims`.
    """
    examples: dict[str, dict[str, Any]] = read_data(kind_of(game).folder + "/pages/examples.json") or {}
    return next((each | {"game": own} for own, each in examples.items() if game in (own, *each.get("also", ()))), {})


def _chances(game: str, words: PageWords) -> dict[str, Any]:
    """The margin takes in the undecided deals, and is rounded outwards."""
    counts: dict[str, int] | None = (read_data(str(win_rates_path(game))) or {}).get(game)
    if not counts:
        return {}
    deals, won, lost = counts["deals"], counts["winnable"], counts["unwinnable"]
    low, high = wilson(won, deals)[0], wilson(deals - lost, deals)[1]
    if not is_worth_printing(low, high):
        return {}
    shares = {
        "share": won / deals,
        "low": math.floor(1000 * low) / 1000,
        "high": math.ceil(round(1000 * high, 6)) / 1000,
    }
    return counts | {name: words.percent(share) for name, share in shares.items()}


def _first_puzzle(game: str, config: Config) -> Puzzle | None:
    """The easiest, of the game or else of a sibling."""
    games = [each for each in (game, *config.of(kind_of(game))) if each in PUZZLE_GAMES]
    return min(puzzles_of(games[0]), key=lambda puzzle: puzzle.rating) if games else None


def solver_folder(game: str) -> str:
    return kind_of(game).name + "-solver" if game else "solver"


def games_with_solvers(config: Config) -> list[str]:
    """The first of each kind that has boards."""
    return [game for kind in config.kinds for game in config.of(kind)[:1] if load(game).form()]


def solver_pages(config: Config) -> list[str]:
    """Their games. The general page has none."""
    games = games_with_solvers(config)
    return ["", *games] if games else []


def _example_board(game: str) -> str:
    """A deal that can be won, where one is known."""
    deals = [deal for level in deal_tables.LEVELS for deal in deal_tables.deals(game, level)[:1]]
    return Session(game, [*deals, 1][0]).position.board


def solver_guide(game: str, config: Config, words: PageWords, way_up: str) -> str:
    solvers = [(solver_folder(other), kind_of(other).name) for other in games_with_solvers(config) if other != game]
    shared = {"game": game, "config": config, "words": words, "up": way_up, "folder": solver_folder(game)}
    if not game:
        return rendered("any_solver_guide.html", **shared, solvers=solvers)
    board = _example_board(game)
    return rendered(
        "solver_guide.html",
        **shared,
        name=words("kind." + kind_of(game).name),
        form=load(game).form(),
        hides_cards=bool(Session(game, 1).position.unseen()),
        board=board,
        linked_board=in_a_link(board),
        others=solvers,
    )


def guide(game: str, config: Config, words: PageWords, way_up: str) -> str:
    """A front page has no game."""
    shared = {"game": game, "config": config, "words": words, "up": way_up, "illustrations": illustrations}
    shared |= {"picture_of": picture_of, "folder": game}
    if not game:
        has_solver = bool(solver_pages(config))
        return rendered("front_guide.html", **shared, shelves=shelves(list(config.kinds), []), has_solver=has_solver)
    kind, example = kind_of(game), example_of(game)
    texts = words.series("example." + example["game"]) if example else []
    return rendered(
        "game_guide.html",
        **shared,
        kind=kind,
        solver=solver_folder(game) if load(game).form() else "",
        told=help_of(load(game), words),
        example=example,
        puzzle=_first_puzzle(game, config),
        steps=list(zip(example["steps"], texts, strict=True)) if texts else [],
        rates=_chances(game, words),
        is_proved=deal_tables.is_proved(game),
        questions=zip(words.series_about(game, "question"), words.series_about(game, "answer"), strict=True),
        relatives=relatives(kind, list(config.kinds)),
    )
