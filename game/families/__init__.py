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

# The chooser's shelves.
IN_FRONT = ("escalator", "klondike")
BEST_KNOWN = ("freecell", "spider", "pyramid", "tripeaks", "golf", "yukon")
# Families as players see them, each after its best-known game.
ALIKE = (
    ("klondike", "forty-thieves", "canfield", "vegas", "russian", "easthaven", "yukon"),
    ("spider", "scorpion", "spiderette"),
    ("freecell", "bakers-game", "eight-off", "seahaven"),
)
# Offered on a first visit.
STARTERS = ("klondike-3", "klondike-1", "spider-1", "freecell")
# The kinds whose scores add up from game to game.
WITH_TOTAL = ("vegas",)
# Each has a course of lessons.
FLAGSHIPS = ("escalator", "klondike-3")
# What a screenshot is taken for if its game is not named, the likeliest first.
IN_PICTURES: tuple[str, ...] = (
    "freecell",
    "klondike-3",
    "klondike-1",
    "spider-1",
    "spider-2",
    "spider-4",
    "golf",
    "pyramid",
)
IN_PICTURES += ("tripeaks", "escalator", "yukon", "forty-thieves")
PUZZLE_GAMES = ("escalator", "klondike-3", "freecell", "golf", "pyramid")

# Written from the records by `python -m tools.house_rules`. For each game: its value for each of the house rules'
# NAMES, with "-" for one that it does not take; and then the cells that its deal fills.
STANDARD = {
    "klondike-3": "yes colours - 3 - any - king",
    "klondike-1": "yes colours - 1 - any - king",
    "vegas-3": "yes colours - 3 - 3 - king",
    "vegas-1": "yes colours - 1 - 1 - king",
    "freecell": "no colours 4 - - - - any 0",
    "spider-1": "- - - - - - full",
    "spider-2": "- - - - - - full",
    "spider-4": "- - - - - - full",
    "yukon": "yes colours - - - - - king",
    "forty-thieves": "no suit - 1 - 1 - any",
    "canfield": "no colours - 3 closed any",
    "scorpion": "- - - - - - any",
    "russian": "yes suit - - - - - king",
    "spiderette": "- - - - - - any",
    "easthaven": "yes colours - - - - any any",
    "bakers-game": "no suit 4 - - - - any 0",
    "eight-off": "no suit 8 - - - - king 4",
    "seahaven": "no suit 4 - - - - king 2",
}

GAME_IDS = tuple(game for kind in KINDS for game in kind.games)
DEFAULT_GAME = GAME_IDS[0]
KIND_OF = {game: kind for kind in KINDS for game in kind.games}
TEXT_FOLDERS.extend(sorted({kind.folder + "/texts" for kind in KINDS}))


def parent_of(game: str) -> str:
    """The game without any house rules."""
    return game.partition(".")[0]


def kind_of(game: str) -> Kind:
    return KIND_OF[parent_of(game)]


def load(game: str) -> Game:
    """Imports the game's family. On the page, its bundle must have been fetched."""
    family = __import__(__name__ + "." + kind_of(game).family, None, None, ["GAMES"])
    found: Game = family.GAMES[game] if game in KIND_OF else family.with_house_rules(game)
    return found
