"""Playing out a game in which every column card is face up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING, RANK, RANKS, SUITS
from ..game import Finish
from ..stock import DRAW
from .rules import FOUNDATION
from .talon import reach_of

if TYPE_CHECKING:
    from .rules import Klondike


def finish(position: Klondike) -> Finish | None:
    """Only a finish that really wins. It is asked for after every move, so it makes no positions on the way."""
    if any(position.hidden) or position.won:
        return None
    variant, scoring = position.variant, position.variant.scoring
    columns = [list(column) for column in position.columns]
    bare = {column[-1]: column for column in columns if column}
    following = {RANKS[height] + suit for suit, height in zip(SUITS, position.heights) if height < KING}
    talon, turned, turnovers, score = list(position.talon), position.turned, position.turnovers, position.score
    moves: list[str] = []
    cost = 0
    while following:
        waste_top = talon[turned - 1] if turned else ""
        ready = [(RANK[card], card) for card in following if card in bare or card == waste_top]
        if ready:
            rank, card = min(ready)
            if card == waste_top:
                turned -= 1
                del talon[turned]
            else:
                column = bare.pop(card)
                column.pop()
                if column:
                    bare[column[-1]] = column
            following.remove(card)
            if rank < KING:
                following.add(RANKS[rank] + card[1])
            score = scoring.added(score, scoring.to_foundation)
            moves.append(card + FOUNDATION)
            continue
        reach = reach_of(len(talon), turned, variant.draw, variant.passes is None or turnovers + 1 < variant.passes)
        wanted = [index for index in reach.order if talon[index] in following]
        if not wanted:
            return None
        index = wanted[0]
        # The rest of this pass takes this many clicks; one more turns the waste over.
        if reach.clicks[index] > -(-(len(talon) - turned) // variant.draw):
            turnovers += 1
            cost += score - scoring.after_turnover(score, turnovers)
            score = scoring.after_turnover(score, turnovers)
        moves += [DRAW] * reach.clicks[index]
        turned = index + 1
    return Finish(moves, cost)
