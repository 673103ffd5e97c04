"""The plain HTML below the game: a game's rules, or a front page's list of games.

A game's help is enough for a page. Its family may add more in `pages/`: docs/hosting.md lists the keys.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ...families import deal_tables, load
from ...families.help import help_of, picture_of
from ...families.shelves import relatives, shelves
from ...play.offer import kind_of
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


def guide(game: str, config: Config, words: PageWords, way_up: str) -> str:
    """A front page has no game."""
    shared = {"game": game, "config": config, "words": words, "up": way_up, "illustrations": illustrations}
    shared["picture_of"] = picture_of
    if not game:
        return rendered("front_guide.html", **shared, shelves=shelves(list(config.kinds), []))
    kind, example, texts = kind_of(game), example_of(game), words.series("example." + game)
    return rendered(
        "game_guide.html",
        **shared,
        kind=kind,
        told=help_of(load(game), words),
        deal=example.get("deal"),
        steps=list(zip(example["steps"], texts, strict=True)) if example and texts else [],
        rates=(read_data(str(win_rates_path(game))) or {}).get(game),
        is_proved=deal_tables.is_proved(game),
        questions=zip(words.series_about(game, "question"), words.series_about(game, "answer"), strict=True),
        relatives=relatives(kind, list(config.kinds)),
    )
