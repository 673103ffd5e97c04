"""The kind of error that a losing move is. Each kind has a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING, RANK
from ..stock import DRAW
from .rules import neighbours

if TYPE_CHECKING:
    from .rules import Escalator

# A card in one of these is among the last to go.
HIGH_ROWS = 2


def _short_ranks(position: Escalator) -> list[int]:
    """Those with more cards on the table than there are neighbours left that could come before one of them."""
    deck, shape, short = position.deck, position.variant.shape, []
    table = [place for place in range(shape.size) if position.remaining >> place & 1]
    for rank in {RANK[deck[place]] for place in table}:
        own = [place for place in table if RANK[deck[place]] == rank]
        left = [deck[place] for place in table if any(not _covers(position, each, place) for each in own)]
        left += position.foundation[-1:] + position.stock
        if len(own) > sum([neighbours(rank, RANK[card], position.wrap) for card in left]):
            short.append(rank)
    return short


def _covers(position: Escalator, place: int, other: int) -> bool:
    """Directly or not."""
    covers = position.variant.shape.covers[other]
    return any(covers >> at & 1 and (at == place or _covers(position, place, at)) for at in range(other + 1, place + 1))


def _longest_run(position: Escalator) -> int:
    return max([1 + _longest_run(position.after(card)) for card in position.playable()] + [0])


def _card_it_serves(position: Escalator, trap: str, solution: list[str]) -> str:
    """The one that the solution plays on the trap's card, once it has kept that back."""
    later = solution[solution.index(trap) + 1 :] if trap in solution else []
    return later[0] if later and later[0] != DRAW else ""


def theme(position: Escalator, trap: str, solution: list[str]) -> str:
    if trap == DRAW:
        return "take_it"
    after, served = position.after(trap), _card_it_serves(position, trap, solution)
    short = _short_ranks(after)
    if not position.wrap and any(rank in (1, KING) for rank in short or [RANK.get(served, 0)]):
        return "ends"
    if short:
        return "count_rank"
    if solution[0] == DRAW:
        is_high = served and position.variant.shape.row[position.deck.index(served)] < HIGH_ROWS
        return "save_link" if is_high and served not in after.free() else "hold_back"
    lead = _longest_run(after) - _longest_run(position.after(solution[0]))
    # The better card gives a shorter run, or one as long that suits the very next card of the stock.
    is_for_the_stock = lead > 0 or (lead == 0 and solution[1:2] == [DRAW] and solution[2:3] != [DRAW])
    return "read_stock" if position.variant.open_stock and is_for_the_stock else "right_card"
