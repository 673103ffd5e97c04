"""Questions for the solver, as work that can be paused. For the worker and the commands, not the page."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any

from ..cards.position import Position, View
from ..families.fair_advice import advise
from ..families.game import Game
from ..families.searches import search
from ..search.budget import PROOF_STATES, UNWINNABLE, WINNABLE, Search, Solution, within, within_states
from ..search.review import Timeline
from .session import Session

# For checking that a good move keeps the win.
QUICK_STATES = 2500
MOST_GOOD_MOVES = 2
# A review searches several positions, so each gets this share of the time.
REVIEW_SHARE = 0.25
# Fair advice is an estimate, so a move is clearly worse only at this share of the best chance, or less.
CLEARLY_WORSE = 0.85

Answer = dict[str, Any]


class Analysis:
    def __init__(self, session: Session, seconds: float, clock: Callable[[], float]) -> None:
        self._session = session
        self._game: Game = session.game
        self._seconds = seconds
        self._clock = clock

    def solve(self, position: Position, share: float = 1) -> Search:
        if position.dead_end:
            return Solution(UNWINNABLE)
        return (yield from within(search(position), self._seconds * share, self._clock, PROOF_STATES))

    def natural_line(self, position: Position, known: Solution | None = None) -> Search:
        """Among winning lines, one that starts as a good player would."""
        solution = known or (yield from self.solve(position))
        good = self._game.good_moves(View(position))
        if solution.verdict != UNWINNABLE and not (solution.moves and solution.moves[0] in good):
            for move in good[:MOST_GOOD_MOVES]:
                rest = yield from within_states(search(position.after(move)), QUICK_STATES)
                if rest.verdict == WINNABLE:
                    return Solution(WINNABLE, [move, *rest.moves])
        return solution

    def peeks(self, position: Position, step: list[str]) -> Generator[int, None, bool]:
        """Whether only the unseen cards justify a step: judged from the view, another is clearly better."""
        if not position.unseen():
            return False
        advice = yield from advise(self._game, View(position))
        if not advice.moves or advice.moves[0] == step[0]:
            return False
        card_move = next((move for move in step if move != self._game.draw), step[0])
        chance = advice.chances.get(card_move, advice.chances.get(step[0], 0))
        return chance <= CLEARLY_WORSE * max(advice.chances.values(), default=0)

    def timeline(self, learned: Callable[[Timeline], None]) -> Generator[int, None, Timeline]:
        timeline = Timeline(self._session.positions)
        yield from timeline.fill(lambda position: self.solve(position, REVIEW_SHARE), lambda: learned(timeline))
        return timeline

    def review(self, learned: Callable[[Answer], None]) -> Generator[int, None, Answer]:
        """`line` wins from before the losing move or, after a win, from the deal."""

        def so_far(timeline: Timeline) -> Answer:
            return {
                "verdicts": timeline.verdicts,
                "losing_move": timeline.losing_move,
                "line": timeline.line,
                "blame": "",
            }

        session = self._session
        timeline = yield from self.timeline(lambda timeline: learned(so_far(timeline)))
        answer = so_far(timeline)
        if session.position.won:
            learned(answer)
            answer["line"] = (yield from self.solve(session.positions[0])).moves
        elif timeline.losing_move:
            before = timeline.losing_move - 1
            answer["blame"] = yield from self._blame(session.positions[before], session.history[before])
        return answer

    def _blame(self, position: Position, move: str) -> Generator[int, None, str]:
        """A mistake if fair advice preferred another move, unless that is proved to lose as well."""
        if not position.unseen():
            return "mistake"
        advice = yield from advise(self._game, View(position))
        if not advice.moves or advice.moves[0] == move:
            return "bad_luck"
        for step in advice.moves:
            position = position.play(step)
        other = yield from self.solve(position, REVIEW_SHARE)
        return "bad_luck" if other.verdict == UNWINNABLE else "mistake"
