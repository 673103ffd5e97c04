"""The limits of a Klondike position with endless passes, from the fast solver's states.

Its moves are argued for wins in `klondike/moves.py`, but the arguments show more. Each turns any line into one that the
search follows, in which every anchored card leaves no later. Where several cards are drawn, the same holds for the
stock's cards, and all that was within reach still is. In draw 1 a stock card waits until it is of use, so nothing is
claimed of those. The test for buried cards proves only a loss, and is not used.
"""

from __future__ import annotations

from collections.abc import Generator

from ...rules import Building
from ..klondike.bits import ALL, CARD, KINGS
from ..klondike.moves import ANCHORED, COME_DOWN, PREPARED_KEY, STOCK, UP, Model
from .limits import Limits

STATES_A_PAUSE = 3000


def _cards(bits: int) -> set[str]:
    return {card for bit, card in CARD.items() if bit & bits}


def limits(position: Building, draw: int, most_states: int) -> Generator[int, None, Limits | None]:
    """With a `draw` of 1 every card is within reach, so what that proves holds for any draw and number of passes."""
    model = Model(position, draw)
    start = model.start
    stock = start[STOCK].cards if draw > 1 else 0
    # The model leaves out a king's shift from one space to another.
    unmoved = start[ANCHORED] & ~(model.bases & KINGS) | stock
    unreached, unrisen = stock, ALL & ~start[UP] if draw > 1 else 0
    seen, waiting, visited = {start[0]}, [start], 0
    while waiting:
        state = waiting.pop()
        unreached &= ~state[STOCK].reach
        unmoved &= state[ANCHORED] | state[STOCK].cards
        unrisen &= ~state[UP]
        for move in model.moves(state):
            after = model.play(state, move)
            key = after[0]
            if after[-1] and key not in seen:
                key += move[2].bit_length() * (COME_DOWN + 1) + move[1] << PREPARED_KEY
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        visited += 1
        if visited % STATES_A_PAUSE == 0:
            if visited >= most_states or not (unmoved or unrisen):
                return None
            yield visited
    return Limits(_cards(unreached), _cards(unmoved), _cards(unrisen))
