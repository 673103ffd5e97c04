"""Settles which face each card has, given that a pack has only so many of each."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from ..boards.form import Form
from ..cards.faces import RANKS, SUITS
from .pixels import Floats
from .sight import Card

FACES = [rank + suit for rank in RANKS for suit in SUITS]
# The networks are too sure of themselves on decks that they have not met.
SOFTENING, FLOOR = 0.8, 1e-5
ROUNDS = 200
# The weight of two cards in a column that its rules would not let lie so.
UNBUILT = 0.003
# A card is doubtful unless its face is this likely.
CERTAIN = 0.9


def _own_shares(card: Card, form: Form, suits: list[int]) -> Floats:
    """A pack of fewer suits may be drawn with any: the picture's commonest stand for its own."""
    shares = card.shares
    if not form.needs_suits and len(form.suits) == 1:
        shares = np.tile(shares.sum(1, keepdims=True), len(SUITS)) * card.shares.sum(0)[suits[0]]
    elif len(form.suits) < len(SUITS):
        shares = np.zeros_like(shares)
        is_alike = sorted(SUITS[suit] for suit in suits) == form.suits
        shares[:, [SUITS.index(suit) for suit in form.suits]] = card.shares[:, sorted(suits) if is_alike else suits]
    return np.asarray(np.maximum(shares.ravel(), FLOOR) ** SOFTENING, np.float32)


class Faces:
    """`runs` are the columns, and `absent` the faces that lie out of sight. `fit` is at most 0."""

    def __init__(self, form: Form, cards: list[Card], runs: list[list[Card]], absent: Collection[str] = ()) -> None:
        self._cards, self._needs_suits = {card: index for index, card in enumerate(cards)}, form.needs_suits
        totals = sum((card.shares.sum(0) for card in cards), np.zeros(len(SUITS)))
        suits = np.argsort(-totals)[: len(form.suits)].tolist()
        own = np.array([_own_shares(card, form, suits) for card in cards], float).reshape(-1, len(FACES))
        copies = np.array([max(0, form.pack.count(face) - (face in absent)) for face in FACES])
        weights = own * self._from_runs(form, own, runs) * np.where(copies, 1, FLOOR)
        # Each face is made dearer until no more cards want it than there are.
        prices = np.ones(len(FACES))
        for _ in range(ROUNDS):
            self._shares = weights * prices / (weights @ prices)[:, None]
            prices = np.clip(prices * (copies + 1e-4) / (self._shares.sum(0) + 1e-4), 1e-6, 1)
        self._chosen = self._one_each(copies)
        self._own = own / own.sum(1, keepdims=True)
        chosen = [
            own[index, face] if form.needs_suits else self._alike(own, index) for index, face in self._chosen.items()
        ]
        self.fit = float(np.log(np.clip(chosen, 0.01, 1)).sum())

    def _from_runs(self, form: Form, own: Floats, runs: list[list[Card]]) -> Floats:
        """What each card's neighbours say of it, where a column can only be a run."""
        said, parents = np.ones_like(own), form.forced_parents()
        lies_on = np.array([[1 if under in parents.get(face, ()) else UNBUILT for face in FACES] for under in FACES])
        for run in runs if parents else ():
            for order, step in ((run, lies_on), (run[::-1], lies_on.T)):
                message = np.ones(len(FACES))
                for index in [self._cards[card] for card in order]:
                    said[index] *= message
                    message = (message * own[index]) @ step
                    message /= message.sum()
        return said

    def _one_each(self, copies: Floats) -> dict[int, int]:
        left, chosen = copies.copy(), {}
        for index, face in zip(*np.unravel_index(np.argsort(-self._shares, None), self._shares.shape)):
            if index not in chosen and left[face]:
                chosen[int(index)], left[face] = int(face), left[face] - 1
                if len(chosen) == len(self._cards):
                    break
        return {index: chosen.get(index, int(self._shares[index].argmax())) for index in range(len(self._cards))}

    def _alike(self, shares: Floats, index: int) -> float:
        """The share of the faces that play as the chosen one does."""
        face = self._chosen[index]
        start = face - face % len(SUITS)
        return float(shares[index, face] if self._needs_suits else shares[index, start : start + len(SUITS)].sum())

    def __getitem__(self, card: Card) -> str:
        return FACES[self._chosen[self._cards[card]]]

    def is_doubtful(self, card: Card) -> bool:
        """So is one that was seen as another, and has its face only because the rest are taken."""
        index = self._cards[card]
        return min(self._alike(self._shares, index), card.chance + 0.08, 5 * self._alike(self._own, index)) < CERTAIN

    def readings(self, card: Card, most: int) -> list[str]:
        index = self._cards[card]
        order = np.argsort(-(self._shares[index] + self._own[index] / 2))
        faces = [self[card]] + [FACES[face] for face in order]
        distinct = {face if self._needs_suits else face[0]: face for face in reversed(faces)}
        return sorted(distinct.values(), key=faces.index)[:most]
