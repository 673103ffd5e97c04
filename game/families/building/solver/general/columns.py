"""Columns for the search, each with an estimate of the work that is left in it.

A card is 16 times its suit plus its height, and has DOWN added while it is face down.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from .....cards.faces import FACES, KING, SUITS
from ...parameters import ANY_CARDS, Ranking, Rules
from .weights import Weights

HEIGHT, DOWN = 15, 64
WHOLE_RUNS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(len(SUITS)))


class Split(NamedTuple):
    """Cards that can be picked up, the first of them, and what they leave."""

    head: int
    run: bytes
    rest: Column


class Column:
    """`loose` counts the cards that still lie as they were dealt, and `run` those in order at the end.

    `lowest` is each suit's least height here.
    """

    __slots__ = ("cards", "cost", "loose", "lowest", "run", "splits", "top")

    def __init__(self, cards: bytes, cost: int, loose: int, run: int, lowest: tuple[int, ...]) -> None:
        self.cards = cards
        self.top = cards[-1] if cards else 0
        self.cost = cost
        self.loose = loose
        self.run = run
        self.lowest = lowest
        self.splits: list[Split] | None = None


class Kin:
    """Each face's code, and by code: the cards that it may lie on, that carry it with them, and that may lie on it."""

    def __init__(self, ranking: Ranking) -> None:
        self.codes = codes = {face: 16 * SUITS.index(face[1]) + ranking.ranks.index(face[0]) + 1 for face in FACES}
        faces = [face for face in FACES if face in ranking.parents]
        self.parents = {codes[face]: {codes[card[:2]] for card in ranking.parents[face]} for face in faces}
        self.bearers = {codes[face]: {codes[card[:2]] for card in ranking.bearers[face]} for face in faces}
        self.children = {up: [card for card in self.parents if up in self.parents[card]] for up in self.parents}


kin_of = cache(Kin)


class Columns(dict[bytes, Column]):
    """Each column is made once, when it is first looked up, and shared by all tables.

    If it `is_blind`, no cost depends on a card that is face down, or on what one turns out to be.
    """

    def __init__(self, rules: Rules, ranking: Ranking, weights: Weights, is_blind: bool) -> None:
        super().__init__({b"": Column(b"", 0, 0, 0, (KING,) * len(SUITS))})
        self._rules, self._is_blind, kin = rules, is_blind, kin_of(ranking)
        self._weights = weights._replace(king_on_table=weights.on_table, king_loose=0) if is_blind else weights
        self.codes, self._parents, self._bearers, self.children = kin.codes, kin.parents, kin.bearers, kin.children

    def encoded(self, cards: tuple[str, ...], hidden: int = 0) -> bytes:
        return bytes(self.codes[card[:2]] + DOWN * (depth < hidden) for depth, card in enumerate(cards))

    def __missing__(self, cards: bytes) -> Column:
        below, weights, card = self[cards[:-1]], self._weights, cards[-1] % DOWN
        mask = 256 if self._is_blind else DOWN
        height, suit, lowest = card & HEIGHT, card >> 4, below.lowest
        cost, is_loose, run = weights.card + weights.face_down * (cards[-1] > DOWN), False, 1
        if not below.top:
            cost += weights.king_on_table if height == KING else weights.on_table
        elif below.top in self._bearers[card]:
            run = below.run + 1
            cost += weights.built_over_lower * (height > min(lowest)) - weights.run * below.run // 4
        elif below.top in self._parents[card]:
            cost += weights.other_suit
        else:
            is_loose = True
            cost += weights.king_loose * (height == KING) + weights.loose + weights.over_lower * (height > min(lowest))
            cost += weights.over_parent * sum([under % mask in self._parents[card] for under in below.cards])
        if height > lowest[suit]:
            cost += weights.over_own_suit
        elif not (self._is_blind and cards[-1] > DOWN):
            lowest = (*lowest[:suit], height, *lowest[suit + 1 :])
        cost += weights.over_face_down * (cards[0] > DOWN)
        column = self[cards] = Column(cards, below.cost + cost, below.loose + is_loose, run, lowest)
        return column

    def settled(self, cards: bytes) -> Column:
        """Once whole runs have left, and a bare card has turned up."""
        while self._rules.runs_leave and cards.endswith(WHOLE_RUNS):
            cards = cards[:-KING]
        return self[cards[:-1] + bytes((cards[-1] - DOWN,)) if cards and cards[-1] > DOWN else cards]

    def splits(self, column: Column) -> list[Split]:
        """Shortest first."""
        if column.splits is None:
            cards, column.splits = column.cards, []
            for depth in reversed(range(len(cards))):
                column.splits.append(Split(cards[depth], cards[depth:], self.settled(cards[:depth])))
                under = cards[depth - 1]
                if under > DOWN or not (self._rules.group == ANY_CARDS or under in self._bearers[cards[depth]]):
                    break
        return column.splits
