"""The solver's side of the worker. It runs on Pyodide or on the page, and talks JSON with `solver_link`."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Generator
from typing import Any

from ..families.session import Session, deal_of
from ..search.budget import WINNABLE, within_states
from ..search.fair import Advice
from .analysis import Analysis, quick_search
from .exploring import explore
from .graph import Graph
from .hinting import find_tip
from .review import Answer, review, timeline_of
from .searches import search
from .second_try import second_try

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
        self._work: Generator[int, None, Answer] | None = None
        self._id = 0
        # A review, its graph and its second tries ask about the same positions.
        self._advised: dict[object, Advice] = {}
        self._post({"ready": True})

    def _post(self, message: Answer) -> None:
        self._last_posted = self._clock()
        self._post_text(json.dumps(message))

    def _post_partial(self, answer: Answer) -> None:
        self._post(answer | {"id": self._id, "partial": True})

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

    def _find(self, game: str, deals: list[int]) -> Generator[int, None, Answer]:
        """The first of the deals that is proved winnable, with its line."""
        deadline, tried = self._clock() + FINDING_SECONDS, 0
        while tried < len(deals) and self._clock() < deadline:
            solution = yield from within_states(search(Session(game, deals[tried]).position), STATES_A_DEAL)
            if solution.verdict == WINNABLE:
                return {"deal": deals[tried], "moves": solution.moves}
            tried += 1
            self._post_partial({"tried": tried})
            yield 0
        return {"tried": tried}

    def _answer(self, request: dict[str, Any]) -> Generator[int, None, Answer]:
        started = self._clock()
        session = Session(request["game"], deal_of(request["game"], request["deck"]), request["moves"])
        analysis, position = Analysis(session, request["seconds"], self._clock, self._advised), session.position
        task, *known = request["task"].split()
        if task == "find":
            return (yield from self._find(request["game"], [int(deal) for deal in known]))
        if task == "explore":
            return (yield from explore(analysis, known, self._post_partial))
        if task == "review":
            return (yield from review(analysis, self._post_partial))
        if task == "graph":
            graph = Graph(analysis, request["review"])
            yield from graph.fill(GRAPH_SECONDS, lambda: self._post_partial(graph.answer()), with_shares=True)
            return graph.answer()
        if task == "second_try":
            return {
                "outcome": (yield from second_try(analysis, request["start"], request["mistake"], request["better"]))
            }
        if task == "dead_end":
            yield from position.look_for_dead_end()
            return {"dead_end": position.dead_end}
        if task == "rescue":
            timeline = yield from timeline_of(analysis, lambda _: None)
            cursor = timeline.last_winnable
            verdict = WINNABLE if cursor >= 0 else timeline.verdicts[0]
            return {"cursor": cursor, "certain": timeline.is_certain, "verdict": verdict, "moves": timeline.line}
        if task in ("hint", "fair"):
            tip = yield from find_tip(analysis, task == "fair", known)
            return {"tip": tip.__dict__}
        solution = yield from (quick_search if task == "warm" else analysis.solve)(position)
        return {"verdict": solution.verdict, "moves": solution.moves, "seconds": self._clock() - started}
