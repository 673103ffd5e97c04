"""Advice from the cards that a player has seen, and the chance that it needs."""

from __future__ import annotations

import random
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from ..cards.faces import face_of
from ..cards.position import View

Item = TypeVar("Item")
Dice = Callable[[], float]
# A play-out's result. Wins are too rare to tell options apart, so a near miss earns a part of this.
WIN = 1000


class PlayOuts:
    """`play` finishes a game without peeking. It gives the result, and its work in moves played.

    With `trusts_merits`, the rules of thumb choose among the options that are not clearly behind. Only the
    `most_options` of most merit are weighed.
    """

    def __init__(
        self,
        play: Callable[[Any, Dice], tuple[int, int]],
        most_work: int = 30_000,
        trusts_merits: bool = False,
        most_options: int = 99,
    ) -> None:
        self.play = play
        self.most_work = most_work
        self.trusts_merits = trusts_merits
        self.most_options = most_options


class Advice:
    """`moves` is any draws, then at most one card move. It is empty if nothing is worth doing.

    `chance` estimates how often following the advice wins, from 0 to 1. `chances` has the same for
    each option that was weighed, under its first card move, or under the draw if it only draws.
    """

    def __init__(self, moves: list[str], chance: float, chances: dict[str, float] | None = None) -> None:
        self.moves = moves
        self.chance = chance
        self.chances = chances if chances is not None else dict.fromkeys(moves[-1:], chance)
        # For the moves that have been asked about, whether they cost little more than the advice.
        self.is_cheap: dict[str, bool] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Advice) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Advice({self.moves!r}, {self.chance!r}, {self.chances!r})"


# Like a search, it yields how much work it has done so far.
Advising = Generator[int, None, Advice]


def dice_for(view: View) -> Dice:
    """Seeded by the view alone. Of `Random`'s methods, only `random` is the same in every Python."""
    return random.Random(repr(view.position.key()) + "".join(map(face_of, view.unseen))).random


def reshuffled(items: Sequence[Item], dice: Dice) -> tuple[Item, ...]:
    return tuple(sorted(items, key=lambda _: dice()))
