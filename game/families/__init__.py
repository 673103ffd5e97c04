"""The games. Each family is a folder here, and each line of KINDS offers some of its games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import PACKAGE, TEXT_FOLDERS

if TYPE_CHECKING:
    from .game import Game


class Kind:
    """Games that differ only in a parameter. They share their help and a tile in the chooser."""

    def __init__(self, name: str, family: str, *games: str) -> None:
        self.name = name
        self.family = family
        self.games = games
        self.folder = PACKAGE + "/families/" + family


KINDS: tuple[Kind, ...] = (
    Kind("escalator", "escalator", "escalator", "escalator-wrap"),
    Kind("klondike", "building", "klondike-3", "klondike-1"),
    Kind("vegas", "building", "vegas-3", "vegas-1"),
    Kind("golf", "escalator", "golf", "golf-wrap"),
    Kind("tripeaks", "escalator", "tripeaks"),
    Kind("pyramid", "pyramid", "pyramid"),
    Kind("freecell", "building", "freecell"),
    Kind("spider", "building", "spider-1", "spider-2", "spider-4"),
    Kind("yukon", "building", "yukon"),
    Kind("forty-thieves", "building", "forty-thieves"),
    Kind("canfield", "building", "canfield"),
    Kind("scorpion", "building", "scorpion"),
    Kind("russian", "building", "russian"),
    Kind("spiderette", "building", "spiderette"),
    Kind("easthaven", "building", "easthaven"),
    Kind("bakers-game", "building", "bakers-game"),
    Kind("eight-off", "building", "eight-off"),
    Kind("seahaven", "building", "seahaven"),
)

GAME_IDS = tuple(game for kind in KINDS for game in kind.games)
DEFAULT_GAME = GAME_IDS[0]
KIND_OF = {game: kind for kind in KINDS for game in kind.games}
TEXT_FOLDERS.extend(sorted({kind.folder + "/texts" for kind in KINDS}))


def load(game: str) -> Game:
    """Imports the game's family. On the page, its bundle must have been fetched."""
    found: Game = __import__(__name__ + "." + KIND_OF[game].family, None, None, ["GAMES"]).GAMES[game]
    return found
