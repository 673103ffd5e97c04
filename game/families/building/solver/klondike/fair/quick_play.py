"""Plays a game with limited passes to its end by rules of thumb, quickly enough to be done hundreds of times."""

from __future__ import annotations

from ......cards.faces import FACES, KING, RANK, SUITS
from ......search.fair import WIN, Dice
from ....rules import Building
from ..bits import PARENTS

SUIT = {card: SUITS.index(card[1]) for card in FACES}
# The indices in SUITS of the other colour's two suits.
OPPOSITE = ((1, 2), (0, 3), (0, 3), (1, 2))
# What a lost game earns for each card on the foundations, and for each that was turned up.
PER_CARD = 4


class QuickPlay:
    """Every move gains something for good, so play ends. No choice depends on a face-down card."""

    def __init__(self, position: Building) -> None:
        self.down = [list(column[:hidden]) for column, hidden in zip(position.columns, position.hidden)]
        self.up = [list(column[hidden:]) for column, hidden in zip(position.columns, position.hidden)]
        self.heights = list(position.heights)
        self.waste, self.stock = list(position.waste), list(reversed(position.stock))
        self.draw = position.rules.draw
        self.turnovers_left = (position.rules.passes or 1) - 1 - position.turnovers
        self.tops = [column[-1] if column else "" for column in self.up]

    def _rises(self, card: str) -> bool:
        return self.heights[SUIT[card]] == RANK[card] - 1

    def _place_for(self, card: str) -> int:
        for parent in PARENTS[card]:
            if parent in self.tops:
                return self.tops.index(parent)
        return -1

    def _put(self, cards: list[str], target: int) -> None:
        """A target of -1 is the foundation."""
        if target < 0:
            self.heights[SUIT[cards[0]]] += 1
        else:
            self.up[target] += cards
            self.tops[target] = cards[-1]

    def _shift(self, source: int, depth: int, target: int) -> bool:
        column = self.up[source]
        self._put(column[depth:], target)
        del column[depth:]
        if not column and self.down[source]:
            column.append(self.down[source].pop())
        self.tops[source] = column[-1] if column else ""
        return True

    def _play_on_table(self, is_last_chance: bool) -> bool:
        heights, best = self.heights, None
        for source, column in enumerate(self.up):
            if not column:
                continue
            top, hidden = column[-1], len(self.down[source])
            if self._rises(top):
                is_safe = RANK[top] <= 2 + min(heights[suit] for suit in OPPOSITE[SUIT[top]])
                if is_safe or is_last_chance or (hidden and len(column) == 1):
                    return self._shift(source, len(column) - 1, -1)
            if (hidden or RANK[column[0]] != KING) and (target := self._place_for(column[0])) >= 0:
                best = max(best or (-1, 0, 0), (hidden, source, target))
        if best:
            return self._shift(best[1], 0, best[2])
        for source, column in enumerate(self.up if is_last_chance else []):
            for depth in range(1, len(column)):
                if self._rises(column[depth - 1]) and (target := self._place_for(column[depth])) >= 0:
                    return self._shift(source, depth, target) and self._shift(source, depth - 1, -1)
        return False

    def _play_from_waste(self) -> bool:
        if not self.waste:
            return False
        card = self.waste[-1]
        target = -1 if self._rises(card) else self._place_for(card)
        if target >= 0 or self._rises(card):
            self._put([self.waste.pop()], target)
            return True
        return False

    def _click_stock(self) -> bool:
        if not self.stock and self.turnovers_left > 0:
            self.stock, self.waste, self.turnovers_left = self.waste[::-1], [], self.turnovers_left - 1
        drawn = self.stock[: -self.draw - 1 : -1]
        self.waste += drawn
        del self.stock[-self.draw :]
        return bool(drawn)

    def play(self) -> int:
        """Returns how many rounds of moves it took."""
        rounds = 0
        while True:
            rounds += 1
            while self._play_on_table(is_last_chance=False):
                pass
            while not self._play_from_waste():
                if not self._click_stock():
                    if not self._play_on_table(is_last_chance=True):
                        return rounds
                    break


def play_out(position: Building, dice: Dice) -> tuple[int, int]:
    game = QuickPlay(position)
    work, raised = game.play(), sum(game.heights)
    return WIN if raised == len(FACES) else PER_CARD * (raised - sum(map(len, game.down))), work + 1
