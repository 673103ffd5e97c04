"""Fair advice for any game: its family's planner, if it has one, or else play-outs of its sensible moves.

The same view gets the same advice on any machine, since work is bounded and never time. Following the advice cannot
go round in circles unless the sensible moves can.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

from ..cards.position import Position, View
from ..families.game import Game
from ..search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, within_states
from ..search.fair import WIN, Advice, Advising, Dice, PlayOuts
from ..search.weighing import Option, weigh
from .searches import search, solver_of

# Choosing among moves by rule of thumb is this much work for each of them.
WEIGHING = 6
# Comparing two moves gets this many times the work of choosing one.
COMPARING_EFFORT = 3
# A plain move comes before the advice if it costs less of the chance than this.
LITTLE_COST = 0.02
MOST_PLAIN_MOVES = 3
# As many as can lie face down in Klondike.
MOST_OUTCOMES = 21


def _familys(hook: str, position: Position) -> Any:
    return getattr(solver_of(position), hook, lambda _: None)(position)


def _play_outs(game: Game, view: View) -> PlayOuts:
    return _familys("play_outs", view.position) or PlayOuts(partial(_by_rules_of_thumb, game))


def advise(game: Game, view: View, is_quick: bool = False, sample: int | None = None) -> Advising:
    """`is_quick` is for a caller that wants only the chances, and `sample` for one that wants only their mean."""
    if view.position.won:
        return Advice([], 1.0)
    if view.is_plain and (planner := _familys("planner", view.position)):
        # It makes no use of face-down cards that a board names.
        advice: Advice = yield from planner(View(view.position), is_quick, sample)
        return advice
    if not view.unseen:
        solution = yield from within_states(search(view.position), PROOF_STATES)
        if solution.verdict == UNWINNABLE:
            return Advice([], 0.0)
        if solution.verdict == WINNABLE:
            card_moves = (index for index, move in enumerate(solution.moves) if move != game.draw)
            return Advice(solution.moves[: next(card_moves, 0) + 1], 1.0)
    return (yield from _by_play_outs(game, view))


def _by_play_outs(game: Game, view: View) -> Advising:
    steps = _familys("steps", view.position)
    if steps is None:
        steps = [[move] for _, move in sorted(game.sensible_moves(view), reverse=True)]
    by = _play_outs(game, view)
    options = [Option(step) for step in steps if view.allows(step)][: by.most_options]
    if not options:
        return Advice([], 0.0)
    contenders = yield from weigh(view, options, by)
    chosen = contenders[0] if by.trusts_merits else max(contenders, key=lambda option: sum(option.results))
    chances = {option.moves[-1]: _chance(game, view, option, chosen) for option in options}
    return Advice(chosen.moves, chances[chosen.moves[-1]], chances)


def _chance(game: Game, view: View, option: Option, best: Option) -> float:
    """How often the advice wins after an option. A gap from the best that luck could explain counts for nothing.

    The advice plays better than its play-outs, so a family's `LIFTS` give each game a factor for their odds.
    `tools.bench.fair` measures the factor that is still wanted.
    """
    share = min(option.chance, best.chance) if option.is_clearly_behind(best) else best.chance
    lift = getattr(solver_of(view.position), "LIFTS", {}).get(game.id, 1)
    return float(share * lift / (share * lift + 1 - share))


def rough_chance(game: Game, view: View, shuffles: int) -> Generator[int, None, float]:
    """From a few play-outs, with no move weighed."""
    option = Option([])
    yield from weigh(view, [option], PlayOuts(_play_outs(game, view).play, 0), fewest=shuffles)
    return _chance(game, view, option, option)


def compare(game: Game, view: View, advice: Advice, move: str) -> Generator[int, None, tuple[float, float]]:
    """The chance of winning by the advice, and by another move, from play-outs on the same shuffles."""
    best, own, by = Option(advice.moves), Option([move]), _play_outs(game, view)
    yield from weigh(view, [best, own], PlayOuts(by.play, COMPARING_EFFORT * by.most_work), drops=False)
    return _chance(game, view, best, best), _chance(game, view, own, best)


def drawn_round(position: Position, draw: str) -> Iterator[Position]:
    """The position, and each other that draws reach without showing a card."""
    unseen, met = len(position.unseen()), set()
    while len(position.unseen()) == unseen and position.key() not in met:
        met.add(position.key())
        yield position
        if draw in position.legal():
            position = position.after(draw)


def chance_after(game: Game, view: View, advice: Advice, move: str) -> Generator[int, None, float]:
    """Before any card that the move turns is seen. A move that cannot be weighed is taken to cost nothing.

    Advice may underrate any move but its own: a planner follows up only those that look best at once, and a play-out
    goes on by rule of thumb. Where the move turns no card, fresh advice from there tells what it is worth.
    """
    position, listed = view.position, advice.chances.get(move)
    if has_planner(position):
        # It lists the plays of stock cards that have been seen.
        position = next((each for each in drawn_round(position, game.draw) if move in each.legal()), position)
    if listed != advice.chance and move in position.legal():
        after = position.after(move)
        if len(after.unseen()) == len(view.unseen):
            afresh = yield from advise(game, View(after), is_quick=True)
            return min(advice.chance, max(listed or 0, afresh.chance))
    return advice.chance if listed is None else listed


def outcomes(view: View, move: str) -> list[Position]:
    """The position after a move that turns a card, for each card that it may turn."""
    still_unseen = view.position.after(move).unseen()
    turned = next(card for card in view.unseen if card not in still_unseen)
    swaps = [{card: turned, turned: card} for card in view.unseen[:: 1 + (len(view.unseen) - 1) // MOST_OUTCOMES]]
    return [view.filled(tuple(swap.get(each, each) for each in view.unseen)).after(move) for swap in swaps]


def costs_little(game: Game, view: View, advice: Advice, move: str) -> Generator[int, None, bool]:
    if move not in advice.is_cheap:
        advice.is_cheap[move] = yield from _reaches(game, view, advice, move, advice.chance - LITTLE_COST)
    return advice.is_cheap[move]


def _reaches(game: Game, view: View, advice: Advice, move: str, chance: float) -> Generator[int, None, bool]:
    if advice.chances.get(move, 0) > chance or (yield from chance_after(game, view, advice, move)) > chance:
        return True
    position, unseen = view.position, len(view.unseen)
    if not has_planner(position) or move not in position.legal() or len(position.after(move).unseen()) == unseen:
        return False
    if game.draw in position.legal() and len(position.after(game.draw).unseen()) < unseen:
        # Until the stock has been seen, each plan is made many times over.
        return False
    # A plan ends with the card that it turns, so the planner gives this move no credit for what can follow it.
    following = outcomes(view, move)
    may_lack = (1 - chance) * len(following)
    for after in following:
        may_lack -= 1 - (yield from advise(game, View(after), is_quick=True)).chance
        if may_lack <= 0:
            return False
    return True


def plain_moves(game: Game, view: View, advice: Advice) -> list[str]:
    """The moves that a good player would sooner make than the advice, if they cost little."""
    if not advice.moves:
        return []
    position, plain = view.position, list(game.good_moves(view))
    for move in game.fitting_moves(view):
        # Where draws are counted, any card that fits is plainer than a draw.
        if move not in plain and (game.fewest_draws or len(position.after(move).unseen()) < len(view.unseen)):
            plain.append(move)
    return [] if advice.moves[0] in plain else plain[:MOST_PLAIN_MOVES]


def has_planner(position: Position) -> bool:
    return bool(_familys("planner", position))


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
