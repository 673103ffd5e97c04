"""Positions of building games, written by hand."""

from game.cards.faces import RANKS, SUITS
from game.families import load
from game.families.building.rules import Building


def building(game, columns, hidden=(), heights=(), cells=(), talon=(), turned=0, turnovers=0, score=0):
    """Columns that are left out are empty."""
    rules = load(game).rules
    foundations = tuple(tuple(rank + suit for rank in RANKS[:height]) for suit, height in zip(SUITS * 2, heights))
    columns, hidden = (*columns, *[()] * rules.width)[: rules.width], (*hidden, *[0] * rules.width)[: rules.width]
    cells = (*cells, *[""] * rules.cells)[: rules.cells]
    return Building(rules, rules.ranking(), columns, hidden, foundations, cells, (), talon, turned, turnovers, score)


def refused(position, move):
    refusal = position.refusal(move)
    return " ".join([refusal.key, *map(str, refusal.details.values())]) if refusal else ""
