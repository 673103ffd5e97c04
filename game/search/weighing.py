"""Compares moves by playing each out on the same shuffles of the unseen cards."""

from __future__ import annotations

from collections.abc import Generator
from functools import reduce

from ..cards.position import View
from .fair import WIN, PlayOuts, dice_for, reshuffled

PAUSE_EVERY = 1200
# No chance is stated from fewer, however much work they take.
FEWEST_SHUFFLES, MOST_SHUFFLES = 40, 400
# Options are compared after every so many shuffles, and dropped when this many standard errors behind.
ROUND = 12
CLEARLY_BEHIND = 2


class Option:
    def __init__(self, moves: list[str]) -> None:
        self.moves = moves
        self.results: list[int] = []

    @property
    def chance(self) -> float:
        return self.results.count(WIN) / len(self.results)

    def is_clearly_behind(self, leader: Option) -> bool:
        """Both were played on the same shuffles, so most of the luck cancels."""
        gaps = [ahead - own for ahead, own in zip(leader.results, self.results)]
        count, total = len(gaps), sum(gaps)
        spread = count * sum(gap * gap for gap in gaps) - total * total
        return total > 0 and total * total * (count - 1) > CLEARLY_BEHIND**2 * spread


def weigh(
    view: View, options: list[Option], by: PlayOuts, drops: bool = True, fewest: int = FEWEST_SHUFFLES
) -> Generator[int, None, list[Option]]:
    """Returns those that are not clearly behind the best."""
    dice, running = dice_for(view), options
    work = paused = 0
    for shuffles in range(1, MOST_SHUFFLES + 1):
        guess = view.filled(reshuffled(view.unseen, dice))
        for option in running:
            result, spent = by.play(reduce(lambda at, move: at.after(move), option.moves, guess), dice)
            option.results.append(result)
            work += spent
            if work >= paused + PAUSE_EVERY:
                yield (paused := work)
        if drops and shuffles % ROUND == 0:
            running = _contenders(running)
        if shuffles >= fewest and work >= by.most_work // (1 if running[1:] else 2):
            break
    return _contenders(running)


def _contenders(options: list[Option]) -> list[Option]:
    leader = max(options, key=lambda option: sum(option.results))
    return [option for option in options if not option.is_clearly_behind(leader)]
