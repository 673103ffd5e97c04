"""Faces, written as in `7H` and `TD`, and the cards that bear them.

A card is a string that starts with its face. Where a pack repeats a face, the later cards add a
number, as in `AS~2`.
"""

from __future__ import annotations

RANKS = "A23456789TJQK"
SUITS = "CDHS"
FACES = tuple(rank + suit for rank in RANKS for suit in SUITS)
RANK = {face: index // len(SUITS) + 1 for index, face in enumerate(FACES)}
KING = len(RANKS)


def face_of(card: str) -> str:
    return card[:2]


def is_red(card: str) -> bool:
    return card[1] in "DH"


def cards_of(deck: tuple[str, ...]) -> tuple[str, ...]:
    """A card of its own for each face of a deck."""
    counts: dict[str, int] = {}
    cards = []
    for face in deck:
        counts[face] = counts.get(face, 0) + 1
        cards.append(face if counts[face] == 1 else face + "~" + str(counts[face]))
    return tuple(cards)
