"""Fair advice for any game: a family's own, or else play-outs that never peek. Not for the page.

Following the play-outs' advice cannot go round in circles unless three or more of a game's sensible
moves can. A family with such moves needs an `advise` of its own in its `solver`.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import partial

from ..cards.position import Position, View
from ..search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, within_states
from ..search.fair import Advice, Advising, Dice, Player, dice_for, reshuffled
from .game import Game
from .searches import search, solver_of

# Work is counted in moves played out. Weighing a choice of moves adds this much for each of them.
WEIGHING = 6
MOST_WORK = 30_000
COMPARING_WORK = 120_000
# By game, how much better the advice's odds are than its play-outs'. `tools.bench.fair` measures what is left over.
LIFTS = {
    "vegas-1": 3.4,
    "vegas-3": 3.8,
    "golf": 3.6,
    "golf-wrap": 5.5,
    "tripeaks": 1.8,
    "pyramid": 8,
    "spider-1": 3,
    "spider-2": 2.3,
}
PAUSE_EVERY = 1200
MOST_SHUFFLES = 400
# No chance is stated from fewer, however much work they take.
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


def general_advice(game: Game, view: View, player: Player | None = None) -> Advising:
    if not view.unseen:
        solution = yield from within_states(search(view.position), PROOF_STATES)
        if solution.verdict == UNWINNABLE:
            return Advice([], 0.0)
        if solution.verdict == WINNABLE:
            card_moves = (index for index, move in enumerate(solution.moves) if move != game.draw)
            return Advice(solution.moves[: next(card_moves, 0) + 1], 1.0)
    return (yield from _by_play_outs(game, view, player or partial(_by_rules_of_thumb, game)))


def compare(game: Game, view: View, advice: Advice, move: str) -> Generator[int, None, tuple[float, float]]:
    """The chance of winning by the advice, and by another move, measured alike."""
    if advice.player:
        best, own = Option(advice.moves[0]), Option(move)
        yield from weigh(view, [best, own], advice.player, COMPARING_WORK, drops=False)
        # A gap that luck could explain is not held against the player.
        return calibrated(game, best.chance), calibrated(game, (own if own.is_clearly_behind(best) else best).chance)
    if move in advice.chances:
        return advice.chance, advice.chances[move]
    return advice.chance, (yield from advise(game, View(view.position.after(move)))).chance


def weigh(
    view: View, options: list[Option], player: Player, most_work: int, drops: bool = True
) -> Generator[int, None, list[Option]]:
    """Plays each option out on the same shuffles of the unseen cards. Returns those not clearly behind the best."""
    dice, running = dice_for(view), options
    work = paused = 0
    for shuffles in range(1, MOST_SHUFFLES + 1):
        guess = view.position.with_unseen(reshuffled(view.unseen, dice))
        for option in running:
            result, spent = player(guess.after(option.move), dice)
            option.results.append(result)
            work += spent
            if work >= paused + PAUSE_EVERY:
                yield (paused := work)
        if drops and shuffles % ROUND == 0:
            running = _contenders(running)
        if shuffles >= FEWEST_SHUFFLES and work >= (most_work if running[1:] else most_work // 2):
            break
    return _contenders(running)


def _contenders(options: list[Option]) -> list[Option]:
    leader = max(options, key=lambda option: sum(option.results))
    return [option for option in options if not option.is_clearly_behind(leader)]


def advice_for(game: Game, chosen: Option, options: list[Option], player: Player) -> Advice:
    """So few games cannot tell apart the chances of options that are not clearly behind."""
    wins = {option.move: option.chance if option.is_clearly_behind(chosen) else chosen.chance for option in options}
    chances = {move: calibrated(game, min(share, chosen.chance)) for move, share in wins.items()}
    return Advice([chosen.move], chances[chosen.move], chances, player)


def calibrated(game: Game, share: float) -> float:
    """From the share of play-outs won, how often the advice wins. It plays better than they do."""
    lift = LIFTS.get(game.id, 1)
    return share * lift / (share * lift + 1 - share)


def _by_play_outs(game: Game, view: View, player: Player) -> Advising:
    rated = sorted(game.sensible_moves(view), reverse=True)
    lasting = [(merit, move) for merit, move in rated if not _may_be_undone(game, view.position, move)]
    options = [Option(move) for _, move in lasting or rated[:1]]
    if not options:
        return Advice([], 0.0)
    contenders = yield from weigh(view, options, player, MOST_WORK)
    return advice_for(game, max(contenders, key=lambda option: sum(option.results)), options, player)


def _may_be_undone(game: Game, position: Position, move: str) -> bool:
    """Whether the next advice could take the move straight back."""
    after = position.after(move)
    return any(
        after.after(back).key() == position.key()
        for _, back in game.sensible_moves(View(after))
        if back in after.legal()
    )


def play_out(game: Game, position: Position, dice: Dice) -> tuple[Position, int]:
    """Where the rules of thumb end up, and the work that it took. They are shown only the view."""
    work, met = 0, set()
    while (key := position.key()) not in met:
        met.add(key)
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


def _by_rules_of_thumb(game: Game, position: Position, dice: Dice) -> tuple[int, int]:
    end, work = play_out(game, position, dice)
    cleared = game.cleared(end)
    return WIN if end.won else 2 * WIN // (3 + cleared[1] - cleared[0]) if cleared else 0, work
