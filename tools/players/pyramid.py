"""Two simulated people, for `tools.deals`. Each yields its moves and returns whether it won.

Neither uses `advice`, so better hints leave the levels as they are.
"""

from __future__ import annotations

from collections.abc import Generator
from itertools import combinations
from random import Random

from game.cards.faces import RANK
from game.families.pyramid.moves import cards_in, pair
from game.families.pyramid.rules import SHAPE, TOTAL, Pyramid
from game.families.stock import DRAW

# The grader's merits. A draw has 0, and each is misjudged by up to WHIM.
KING_ALONE, FROM_PYRAMID, PER_ROW, PER_FREED = 10.0, 2.0, 0.1, 0.7
WHIM = 2.5

# How often the second player misses a move, unless this is the last pass.
OVERLOOKS = 0.03

# Where the tool's own bands of wins do not fit.
BANDS = {"pyramid": {"medium": range(9, 15)}}

BENEATH = [[other for other in range(SHAPE.size) if SHAPE.covers[other] >> place & 1] for place in range(SHAPE.size)]


def grader(start: Pyramid, chance: Random) -> Generator[str, None, bool]:
    """Weighs the removals in view against a draw, and misjudges each a little."""
    remaining, talon, turned, turnovers_left = start.remaining, list(start.talon), start.turned, start.turnovers_left
    free = {start.dealt[place]: place for place in SHAPE.free_places(remaining)}

    def freed(place: int, left: int) -> list[int]:
        return [other for other in BENEATH[place] if not left & SHAPE.covers[other]]

    def merit(cards: tuple[str, ...]) -> float:
        total, left = KING_ALONE if len(cards) == 1 else 0, remaining
        for card in cards:
            if card in free:
                left ^= 1 << free[card]
                total += FROM_PYRAMID + PER_ROW * SHAPE.row[free[card]] + PER_FREED * len(freed(free[card], left))
        return total

    while remaining:
        in_play = [*free, *talon[max(0, turned - 1) : turned + 1]]
        ranks = {RANK[card] for card in in_play}
        removals: list[tuple[str, ...]] = []
        if TOTAL in ranks:
            removals = [(card,) for card in in_play if RANK[card] == TOTAL]
        elif paired := [card for card in in_play if TOTAL - RANK[card] in ranks]:
            removals = [cards for cards in combinations(paired, 2) if RANK[cards[0]] + RANK[cards[1]] == TOTAL]
        can_draw = turned < len(talon) or (talon and turnovers_left)
        chosen: tuple[str, ...] = ()
        best = WHIM * chance.random() if removals and can_draw else -1
        for cards in removals:
            if (judged := merit(cards) + WHIM * chance.random()) > best:
                chosen, best = cards, judged
        for card in chosen:
            if card in free:
                place = free.pop(card)
                remaining ^= 1 << place
                free.update((start.dealt[other], other) for other in freed(place, remaining))
            else:
                turned -= talon.index(card) < turned
                talon.remove(card)
        if chosen:
            yield pair(*chosen) if len(chosen) == 2 else chosen[0]
        elif can_draw:
            turned, turnovers_left = (turned + 1, turnovers_left) if turned < len(talon) else (0, turnovers_left - 1)
            yield DRAW
        else:
            return False
    return True


def _priority(position: Pyramid, move: str) -> tuple[bool, int, int, int]:
    """Kings; then most cards from the pyramid; then the waste's card before the stock's; then most left free."""
    cards, after = cards_in(move), position.after(move)
    return len(cards) == 1, after.cleared, position.turned - after.turned, len(after.free())


def second(position: Pyramid, chance: Random) -> Generator[str, None, bool]:
    """Makes the first removal that it notices, in a fixed order of priorities."""
    while legal := position.legal():
        careful = not position.turnovers_left or not position.can_draw
        noticed = [move for move in legal if move != DRAW and (careful or chance.random() >= OVERLOOKS)]
        chance.shuffle(noticed)
        move = max(noticed, key=lambda move: _priority(position, move), default=DRAW)
        position = position.after(move)
        yield move
    return position.won
