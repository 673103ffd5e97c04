"""Games won by following fair advice, beside the rules of thumb: `python -m tools.bench.fair [GAME...]`."""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Sequence
from math import sqrt
from statistics import mean

from game.cards.position import View
from game.cards.shuffle import shuffled
from game.families import GAME_IDS, load
from game.families.game import Game
from game.search.budget import drain
from game.solving.fair_advice import advise, play_out

from . import print_table

# Nothing was tuned on deals from here on.
FIRST_DEAL = 2_000_001
BANDS = 5


class Followed:
    """One game played by the advice, with each decision's stated chance and CPU time. A forced draw is no decision."""

    def __init__(self, game: Game, deal: int) -> None:
        position = game.deal(shuffled(deal, game.pack))
        self.chances: list[float] = []
        self.seconds: list[float] = []
        while not position.won:
            if position.legal() == [game.draw] and position.after(game.draw).unseen() != position.unseen():
                position = position.after(game.draw)
                continue
            started = time.process_time()
            advice = drain(advise(game, View(position)))
            self.seconds.append(time.process_time() - started)
            self.chances.append(advice.chance)
            # With every card seen the advice is the solver's, and asking afresh at each move could go round in circles.
            if not advice.moves or (advice.chance == 1 and not position.unseen()):
                break
            for move in advice.moves:
                position = position.play(move)
        self.won = position.won or self.chances[-1:] == [1]


def _thumb_wins(game: Game, deal: int) -> bool:
    position = game.deal(shuffled(deal, game.pack))
    # Klondike's stock is endless, so one play-out may be cut short.
    for _ in range(2):
        position, _ = play_out(game, position, random.Random(deal).random)
    return position.won


def _share(wins: list[bool]) -> str:
    """With Wilson's 95% interval."""
    count, z = len(wins), 1.96
    share, pull = sum(wins) / count, z * z / count
    middle, reach = share + pull / 2, sqrt(pull * (share * (1 - share) + pull / 4))
    return f"{share:.1%} ({(middle - reach) / (1 + pull):.1%} to {(middle + reach) / (1 + pull):.1%})"


def _honesty(games: list[Followed]) -> list[str]:
    bands: list[list[tuple[float, bool]]] = [[] for _ in range(BANDS)]
    for game in games:
        for chance in game.chances:
            bands[min(int(chance * BANDS), BANDS - 1)].append((chance, game.won))
    return [" / ".join(f"{mean(column):.0%}" for column in zip(*band)) or "none" for band in bands]


def lift_wanted(games: list[Followed]) -> float:
    """What the stated odds must be multiplied by for the mean chance to equal the share won. 1 is honest."""
    decisions = [(chance, game.won) for game in games for chance in game.chances if 0 < chance < 1]
    wins = sum(won for _, won in decisions)

    def miss(lift: float) -> float:
        return abs(wins - sum(chance * lift / (chance * lift + 1 - chance) for chance, _ in decisions))

    return min((tenths / 10 for tenths in range(1, 101)), key=miss)


def main(arguments: Sequence[str] = ()) -> None:
    hiding = [id for id in GAME_IDS if load(id).deal(shuffled(1, load(id).pack)).unseen()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=hiding)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--deals", type=int, default=300)
    asked = parser.parse_args(arguments)
    deals = range(asked.first, asked.first + asked.deals)

    wins = [["game", "fair advice", "rules of thumb", "CPU a game", "a decision", "slowest"]]
    honesty = [["game", *(f"{band / BANDS:.0%} to {(band + 1) / BANDS:.0%}" for band in range(BANDS)), "lift"]]
    for id in asked.games:
        game = load(id)
        followed = [Followed(game, deal) for deal in deals]
        seconds = [spent for one in followed for spent in one.seconds]
        shares = _share([one.won for one in followed]), _share([_thumb_wins(game, deal) for deal in deals])
        times = f"{sum(seconds) / len(deals):.1f} s", f"{mean(seconds) * 1000:.0f} ms", f"{max(seconds):.2f} s"
        wins.append([id, *shares, *times])
        honesty.append([id, *_honesty(followed), f"{lift_wanted(followed):.1f}"])
    print_table(f"Games won, deals {deals[0]}-{deals[-1]}, with 95% intervals", wins)
    print_table("Mean chance stated / share then won, over all decisions, by the chance stated", honesty)


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
