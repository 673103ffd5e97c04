"""The solver's side of the worker. It runs on Pyodide and never sees the DOM."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Generator
from typing import Any

from ..notation import read_deck
from ..rules.position import Position
from ..session import Session
from ..solver import search
from ..solver.budget import PROOF_STATES, Search, within
from ..solver.rescue import last_winnable

Task = Generator[int, None, dict[str, Any]]


def _answer(request: dict[str, Any]) -> Task:
    def budgeted(position: Position) -> Search:
        return within(search(position), request["seconds"], time.monotonic, request.get("states", PROOF_STATES))

    started = time.monotonic()
    session = Session(request["game"], read_deck(request["deck"]), request["moves"])
    answer: dict[str, Any] = {"id": request["id"]}
    if request["task"] == "rescue":
        answer["cursor"], solution, answer["certain"] = yield from last_winnable(session.positions, budgeted)
    else:
        solution = yield from budgeted(session.position)
    return answer | {"verdict": solution.verdict, "moves": solution.moves, "seconds": time.monotonic() - started}


class Desk:
    """Works on the latest request only. An empty request just drops the one before."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._task: Task | None = None
        post(json.dumps({"ready": True}))

    def accept(self, text: str) -> None:
        self._task = _answer(json.loads(text)) if text else None

    def step(self) -> bool:
        """Searches for a few hundredths of a second, and says whether there is more to do."""
        if self._task:
            try:
                next(self._task)
            except StopIteration as finished:
                self._task = None
                self._post(json.dumps(finished.value))
        return self._task is not None
