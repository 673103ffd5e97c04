"""Depth-first search over Klondike states, restarted often in a shuffled order."""

from __future__ import annotations

import random

from .bits import ALL
from .buried import has_buried_card
from .moves import KEY, ORDER, PREPARED_KEY, REVEAL, STOCK_DOWN, STOCK_UP, Model, Move, State

FIRST_ATTEMPT = 300
LONGEST_ATTEMPT = 1500
# How many places in the order of move kinds a move may be put back by chance.
NOISE = 3.0


class Explorer:
    """Call `attempt` until `plan` is found or the search is `exhausted`.

    Attempts share `seen`. When one is cut short, the states on its path are taken out again, so
    every state left there has had all its moves tried, and exhaustion still proves a loss.
    """

    def __init__(self, model: Model, seed: int = 0) -> None:
        self.model = model
        self.seen: set[int] = set()
        self.plan: list[Move] | None = None
        self.exhausted = has_buried_card(model, model.start)
        self.visited = 0
        # Only for draw 3 with endless passes.
        self.skips_worse_stocks = False
        # Seeded, so that a position gets the same answer after the same work on every machine.
        self._random = random.Random(seed + 1).random
        self._shuffle_at_once = seed > 0

    def _ordered(self, state: State, noise: float) -> list[Move]:
        moves = self.model.moves(state)
        if len(moves) > 1:
            chance = self._random
            moves.sort(key=lambda move: move[ORDER] + noise * chance(), reverse=True)
        return moves

    def attempt(self) -> None:
        model, seen, play = self.model, self.seen, self.model.play
        skips_worse_stocks = self.skips_worse_stocks
        noise = NOISE if self.visited or self._shuffle_at_once else 0.0
        allowance = left = min(FIRST_ATTEMPT + self.visited // 10, LONGEST_ATTEMPT)
        state = model.start
        moves = self._ordered(state, noise)
        seen.add(state[KEY])
        path: list[tuple[State, list[Move], Move, int]] = []
        while left:
            if not moves:
                if not path:
                    self.exhausted = True
                    break
                state, moves, _, _ = path.pop()
                continue
            move = moves.pop()
            after = play(state, move)
            key, _, _, up, stock, prepared = after
            # This also covers a state in mid-preparation: it has fewer moves than the free one.
            if key in seen:
                continue
            if skips_worse_stocks and not seen.isdisjoint(model.stocks.better_keys(key, stock)):
                continue
            _, kind, card = move
            if prepared:
                key += card.bit_length() * 8 + kind << PREPARED_KEY
                if key in seen:
                    continue
            seen.add(key)
            left -= 1
            if up == ALL:
                self.plan = [made for _, _, made, _ in path] + [move]
                break
            # The check is slow, so it follows only the moves that commit a card, or bury some for good.
            commits = kind == REVEAL or (kind == STOCK_DOWN and not prepared) or (kind == STOCK_UP and stock.under)
            if commits and has_buried_card(model, after):
                continue
            path.append((state, moves, move, key))
            state, moves = after, self._ordered(after, noise)
        seen.difference_update(reached for _, _, _, reached in path)
        self.visited += allowance - left
