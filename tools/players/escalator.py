"""Two simulated people, for `tools.deals`. Each yields its moves and returns whether it won."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from game.cards.faces import KING, RANK
from game.cards.shapes import Shape
from game.families.escalator.rules import Escalator, neighbours
from game.families.escalator.solver.shape_sets import search
from game.families.stock import DRAW
from game.search.budget import WINNABLE, drain

# How many moves the grader looks ahead, draws from an open stock among them. It varies by the decision.
SIGHT_OPEN, SIGHT_CLOSED = (3, 4, 5, 6), (2, 3, 4, 5)
# How far the grader may misjudge a move, in cards cleared.
WHIM = 2.0
# What a card is worth, beyond itself, for each row that it holds down.
PER_ROW = 0.1
# What a draw costs in the grader's mind, in cards cleared.
PER_DRAW = 0.5

# The second player keeps this many plans in mind, over this many draws of an open stock.
PLANS = 3
PLAN_DRAWS = 3
# What it makes of each card left free, and how far it may misjudge a plan, in cards cleared.
PER_FREE = 0.3
DOUBT = 1.0
# How often it draws without noticing a card that it could play.
OVERLOOKS = 0.005

# Where the tool's own bands of wins do not fit. With everything in view, a deal that the grader never wins is fair.
OPEN_BANDS = {"easy": range(14, 25), "medium": range(4, 8), "hard": range(3)}
BANDS = {"escalator": OPEN_BANDS, "escalator-wrap": OPEN_BANDS}


class _Plan(NamedTuple):
    moves: list[str]
    end: Escalator


def worth_grading(start: Escalator) -> bool:
    """With an open stock most deals are lost, and solving one is quicker than playing it."""
    return not start.variant.open_stock or drain(search(start)).verdict == WINNABLE


@cache
def _beneath(table: Shape) -> list[list[int]]:
    return [[other for other in range(table.size) if table.covers[other] >> place & 1] for place in range(table.size)]


@cache
def _beside(wrap: bool) -> list[list[int]]:
    return [[other for other in range(1, KING + 1) if neighbours(rank, other, wrap)] for rank in range(KING + 1)]


def grader(start: Escalator, chance: Random) -> Generator[str, None, bool]:
    """Takes the move that clears most as far as it can see. Sets of places are bits, for speed."""
    variant, table = start.variant, start.variant.shape
    covers, beneath = table.covers, _beneath(table)
    ranks = [RANK[card] for card in start.deck[: table.size]]
    tops = [RANK[card] for card in start.foundation[-1:] + start.stock]
    of_rank = [0] * (KING + 1)
    for place, rank in enumerate(ranks):
        of_rank[rank] |= 1 << place
    follows = [of_rank[beside[0]] | of_rank[beside[-1]] for beside in _beside(variant.wrap)]

    def freed(place: int, remaining: int) -> int:
        found = 0
        for other in beneath[place]:
            if not remaining & covers[other]:
                found |= 1 << other
        return found

    def taking(bit: int, remaining: int, free: int, draws: int, sight: int) -> float:
        place, remaining = bit.bit_length() - 1, remaining ^ bit
        if not remaining:
            return table.size
        worth = 1 + PER_ROW * table.row[place]
        if sight == 1:
            return worth
        free ^= bit | freed(place, remaining) if variant.open_table else bit
        return worth + outlook(remaining, free, ranks[place], draws, sight - 1)

    def drawing(remaining: int, free: int, draws: int, sight: int) -> float:
        return outlook(remaining, free, tops[draws + 1], draws + 1, sight - 1) - PER_DRAW

    def outlook(remaining: int, free: int, top: int, draws: int, sight: int) -> float:
        best = max(0, drawing(remaining, free, draws, sight)) if sight > 1 and draws < readable else 0
        playable = free & follows[top]
        while playable:
            bit = playable & -playable
            playable ^= bit
            best = max(best, taking(bit, remaining, free, draws, sight))
        return best

    remaining, top, draws, last = start.remaining, tops[0], 0, len(tops) - 1
    readable, sights = (last, SIGHT_OPEN) if variant.open_stock else (0, SIGHT_CLOSED)
    free = sum(1 << place for place in table.free_places(remaining))
    while remaining:
        chosen = playable = free & follows[top]
        if playable & playable - 1 or (playable and draws < readable):
            chosen, best, sight = 0, 0.0, chance.choice(sights)
            if draws < readable:
                best = drawing(remaining, free, draws, sight) + WHIM * (chance.random() - 0.5)
            while playable:
                bit = playable & -playable
                playable ^= bit
                merit = taking(bit, remaining, free, draws, sight) + WHIM * chance.random()
                if merit > best:
                    chosen, best = bit, merit
        if chosen:
            place, remaining = chosen.bit_length() - 1, remaining ^ chosen
            free, top = free ^ chosen | freed(place, remaining), ranks[place]
            yield start.deck[place]
        elif draws < last:
            draws += 1
            top = tops[draws]
            yield DRAW
        else:
            return False
    return True


def _runs(plan: _Plan, unseen: tuple[str, ...]) -> Iterator[_Plan]:
    """The plan with each run that can follow it among the cards in view. Only an open stock cuts one short."""
    cards = [card for card in plan.end.playable() if card not in unseen]
    if not cards or plan.end.variant.open_stock:
        yield plan
    for card in cards:
        yield from _runs(_Plan([*plan.moves, card], plan.end.after(card)), unseen)


def _best_plan(position: Escalator, chance: Random) -> list[str]:
    def appeal(plan: _Plan) -> float:
        return plan.end.cleared + PER_FREE * len(plan.end.free()) + DOUBT * chance.random()

    plans, unseen = [_Plan([], position)], position.unseen()
    for draws in range(1 + min(PLAN_DRAWS, len(position.stock)) if position.variant.open_stock else 1):
        if draws:
            plans = [_Plan([*plan.moves, DRAW], plan.end.after(DRAW)) for plan in plans]
        longer = {run.end.remaining: run for plan in plans for run in _runs(plan, unseen)}
        if 0 in longer:
            return longer[0].moves
        plans = sorted(longer.values(), key=appeal, reverse=True)[:PLANS]
    return plans[0].moves


def second(position: Escalator, chance: Random) -> Generator[str, None, bool]:
    """Compares whole runs by the table that they leave, and thinks again after each draw or card turned up."""
    while position.legal():
        notices = position.playable() and (not position.stock or chance.random() >= OVERLOOKS)
        plan = _best_plan(position, chance) if notices else []
        if not plan and not position.stock:
            break
        face_down = len(position.unseen())
        for move in plan or [DRAW]:
            position = position.after(move)
            yield move
            if move == DRAW or len(position.unseen()) < face_down:
                break
    return position.won
