"""The plain HTML below the game: a game's rules, or a front page's list of games.

A game's help is enough for a page. Its family may add more in `pages/`: docs/hosting.md lists the keys.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ...families import deal_tables, load
from ...families.help import help_of, picture_of
from ...families.shelves import relatives, shelves
from ...play.links.fragment import in_a_link
from ...play.offer import kind_of
from ...play.session import Session
from ...words import read_data
from ..config import Config
from . import illustrations
from .page_words import PageWords
from .rendering import rendered


def win_rates_path(game: str) -> Path:
    return Path(kind_of(game).folder, "pages", "win-rates.json")


def example_of(game: str) -> dict[str, Any]:
    """A `deal` and its `steps`, or nothing. A step has the `moves` so far, and `groups` or `marked` cards to show."""
    examples: dict[str, dict[str, Any]] = read_data(kind_of(game).folder + "/pages/examples.json") or {}
    return examples.get(game, {})


def solver_folder(game: str) -> str:
    return kind_of(game).name + "-solver"


def games_with_solvers(config: Config) -> list[str]:
    """The first of each kind that has boards."""
    return [game for kind in config.kinds for game in config.of(kind)[:1] if load(game).form()]


def _example_board(game: str) -> str:
    """A deal that can be won, where one is known."""
    deals = [deal for level in deal_tables.LEVELS for deal in deal_tables.deals(game, level)[:1]]
    return Session(game, [*deals, 1][0]).position.board


def solver_guide(game: str, config: Config, words: PageWords, way_up: str) -> str:
    board = _example_board(game)
    return rendered(
        "solver_guide.html",
        game=game,
        config=config,
        words=words,
        up=way_up,
        folder=solver_folder(game),
        name=words("kind." + kind_of(game).name),
        form=load(game).form(),
        hides_cards=bool(Session(game, 1).position.unseen()),
        board=board,
        linked_board=in_a_link(board),
        others=[(solver_folder(other), kind_of(other).name) for other in games_with_solvers(config) if other != game],
    )


def guide(game: str, config: Config, words: PageWords, way_up: str) -> str:
    """A front page has no game."""
    shared = {"game": game, "config": config, "words": words, "up": way_up, "illustrations": illustrations}
    shared |= {"picture_of": picture_of, "folder": game}
    if not game:
        return rendered("front_guide.html", **shared, shelves=shelves(list(config.kinds), []))
    kind, example, texts = kind_of(game), example_of(game), words.series("example." + game)
    return rendered(
        "game_guide.html",
        **shared,
        kind=kind,
        solver=solver_folder(game) if load(game).form() else "",
        told=help_of(load(game), words),
        deal=example.get("deal"),
        steps=list(zip(example["steps"], texts, strict=True)) if example and texts else [],
        rates=(read_data(str(win_rates_path(game))) or {}).get(game),
        is_proved=deal_tables.is_proved(game),
        questions=zip(words.series_about(game, "question"), words.series_about(game, "answer"), strict=True),
        relatives=relatives(kind, list(config.kinds)),
    )
