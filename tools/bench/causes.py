"""The share of losing moves that get a proved reason: `python -m tools.bench.causes GAME [DEALS] [--show]`.

The game's grader plays deals 1 to DEALS once each. Where it loses a deal that could be won, bisection finds the
move that lost it. Games with puzzles are also measured on as many of their traps.
"""

from __future__ import annotations

import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from random import Random
from statistics import median

from game.cards.faces import cards_of
from game.cards.shuffle import shuffled
from game.families import load
from game.families.building import solver
from game.families.building.rules import Building
from game.search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, drain, within_states
from game.words import PACKAGE, Words, read_data
from tools.players import players_of

Loss = tuple[int, Building, str]


def dealt(game: str, deal: int) -> Building:
    start = load(game).deal(cards_of(shuffled(deal, load(game).pack)))
    assert isinstance(start, Building)
    return start


def _verdict(position: Building) -> str:
    return drain(within_states(solver.search(position), PROOF_STATES)).verdict


def played_losses(game: str, deals: int) -> Iterator[Loss]:
    """Only those that the solver can place within a hint's work."""
    for deal in range(1, deals + 1):
        start = dealt(game, deal)
        moves = list(players_of(game).grader(start, Random(deal)))
        positions = list(accumulate(moves, Building.after, initial=start))
        if positions[-1].won or _verdict(positions[-1]) != UNWINNABLE or _verdict(start) != WINNABLE:
            continue
        low, high = 0, len(moves)
        while high - low > 1 and (verdict := _verdict(positions[middle := (low + high) // 2])) in (
            WINNABLE,
            UNWINNABLE,
        ):
            low, high = (middle, high) if verdict == WINNABLE else (low, middle)
        if high - low == 1:
            yield deal, positions[low], moves[low]


def traps(game: str, count: int) -> Iterator[Loss]:
    rows = read_data(f"{PACKAGE}/families/building/puzzles/{game}.json") or []
    for row in rows[:: max(1, len(rows) // count)][:count]:
        deal, _, _, trap, _, *moves = row.split()
        position = dealt(game, int(deal))
        *made, losing = ".".join(filter(None, [*moves, trap])).split(".")
        yield int(deal), reduce(Building.play, made, position), losing


def measure(name: str, losses: Iterator[Loss], shows: bool) -> None:
    words, reasons, seconds = Words("en"), Counter[str](), []
    for deal, before, move in losses:
        began = time.process_time()
        cause = drain(solver.cause(before, move))
        seconds.append(time.process_time() - began)
        reasons[cause.reason if cause else "none"] += 1
        if shows and cause:
            print(deal, move, words.sentences(cause.phrases), [words.say(note) for note in cause.notes])
    if seconds:
        print(f"{name}: {len(seconds) - reasons['none']} of {len(seconds)} proved, {dict(reasons)}")
        print(f"  median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


def main(game: str, deals: str = "100") -> None:
    measure("played", played_losses(game, int(deals)), "--show" in sys.argv)
    measure("traps", traps(game, int(deals)), "--show" in sys.argv)


if __name__ == "__main__":
    main(*[word for word in sys.argv[1:] if word != "--show"])
