"""Writes game/deals/table.py: `python -m tools.deal_table` (or `make deals`).

Deals already in the table keep their places, because daily deals are drawn from them; each is
proved and graded again. With no table, it starts from deal 1.
"""

from __future__ import annotations

import itertools
import random
import runpy
import sys
import textwrap
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from game.catalog import GAME_IDS, GAMES
from game.rules.cards import DRAW, shuffled
from game.solver import search
from game.solver.budget import PROOF_STATES, WINNABLE, finish, within

TABLE_FILE = Path(__file__).parent.parent / "game/deals/table.py"
SIZE = 3000
PLAYOUTS = 24
# How far the sensible player may misjudge a move's merit.
WHIM = 2.5


def is_proved(game: str, deal: int) -> bool:
    position = GAMES[game].deal(shuffled(deal))
    return finish(within(search(position), 0, lambda: 0, PROOF_STATES)).verdict == WINNABLE


def play_out(game: str, deal: int, chance: random.Random) -> tuple[bool, int]:
    """One game by a sensible player with no undo: whether it was won, and how many card moves it lasted."""
    position, advice = GAMES[game].deal(shuffled(deal)), GAMES[game].advice
    seen, card_moves = set(), 0
    while position.key() not in seen and (options := advice.sensible_moves(position)):
        seen.add(position.key())
        _, move = max((merit + WHIM * chance.random(), move) for merit, move in sorted(options))
        position = position.play(move)
        card_moves += move != DRAW
        if advice.certain_finish(position):
            return True, 0
    return position.won, 0 if position.won else card_moves


def ease(game: str, deal: int) -> tuple[int, int]:
    """The sensible player's wins, then (to rank equals) how far the lost games got."""
    chance = random.Random(deal)
    results = [play_out(game, deal, chance) for _ in range(PLAYOUTS)]
    return sum(won for won, _ in results), sum(progress for _, progress in results)


def _kept(game: str) -> list[int]:
    gaps = runpy.run_path(str(TABLE_FILE))["TABLE"].get(game, [""])[0] if TABLE_FILE.exists() else ""
    return list(itertools.accumulate(map(int, gaps.split())))


def _entry(game: str) -> tuple[str, str]:
    deals = _kept(game)
    with Pool() as pool:
        if not all(pool.map(partial(is_proved, game), deals)):
            sys.exit(f"{game}: the solver no longer proves every deal of the table within PROOF_STATES")
        start = deals[-1] + 1 if deals else 1
        while len(deals) < SIZE:
            batch = range(start, start + 1000)
            deals += itertools.compress(batch, pool.map(partial(is_proved, game), batch, 20))
            start = batch.stop
        del deals[SIZE:]
        eases = pool.map(partial(ease, game), deals, 20)
    ranked = sorted(range(SIZE), key=eases.__getitem__, reverse=True)
    marks = [""] * SIZE
    for third, mark in enumerate("emh"):
        members = ranked[third * SIZE // 3 : (third + 1) * SIZE // 3]
        for index in members:
            marks[index] = mark
        share = sum(eases[index][0] for index in members) / len(members) / PLAYOUTS
        print(f"{game} {mark}: the sensible player wins {share:.1%}", flush=True)
    return " ".join(str(b - a) for a, b in itertools.pairwise([0, *deals])), "".join(marks)


def main() -> None:
    lines = [
        '"""Written by `make deals`. For each game: the gaps between proved deals, and their levels\' initials."""',
        "",
        "# fmt: off",
        "TABLE = {",
    ]
    for game in GAME_IDS:
        lines.append(f'    "{game}": (')
        for text in _entry(game):
            lines += [f'        "{part}"' for part in textwrap.wrap(text, 98, drop_whitespace=False)]
            lines[-1] += ","
        lines.append("    ),")
    TABLE_FILE.write_text("\n".join([*lines, "}", ""]))


if __name__ == "__main__":
    main()
