"""The solver on the page's own interpreter, behind a worker's interface. It needs no Pyodide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import Timer

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.world import World
    from ..start.loader import Loader


class PageSolver:
    def __init__(self, world: World, loader: Loader, heard: Callable[[str], None], failed: Callable[[], None]) -> None:
        self._world = world
        self._heard = heard
        self._solver: Any = None
        self._request: str | None = None
        self._answers: list[str] = []
        self._timer = Timer(self._work)
        loader.need(["search", "boards"], self._loaded, lambda: Timer(failed).start(0))

    def _loaded(self) -> None:
        from ...solving.worker import Worker

        self._solver = Worker(self._answers.append, lambda: self._world.ticks() / 1000)
        self._timer.start(0)

    def postMessage(self, text: str) -> None:
        self._request = text
        self._timer.start(0)

    def terminate(self) -> None:
        self._timer.stop()

    def _work(self) -> None:
        """A slice at a time, so that input and the garbage collector get their turns."""
        if not self._solver:
            return
        if self._request is not None:
            self._solver.accept(self._request)
            self._request = None
        if self._solver.step():
            self._timer.start(0)
        while self._answers:
            self._heard(self._answers.pop(0))
