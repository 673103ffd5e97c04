"""Fair advice: the rules of thumb, unless play-outs show that another sensible move is clearly better.

It cannot go round in circles. Sensible moves never do. Once the stock is gone, any other move that
it gives is a step on the shortest way to a gain, and a gain that is at hand is never let go.
"""

from __future__ import annotations

from collections.abc import Generator

from ....cards.faces import KING
from ....cards.position import View
from ....search.budget import WINNABLE, within_states
from ....search.fair import Advice, Advising, Dice
from ...fair_advice import WIN, Option, advice_for, weigh
from ...game import Game
from ..advice import sensible_moves
from ..moves import source_of, target_of
from ..rules import RUNS, Spider
from .board import DOWN, Move, columns_of, moved, rows_of, spelled
from .gains import has_gain, is_gain, way_to_gain
from .quick_play import QuickPlay
from .sweeps import search
from .trail import Tally

# Work is counted in moves played out.
MOST_WORK = 20_000
# A lost game earns this for each finished run, and loses this for each card that is still face down.
PER_RUN, PER_FACE_DOWN = 40, 8
# With every card seen, the options are searched, for this many states in all.
SEARCHED_STATES = 6000


def advise(game: Game, view: View) -> Advising:
    position = view.position
    moves = yield from _options(position, Tally())
    if not moves:
        return Advice([], 0.0)
    for move in [] if view.unseen else moves:
        after = position.after(move)
        if after.won or (yield from within_states(search(after), SEARCHED_STATES // len(moves))).verdict == WINNABLE:
            return Advice([move], 1.0)
    options = [Option(move) for move in moves]
    contenders = yield from weigh(view, options, _play_out, MOST_WORK)
    return advice_for(game, contenders[0], options, _play_out)


def _options(position: Spider, tally: Tally) -> Generator[int, None, list[str]]:
    """Best first, by rule of thumb."""
    moves, columns = [move for _, move in sorted(sensible_moves(position), reverse=True)], columns_of(position)
    way = [] if position.stock else (yield from way_to_gain(columns, tally))
    if not way:
        return moves

    def keeps_gain(text: str) -> bool:
        move = Move(source_of(text), len(position.carried(text)), target_of(text))
        return is_gain(columns, move) or has_gain(moved(columns, *move))

    return (list(filter(keeps_gain, moves)) if len(way) == 1 else []) or [spelled(columns, way[0])]


def _play_out(position: Spider, dice: Dice) -> tuple[int, int]:
    play = QuickPlay(columns_of(position), rows_of(position), dice)
    length = sum(1 for _ in play.moves())
    left = b"".join(play.columns)
    near_miss = PER_RUN * (RUNS - len(left) // KING) - PER_FACE_DOWN * sum(card > DOWN for card in left)
    return WIN if play.won else near_miss, length + 1
