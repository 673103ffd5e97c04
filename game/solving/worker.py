"""The solver's side of the worker. It runs on Pyodide or on the page, and talks JSON with `play/coach/solver.py`."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

from ..families.session import Session, deal_of
from ..search.budget import WINNABLE, within_states
from .analysis import Analysis, Memory, quick_search
from .exploring import explore
from .graph import Graph, think_ahead
from .hinting import find_tip
from .review import rescue, review
from .searches import search
from .second_try import second_try
from .why import furthest_line, why

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Mapping

    from ..advice import protocol

THINKING_SECONDS = 6
HEARTBEAT_SECONDS = 0.5
# Messages get through only between slices of work, and a browser's timer adds a few milliseconds to each.
SLICE_SECONDS = 0.02
# In looking for a winnable deal, many short searches find one sooner than a few long ones.
STATES_A_DEAL = 10_000
FINDING_SECONDS = 30
GRAPH_SECONDS = 60


class Worker:
    """Works on the latest request only. An empty request just drops the one before."""

    def __init__(self, post: Callable[[str], None], clock: Callable[[], float] | None = None) -> None:
        self._clock = clock or time.monotonic
        self._post_text = post
        self._work: Generator[int, None, protocol.Answer] | None = None
        self._id = 0
        self._memory = Memory()
        self._post({"ready": True})

    def _post(self, message: Mapping[str, object]) -> None:
        self._last_posted = self._clock()
        self._post_text(json.dumps(message))

    def _post_partial(self, answer: protocol.Answer) -> None:
        self._post(dict(answer, id=self._id, partial=True))

    def accept(self, text: str) -> None:
        self._work = None
        if text:
            request = json.loads(text)
            self._id, self._work = request["id"], self._answer(request)

    def step(self) -> bool:
        """Searches for a few hundredths of a second, and says whether there is more to do."""
        started = self._clock()
        try:
            while self._work and self._clock() - started < SLICE_SECONDS:
                next(self._work)
        except StopIteration as finished:
            self._work = None
            self._post(finished.value | {"id": self._id})
        except Exception as error:
            # The page must hear something, and the next question may well succeed.
            print("The solver failed:", repr(error))
            self._work = None
            self._post({"id": self._id, "failed": True})
        if self._work and self._clock() - self._last_posted > HEARTBEAT_SECONDS:
            self._post({"ready": True})
        return self._work is not None

    def _find(self, game: str, deals: list[int]) -> Generator[int, None, protocol.WinnableDeal]:
        """The first of the deals that is proved winnable, with its line."""
        deadline = self._clock() + FINDING_SECONDS
        none: protocol.WinnableDeal = {"tried": 0, "deal": 0, "moves": []}
        for deal in deals:
            solution = yield from within_states(search(Session(game, deal).position), STATES_A_DEAL)
            if solution.verdict == WINNABLE:
                return {"tried": none["tried"], "deal": deal, "moves": solution.moves}
            none["tried"] += 1
            self._post_partial(none)
            yield 0
            if self._clock() >= deadline:
                break
        return none

    def _answer(self, request: protocol.Request) -> Generator[int, None, protocol.Answer]:
        game, question = request["game"], request["question"]
        session = Session(game, deal_of(game, request["deal"]), request["moves"])
        seconds = question["seconds"] if question["task"] == "explore" else THINKING_SECONDS
        analysis, position = Analysis(session, seconds, self._clock, self._memory), session.position
        if question["task"] == "find":
            return (yield from self._find(game, question["deals"]))
        if question["task"] == "explore":
            return (yield from explore(analysis, question["known"], self._post_partial))
        if question["task"] == "review":
            return (yield from review(analysis, self._post_partial))
        if question["task"] == "why":
            return (yield from why(analysis))
        if question["task"] == "furthest":
            furthest: protocol.Furthest = {"line": (yield from furthest_line(analysis, session.cursor, []))}
            return furthest
        if question["task"] == "rescue":
            return (yield from rescue(analysis))
        if question["task"] == "graph":
            graph = Graph(analysis, question["review"])
            yield from graph.fill(GRAPH_SECONDS, lambda: self._post_partial(graph.answer()))
            return graph.answer()
        if question["task"] == "ahead":
            yield from think_ahead(analysis, question["hint"])
            return {}
        if question["task"] == "second_try":
            outcome = yield from second_try(analysis, question["start"], question["mistake"], question["better"])
            tried: protocol.SecondTry = {"outcome": outcome}
            return tried
        if question["task"] == "dead_end":
            yield from position.look_for_dead_end()
            end: protocol.DeadEnd = {"dead_end": position.dead_end}
            return end
        if question["task"] == "hint":
            hint: protocol.Hint = {"tip": (yield from find_tip(analysis, question["fair"], question["known"])).fields()}
            return hint
        solution = yield from (quick_search if question["task"] == "warm" else analysis.solve)(position)
        verdict: protocol.Verdict = {"verdict": solution.verdict, "moves": solution.moves}
        return verdict
