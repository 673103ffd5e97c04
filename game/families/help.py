"""What a game's help and its rule page say of its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import Phrase, read_data
from . import KINDS
from .house_rules import SHOWN, rules_of

if TYPE_CHECKING:
    from ..words import Words
    from . import Kind
    from .game import Game


class Help:
    """Each part is a paragraph's sentences. A step has a picture too, written as those of `pictures.json` are."""

    def __init__(self) -> None:
        self.layout: list[Phrase] = []
        self.steps: list[tuple[str, list[Phrase]]] = []
        self.details: list[Phrase] = []
        self.scoring: list[Phrase] = []
        self.strategy: list[Phrase] = []
        self.controls: list[Phrase] = []
        self.keys: list[Phrase] = []


def picture_of(kind: Kind, index: int = 0) -> str:
    """Cards, each with its place in tenths of a card's width, and any look. The first is the chooser's."""
    pictures: list[str] = (read_data(kind.folder + "/pictures.json") or {}).get(kind.name, [])
    return pictures[index] if index < len(pictures) else ""


def assumed_rules(game: str, words: Words) -> str:
    """What a verdict depends on and other apps may have otherwise, as a sentence."""
    rules, own = rules_of(game), "help." + game + ".assumed"
    said = [words.change(name, rules[name]) for name in SHOWN if name in rules]
    said += [words(own)] if words.has(own) else []
    return words("help.assumed", rules=", ".join(said) or words.game(game))


def help_of(game: Game, words: Words) -> Help:
    """What the game says of itself, and what its texts add."""

    def written(key: str) -> list[Phrase]:
        return [Phrase(key)] if words.has(key) else []

    kind = next(kind for kind in KINDS if kind.name == game.kind)
    told, prefix = game.explain() or Help(), "help." + kind.name + "."
    while step := written(prefix + str(len(told.steps) + 1)):
        told.steps.append((picture_of(kind, len(told.steps)), step))
    told.details += written("help." + game.id + ".variant")
    told.strategy += written(prefix + "strategy")
    if told.strategy and game.id not in kind.games:
        told.strategy.insert(0, Phrase("help.for_usual_rules"))
    told.controls += written(prefix + "controls")
    told.keys += written("keys." + kind.name)
    return told
