"""Proves each table again, builds any that is missing, and prints how the second player fares at each level.

Daily deals are drawn from the tables, so one that exists is kept unless --rewrite is given.
"""

from __future__ import annotations

import argparse
import sys

from game.families import GAME_IDS
from game.families.deal_tables import LEVELS

from . import tables
from .grading import is_proved, second_share

# The second player's games on each deal.
GAMES_EACH = 2


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.deals", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing, not even a missing table")
    mode.add_argument("--rewrite", action="store_true", help="build the tables anew, which may change daily deals")
    parser.add_argument("--size", type=int, default=tables.SIZE, help="deals a level in a new table (%(default)s)")
    parser.add_argument(
        "--last", type=int, default=tables.LAST_TRIED, help="the last deal tried for a new table (%(default)s)"
    )
    arguments = parser.parse_args(argv)
    if unknown := [game for game in arguments.games if game not in GAME_IDS]:
        parser.error(f"no such game: {unknown[0]}")
    if min(arguments.size, arguments.last) < 1:
        parser.error("--size and --last must be at least 1")
    return arguments


def _cell(game: str, deals: list[int]) -> str:
    return f"{second_share(game, deals, GAMES_EACH):.1%} on {len(deals)}" if deals else "no deals"


def _print_row(game: str, cells: list[str]) -> None:
    print(f"{game:16}" + "".join(f"{cell:>15}" for cell in cells), flush=True)


def main(argv: list[str] | None = None) -> int:
    arguments, failed = _arguments(argv), False
    print(f"Games won by the second player, {GAMES_EACH} on each deal")
    _print_row("", list(LEVELS))
    for game in arguments.games or GAME_IDS:
        table = None if arguments.rewrite else tables.read(game)
        if table is not None:
            if unproved := [deal for deals in table.values() for deal in deals if not is_proved(game, deal)]:
                print(f"{game}: deals no longer proved within PROOF_STATES:", *unproved, file=sys.stderr)
                failed = True
        elif not arguments.check:
            table = tables.build(game, arguments.size, arguments.last)
            tables.write(game, table)
        _print_row(game, [_cell(game, table[level] if table else []) for level in LEVELS])
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
