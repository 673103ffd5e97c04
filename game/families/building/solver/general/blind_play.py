"""A player for any record, who sees no face-down card. It plays fair advice out, and grades deals."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush

from .....cards.faces import KING
from .....search.fair import WIN, Dice
from ...advice.safe import needs_fillers
from ...rules import Building
from .columns import DOWN
from .tables import DRAWING, Model, Table
from .weights import weights_for

# Tables looked at before giving up, or drawing.
PATIENCE = 12
# How far it may misjudge a move, as a share of what a misplaced card costs.
WHIM = 1.0


def _unseen(table: Table) -> int:
    return len(table.reserve) + sum([card > DOWN for column in table.columns for card in column.cards[:7]])


class BlindPlay:
    """It looks at `foresight` tables, none beyond a card that turns up, and goes to the best that is a step forward.

    It knows the order of an endless stock, as a player does who first looks through it.
    """

    def __init__(self, position: Building, dice: Dice, foresight: int = 1, whim: float = WHIM) -> None:
        self.model = Model(position, weights_for(position.rules, is_blind=True), is_blind=True)
        self.table = self.model.start
        self._dice = dice
        self._foresight = foresight
        self._whim = whim * self.model.weights.loose
        self.work = 0

    def _next_table(self) -> Table | None:
        model, start, dice = self.model, self.table, self._dice
        whim, can_draw = self._whim, model.can_draw(start)
        # By the change in cost as it is judged; with the true change, and that in the cards that lie as dealt.
        waiting: list[tuple[float, int, int, Table, tuple[int, bytes, int, int]]] = []

        def look_from(table: Table, change: int, gain: int) -> None:
            for more, gained, move in model.card_moves(table):
                heappush(waiting, (change + more + whim * dice(), change + more, gain + gained, table, move))

        look_from(start, 0, 0)
        best, best_judged, seen, unseen = None, 0.0, set[bytes](), -1
        while waiting and len(seen) < (self._foresight if best else PATIENCE):
            judged, change, gain, before, move = heappop(waiting)
            table, self.work = model.after(before, move), self.work + 1
            # While a draw is to be had, a gain that makes the table much worse can wait.
            is_forward = change < 0 or (gain < 0 and (change < whim or not can_draw))
            if is_forward and (not best or judged < best_judged):
                best, best_judged = table, judged
                if self._foresight == 1:
                    break
            unseen = _unseen(start) if unseen < 0 else unseen
            if (key := model.key(table)) not in seen:
                seen.add(key)
                if _unseen(table) == unseen:
                    look_from(table, change + model.weights.move, gain)
        return best or self._drawn(start)

    def _drawn(self, table: Table) -> Table | None:
        """After a draw, with any spaces that stop it filled as cheaply as they can be."""
        model = self.model
        while needs_fillers(model.rules, table.talon) and not model.can_draw(table):
            sizes = [len(column.cards) for column in table.columns]
            fillers = [
                (change, (source, run, target, index))
                for change, _, (source, run, target, index) in model.card_moves(table)
                if target >= 0 and not sizes[target] and (source < 0 or len(run) < sizes[source])
            ]
            if not fillers:
                return None
            table = model.after(table, min(fillers)[1])
        return model.after(table, DRAWING) if model.can_draw(table) else None

    def tables(self) -> Iterator[Table]:
        while not self.table.is_won and (table := self._next_table()):
            self.table = table
            yield table


def play_out(position: Building, dice: Dice) -> tuple[int, int]:
    """A lost game earns less for each card that is still face down or out of order."""
    play = BlindPlay(position, dice)
    for _ in play.tables():
        pass
    end, pack = play.table, len(position.rules.pack)
    left = sum(len(column.cards) + 2 * column.loose for column in end.columns) + 3 * (len(end.talon) + len(end.reserve))
    return WIN if end.is_won else (3 * pack - left) * KING * KING // pack, 3 * play.work + 1
