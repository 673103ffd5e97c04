"""Playing out a game in which every column card is face up, and the cards need only go up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.faces import KING, SUITS
from ...game import Finish
from ...stock import DRAW
from ..moves import CELL, FOUNDATION, WASTE, written
from ..talon import reach_of

if TYPE_CHECKING:
    from ..rules import Building


def finish(position: Building) -> Finish | None:
    """Only a finish that really wins. It is asked for after every move, so it makes no positions on the way."""
    rules, scoring, ranking = position.rules, position.rules.scoring, position.ranking
    if any(position.hidden) or position.reserve or rules.runs_leave or (position.talon and not rules.draw):
        return None
    piles = [(index, list(column)) for index, column in enumerate(position.columns)]
    piles += [(CELL, [card]) for card in position.cells if card]
    heights = zip(SUITS * rules.packs, position.heights)
    following = [ranking.ranks[height] + suit for suit, height in heights if height < KING]
    talon, turned, turnovers, score = list(position.talon), position.turned, position.turnovers, position.score
    moves: list[str] = []
    cost = 0
    while following:
        shown = piles + [(WASTE, talon[:turned])]
        ready = [
            (ranking.height[pile[-1]], pile[-1], at, pile) for at, pile in shown if pile and pile[-1][:2] in following
        ]
        if ready:
            height, card, source, pile = min(ready)
            pile.pop()
            if source == WASTE:
                turned -= 1
                del talon[turned]
            following.remove(card[:2])
            if height < KING:
                following.append(ranking.ranks[height] + card[1])
            score = scoring.added(score, scoring.to_foundation)
            moves.append(written(rules, card, source, FOUNDATION))
            continue
        reach = reach_of(len(talon), turned, rules.draw, rules.passes is None or turnovers + 1 < rules.passes)
        wanted = [index for index in reach.order if talon[index][:2] in following]
        if not wanted:
            return None
        index = wanted[0]
        # The rest of this pass takes this many clicks; one more turns the waste over.
        if reach.clicks[index] > -(-(len(talon) - turned) // rules.draw):
            turnovers += 1
            cost += score - scoring.after_turnover(score, turnovers)
            score = scoring.after_turnover(score, turnovers)
        moves += [DRAW] * reach.clicks[index]
        turned = index + 1
    return Finish(moves, cost) if moves else None
