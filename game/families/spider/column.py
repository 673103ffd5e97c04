"""One of Spider's columns."""

from __future__ import annotations

from ...cards.faces import KING, RANKS

# By a card's first letter, which serves for every copy of a face.
RANK_OF = {letter: index + 1 for index, letter in enumerate(RANKS)}


def fits(card: str, under: str) -> bool:
    return RANK_OF[under[0]] == RANK_OF[card[0]] + 1


def continues(card: str, under: str) -> bool:
    """Whether the two are part of one run."""
    return card[1] == under[1] and RANK_OF[under[0]] == RANK_OF[card[0]] + 1


class Column:
    """Immutable. `cards` lists the buried one first, and the first `hidden` of them are face down.

    `run` is the cards at its end that can move, highest first. `rank` is its last card's, or 0.
    """

    def __init__(self, cards: tuple[str, ...], hidden: int) -> None:
        self.cards = cards
        self.hidden = hidden
        start = len(cards) - 1
        while start > hidden and continues(cards[start], cards[start - 1]):
            start -= 1
        self.run = cards[start:]
        self.rank = RANK_OF[cards[-1][0]] if cards else 0

    def count_from(self, card: str) -> int:
        """How many cards move with one of the run, itself included."""
        return RANK_OF[card[0]] - self.rank + 1

    def without(self, count: int) -> Column:
        cards = self.cards[:-count]
        return Column(cards, max(0, min(self.hidden, len(cards) - 1)))

    def under(self, count: int) -> str:
        """The face-up card beneath the last `count`, or ""."""
        return self.cards[-count - 1] if len(self.cards) - count > self.hidden else ""

    def joined_length(self, card: str, count: int) -> int:
        """The length of the run once `count` cards, from `card` down, are laid here."""
        return count + len(self.run) if self.cards and continues(card, self.cards[-1]) else count

    def is_finished_by(self, card: str, count: int) -> bool:
        return self.joined_length(card, count) == KING

    def faces(self) -> str:
        return "".join([card[:2] for card in self.cards])
