"""What a mode tells its listeners."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..cards.position import Position
    from ..records.saved import Saved
    from ..words import Phrase

# The position has changed.
DEALT, MOVED, UNDONE, REDONE = "deal", "move", "undo", "redo"
# Another mode has come to the top, or the cards have changed by no move.
SHOWN = "shown"
NEW_POSITION = (DEALT, MOVED, UNDONE, REDONE, SHOWN)
# It has not: a move was refused, or the verdict or the highlight has changed.
REFUSED, ADVISED = "refusal", "advice"

# Why a highlight is shown. A guide is the rest of a hint that is being followed, and an idea is a hint whose
# move is not yet on show.
HINT, GUIDE, IDEA, BLUNDER = "hint", "guide", "idea", "blunder"


class Signal:
    """Tells whoever listens, in the order in which they came."""

    def __init__(self) -> None:
        self._listeners: list[Callable[..., object]] = []

    def listen(self, listener: Callable[..., object]) -> None:
        self._listeners.append(listener)

    def tell(self, *news: object) -> None:
        for listener in self._listeners:
            listener(*news)


class Event:
    # The moves made or unmade, each with the position that it is made from, in the order of play.
    steps: list[tuple[Position, str]] = []  # noqa: RUF012
    # Whether the player has just won this game for the first time.
    is_first_win = False
    # The unfinished game that a deal has taken the place of.
    displaced: Saved | None = None
    # An unfinished game of the same deal, which another tab may be playing.
    twin: Saved | None = None
    # Whether another tab has moved on in this game. A deal has caught up with that, and a move has parted from it.
    is_shared = False
    # Whether a deal is the one that the address names.
    is_linked = False
    # The card or pile that a refusal is about, and its cause.
    name = ""
    reason: Phrase

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Highlight:
    """Any moves to show on the cards, the cards that are `named` in what is said, and those `blamed` for a loss."""

    def __init__(self, moves: list[str], why: str, named: tuple[str, ...] = (), blamed: tuple[str, ...] = ()) -> None:
        self.named = named
        self.blamed = blamed
        self.moves = moves
        self.why = why
