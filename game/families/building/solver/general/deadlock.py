"""Sees early that a table is lost, in a game of one pack that builds by suit and is won by whole runs.

There a card has one place to go, and every card but a king must get there. This asks which cards could ever be moved
if no move did any harm, and cards still to be dealt were no trouble. If even so one could not, nothing wins.
"""

from __future__ import annotations

from .....cards.faces import KING
from ...parameters import SUIT, Rules
from .columns import DOWN, HEIGHT
from .tables import Table


def applies_to(rules: Rules) -> bool:
    return rules.runs_leave and rules.build == SUIT and rules.packs == 1


def is_deadlocked(table: Table) -> bool:
    # Sets of cards have a bit for each. By card: the one that lies on it; and those that must move, in its column.
    covers, stuck, bottoms, has_space = [0] * (DOWN + 1), 0, 0, False
    waiting: list[tuple[int, int, int]] = []
    for column in table.columns:
        has_space = has_space or not column.top
        cover, above, placed = 0, 0, {}
        cards = column.cards
        for depth in range(len(cards) - 1, -1, -1):
            card = cards[depth] % DOWN
            covers[card], placed[card], bit = cover, above, 1 << card
            if not depth or cards[depth - 1] != card + 1:
                # A parent that lies on it must be parted from it first, by the move of any card between.
                between = above & ~placed[card + 1] if card + 1 in placed else -1
                waiting.append((card, cover if cards[depth] > DOWN else 0, between))
                stuck, above = stuck | bit, above | bit
            cover = bit
        bottoms |= cover
    while True:
        left = []
        for entry in waiting:
            card, hiding, between = entry
            if card & HEIGHT == KING:
                # A king moves to a space, or leaves with its run.
                can_move = has_space or bottoms & ~stuck or not stuck >> card - KING & (1 << KING) - 1
            else:
                can_move = not covers[card + 1] & stuck and between & ~stuck
            if can_move and not hiding & stuck:
                stuck ^= 1 << card
            else:
                left.append(entry)
        if len(left) in (0, len(waiting)):
            return bool(left)
        waiting = left
