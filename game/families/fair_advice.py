"""Fair advice for any game: a family's own, or else play-outs that never peek. Not for the page.

Following the play-outs' advice cannot go round in circles unless three or more of a game's sensible
moves can. A family with such moves needs an `advise` of its own in its `solver`.
"""

from __future__ import annotations

from collections.abc import Callable

from ..cards.position import Position, View
from ..search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, within_states
from ..search.fair import Advice, Advising, dice_for, reshuffled
from .game import Game
from .searches import search, solver_of

# Work is counted in moves played out. Weighing a choice of moves adds this much for each of them.
WEIGHING = 6
MOST_WORK = 30_000
PAUSE_EVERY = 1200
LONGEST_PLAY_OUT = 400
MOST_SHUFFLES = 400
# With only one option, shuffles serve just to estimate the chance.
FEWEST_SHUFFLES = 40
# Wins are too rare to tell options apart, so a near miss earns a part of this.
WIN = 1000
# Options are compared after every so many shuffles, and dropped when this many standard errors behind.
ROUND = 12
CLEARLY_BEHIND = 2


class Option:
    def __init__(self, move: str) -> None:
        self.move = move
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


def advise(game: Game, view: View) -> Advising:
    """The same view gets the same advice on any machine: work is bounded, never time."""
    if view.position.won:
        return Advice([], 1.0)
    adviser: Callable[[Game, View], Advising] = getattr(solver_of(view.position), "advise", general_advice)
    return (yield from adviser(game, view))


def general_advice(game: Game, view: View) -> Advising:
    if not view.unseen:
        solution = yield from within_states(search(view.position), PROOF_STATES)
        if solution.verdict == UNWINNABLE:
            return Advice([], 0.0)
        if solution.verdict == WINNABLE:
            card_moves = (index for index, move in enumerate(solution.moves) if move != game.draw)
            return Advice(solution.moves[: next(card_moves, 0) + 1], 1.0)
    return (yield from _by_play_outs(game, view))


def _by_play_outs(game: Game, view: View) -> Advising:
    rated = sorted(game.sensible_moves(view), reverse=True)
    lasting = [(merit, move) for merit, move in rated if not _may_be_undone(game, view.position, move)]
    options = [Option(move) for _, move in lasting or rated[:1]]
    if not options:
        return Advice([], 0.0)
    dice, running = dice_for(view), options
    work = paused = 0
    for shuffles in range(1, MOST_SHUFFLES + 1):
        guess = view.position.with_unseen(reshuffled(view.unseen, dice))
        for option in running:
            end, spent = play_out(game, guess.after(option.move), dice)
            option.results.append(_result(game, end))
            work += spent
            if work >= paused + PAUSE_EVERY:
                yield (paused := work)
        leader = max(running, key=lambda option: sum(option.results))
        if shuffles % ROUND == 0:
            running = [option for option in running if not option.is_clearly_behind(leader)]
        if work >= MOST_WORK or (len(running) == 1 and shuffles >= FEWEST_SHUFFLES):
            break
    # Wins alone are noisier than the results that chose the leader.
    chances = {option.move: min(option.chance, leader.chance) for option in options}
    return Advice([leader.move], leader.chance, chances)


def _may_be_undone(game: Game, position: Position, move: str) -> bool:
    """Whether the next advice could take the move straight back."""
    after = position.after(move)
    return any(
        after.after(back).key() == position.key()
        for _, back in game.sensible_moves(View(after))
        if back in after.legal()
    )


def play_out(game: Game, position: Position, dice: Callable[[], float]) -> tuple[Position, int]:
    """Where the rules of thumb end up, and the work that it took. They are shown only the view."""
    work = 0
    for _ in range(LONGEST_PLAY_OUT):
        moves = position.legal()
        work += 1
        if len(moves) > 1:
            work += WEIGHING * len(moves)
            rated = game.sensible_moves(View(position))
            best = max(rated, default=(0, ""))[0]
            moves = [move for merit, move in rated if merit == best]
        if not moves:
            break
        position = position.after(moves[int(dice() * len(moves))])
    return position, work


def _result(game: Game, end: Position) -> int:
    if end.won:
        return WIN
    cleared = game.cleared(end)
    return 2 * WIN // (3 + cleared[1] - cleared[0]) if cleared else 0
