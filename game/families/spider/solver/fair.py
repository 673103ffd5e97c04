"""Fair advice: the rules of thumb, unless play-outs show that another sensible move is clearly better.

It cannot go round in circles. Sensible moves never do. Once the stock is gone, any other move that
it gives is a step on the shortest way to a gain, and a gain that is at hand is never let go.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from random import Random

from ....cards.faces import KING, face_of
from ....cards.position import View
from ....search.budget import WINNABLE, within_states
from ....search.fair import Advice, Advising, reshuffled
from ...fair_advice import WIN, Option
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
MOST_SHUFFLES = 200
# With only one option, shuffles serve just to estimate the chance.
FEWEST_SHUFFLES = 32
ROUND = 16
# A lost game earns this for each finished run, and loses this for each card that is still face down.
PER_RUN, PER_FACE_DOWN = 40, 8
# With every card seen, the options are searched, for this many states in all.
SEARCHED_STATES = 6000


def advise(game: Game, view: View) -> Advising:
    position, tally = view.position, Tally()
    moves = yield from _options(position, tally)
    if not moves:
        return Advice([], 0.0)
    for move in [] if view.unseen else moves:
        after = position.after(move)
        if after.won or (yield from within_states(search(after), SEARCHED_STATES // len(moves))).verdict == WINNABLE:
            return Advice([move], 1.0)
    return (yield from _by_play_outs(view, [Option(move) for move in moves], tally))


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


def _by_play_outs(view: View, options: list[Option], tally: Tally) -> Advising:
    # By faces: a card's number would tell where its copies lie.
    dice = Random(str(view.position) + "".join(map(face_of, view.unseen))).random
    running, work = options, tally.count
    for shuffles in range(1, MOST_SHUFFLES + 1):
        guess = view.position.with_unseen(reshuffled(view.unseen, dice))
        for option in running:
            work += _play_out(guess.after(option.move), option, dice)
        yield work
        leader = max(running, key=lambda option: sum(option.results))
        if shuffles % ROUND == 0:
            running = [option for option in running if not option.is_clearly_behind(leader)]
        if work >= MOST_WORK or (len(running) == 1 and shuffles >= FEWEST_SHUFFLES):
            break
    chosen = next(option for option in running if not option.is_clearly_behind(leader))
    # So few games cannot tell apart the chances of options that are not clearly behind.
    chances = {
        option.move: min(option.chance, chosen.chance) if option.is_clearly_behind(leader) else chosen.chance
        for option in options
    }
    return Advice([chosen.move], chosen.chance, chances)


def _play_out(position: Spider, option: Option, dice: Callable[[], float]) -> int:
    """Adds the result to `option`, and returns the work done."""
    play = QuickPlay(columns_of(position), rows_of(position), dice)
    length = sum(1 for _ in play.moves())
    left = b"".join(play.columns)
    near_miss = PER_RUN * (RUNS - len(left) // KING) - PER_FACE_DOWN * sum(card > DOWN for card in left)
    option.results.append(WIN if play.won else near_miss)
    return length + 1
