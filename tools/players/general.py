"""Two simulated people who need only a game's hooks. They serve a family that has no players of its own."""

from __future__ import annotations

from collections.abc import Callable, Generator
from random import Random

from game.cards.position import Position, View
from game.families.game import Game

# How far the grader may misjudge a move's merit.
WHIM = 2.5
# How often the second player misses the move that it would have made.
OVERLOOKS = 0.03
# Where moves can be taken back, a player could wander for ever without repeating a position.
PATIENCE = 1000


def _play(game: Game, position: Position, ranked: Callable[[View], list[str]]) -> Generator[str, None, bool]:
    """Makes the first of the `ranked` moves that leads somewhere new."""
    seen = {position.key()}
    for _ in range(PATIENCE):
        if position.won:
            break
        if certain := game.finish(position):
            yield from certain.moves
            return True
        for move in ranked(View(position)):
            after = position.after(move)
            if after.key() not in seen:
                break
        else:
            break
        position = after
        seen.add(position.key())
        yield move
    return position.won


def grader(game: Game, start: Position, chance: Random) -> Generator[str, None, bool]:
    """Takes the sensible move of most merit, and misjudges each a little."""

    def ranked(view: View) -> list[str]:
        judged = [(merit + WHIM * chance.random(), move) for merit, move in sorted(game.sensible_moves(view))]
        return [move for _, move in sorted(judged, reverse=True)]

    return _play(game, start, ranked)


def second(game: Game, start: Position, chance: Random) -> Generator[str, None, bool]:
    """Ignores merits. It makes a good move if there is one, and else the sensible one that shows most progress."""

    def ranked(view: View) -> list[str]:
        moves = sorted(move for _, move in game.sensible_moves(view))
        chance.shuffle(moves)
        moves.sort(key=lambda move: (move != game.draw, view.position.after(move).progress()), reverse=True)
        moves = list(dict.fromkeys(game.good_moves(view) + moves))
        return moves[1:] + moves[:1] if chance.random() < OVERLOOKS else moves

    return _play(game, start, ranked)
