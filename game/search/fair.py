"""Advice from the cards that a player has seen, and the chance that it needs."""

from __future__ import annotations

import random
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from ..cards.faces import face_of
from ..cards.position import View

Item = TypeVar("Item")
Dice = Callable[[], float]
# Plays a game out without peeking. It gives the result, and the work that it took.
Player = Callable[[Any, Dice], tuple[int, int]]


class Advice:
    """`moves` is any draws, then at most one card move. It is empty if nothing is worth doing.

    `chance` estimates how often following the advice wins, from 0 to 1. `chances` has the same for
    each option that was weighed, under its first card move, or under the draw if it only draws.
    `player` made the play-outs that they come from, if they do.
    """

    def __init__(
        self, moves: list[str], chance: float, chances: dict[str, float] | None = None, player: Player | None = None
    ) -> None:
        self.player = player
        self.moves = moves
        self.chance = chance
        self.chances = chances if chances is not None else dict.fromkeys(moves[-1:], chance)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Advice) and repr(self) == repr(other)

    def __repr__(self) -> str:
        return f"Advice({self.moves!r}, {self.chance!r}, {self.chances!r})"


# Like a search, it yields how much work it has done so far.
Advising = Generator[int, None, Advice]


def dice_for(view: View) -> Dice:
    """Seeded by the view alone. Of `Random`'s methods, only `random` is the same in every Python."""
    return random.Random(str(view.position) + "".join(map(face_of, view.unseen))).random


def reshuffled(items: Sequence[Item], dice: Dice) -> tuple[Item, ...]:
    return tuple(sorted(items, key=lambda _: dice()))
