"""The stock strip: the waste and the stock in drawing order, and which of their cards drawing brings up."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..cards.position import Position
    from .game import Game

UNSEEN = "??"


def _groups(start: int, end: int, draw: int) -> list[range]:
    return [range(first, min(first + draw, end)) for first in range(start, end, draw)]


def _tops(start: int, end: int, draw: int) -> list[int]:
    return [min(first + draw, end) - 1 for first in range(start, end, draw)]


class Shift:
    """What playing the card at the place `taken` does to the pass after it. Every place is as it was before.

    That pass then brings up `reached`: `gained` only for this, and no longer `lost`. Where there is no such pass,
    `reached` is what is left of the last one.
    """

    def __init__(self, strip: Strip, taken: int) -> None:
        size, draw = len(strip.cards), strip.draw
        self.taken = taken
        self.has_next_pass = strip.turnovers_left > (taken not in strip.this_pass)
        if self.has_next_pass:
            self.reached = [place + (place >= taken) for place in _tops(0, size - 1, draw)]
            before = _tops(0, size, draw)
        else:
            self.reached = before = [taken - 1] * bool(taken) + _tops(taken + 1, size, draw)
        self.gained = [place for place in self.reached if place not in before]
        self.lost = [place for place in before if place not in self.reached and place != taken]


class Strip:
    """`cards` is the waste, bottom first, and then the stock; a place is an index into it. `turned` are the waste.

    `this_pass` has the place that tops the waste and those that drawing brings there before the stock runs out, and
    `next_pass` those that it brings there on any later pass, if nothing is played.
    """

    def __init__(self, cards: list[str], turned: int, draw: int, turnovers_left: int) -> None:
        self.cards = cards
        self.turned = turned
        self.draw = draw
        self.turnovers_left = turnovers_left
        self.this_pass = [turned - 1] * bool(turned) + _tops(turned, len(cards), draw)
        self.next_pass = _tops(0, len(cards), draw) if turnovers_left else []

    def groups(self) -> list[range]:
        """The places of the waste as the next pass will start to draw them, and of the stock as this one will."""
        return _groups(0, self.turned, self.draw) + _groups(self.turned, len(self.cards), self.draw)

    def reaches(self, place: int) -> bool:
        return place in self.this_pass or place in self.next_pass

    def taking(self, place: int) -> Shift:
        """Of a card that it `reaches`, played the first time that it comes up."""
        return Shift(self, place)


def strip_of(game: Game, position: Position, shows_hidden_cards: bool = False) -> Strip | None:
    """None if the game has no face-down stock. Cards that the player has not seen are UNSEEN, unless they are shown."""
    talon = game.talon(position)
    if not talon:
        return None
    waste, stock, draw, turnovers_left = talon
    unseen = () if shows_hidden_cards else position.unseen()
    return Strip(list(waste) + [UNSEEN if card in unseen else card for card in stock], len(waste), draw, turnovers_left)
