"""The page's side of the solver: started on demand, and asked one thing at a time."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...families.session import Session
    from ..world import Worker, World

    Starter = Callable[[Callable[[str], None], Callable[[], None]], Worker | None]
    # None: the solver could not be loaded. An answer that is `partial` has more to follow.
    Listener = Callable[[dict[str, Any] | None], None]

THINKING_SECONDS = 6
# A download that stalls raises no error, and nor does a worker that the system kills.
LOADING_MS = 120_000
SILENCE_MS = 8000
LOADING, THINKING = "loading", "thinking"


class Line:
    """To one worker."""

    def __init__(self, world: World, start: Starter) -> None:
        self._start = start
        self._worker: Worker | None = None
        self._listener: Listener | None = None
        self._request = ""
        self._asked = 0
        self._may_retry = False
        self._patience = world.timer(self._failed)
        self.is_ready = False
        self.is_broken = False
        # Whether the player is waiting for the answer, or it was asked for in the background.
        self.is_awaited = False
        self.changed: Callable[[], None] = lambda: None

    @property
    def activity(self) -> str:
        return "" if not self._listener else THINKING if self.is_ready else LOADING

    def ask(
        self, task: str, session: Session, moves: list[str], listener: Listener, awaited: bool = True, **more: object
    ) -> None:
        """Replaces any question that is still open. `more` goes into the request."""
        self._listener, self._asked, self.is_awaited = listener, self._asked + 1, awaited
        deal = {"game": session.game.id, "deck": session.stored, "moves": moves}
        self._request = json.dumps(dict(dict(deal, id=self._asked, task=task, seconds=THINKING_SECONDS), **more))
        self._may_retry = True
        self._send()

    def _send(self) -> None:
        if not self._worker:
            self._worker = self._start(self._heard, self._failed)
            self._patience.start(LOADING_MS)
        elif self.is_ready:
            self._patience.start(SILENCE_MS)
        if self._worker:
            self._worker.postMessage(self._request)
            self.changed()
        else:
            self._failed()

    def cancel(self) -> None:
        if self._listener and self._worker:
            self._listener = None
            self._worker.postMessage("")
            if self.is_ready:
                self._patience.stop()
            self.changed()

    def _heard(self, text: str) -> None:
        """A worker that is thinking says so twice a second, with no id."""
        answer = json.loads(text)
        self.is_ready, self.is_broken = True, False
        listener = self._listener if answer.get("id") == self._asked else None
        if listener:
            # The first part of an answer ends the wait.
            self._listener, self.is_awaited = listener if answer.get("partial") else None, False
        if self._listener:
            self._patience.start(SILENCE_MS)
        else:
            self._patience.stop()
        self.changed()
        if listener:
            listener(None if answer.get("failed") else answer)

    def _failed(self) -> None:
        """A worker that had loaded gets one fresh start for each question."""
        self._patience.stop()
        if self._worker:
            self._worker.terminate()
        has_worked, self._worker, self.is_ready = self.is_ready, None, False
        if self._listener and has_worked and self._may_retry:
            self._may_retry = False
            self._send()
            return
        listener, self._listener, self.is_broken = self._listener, None, True
        self.changed()
        if listener:
            listener(None)


class SolverLink:
    """Until the faster worker is ready, it asks the page's solver where that will do. Its state is the last one's."""

    def __init__(self, world: World, start_on_page: Starter | None = None) -> None:
        self.worker = Line(world, world.start_worker)
        self._on_page = self._line = Line(world, start_on_page) if start_on_page else self.worker
        self.changed: Callable[[], None] = lambda: None
        self.worker.changed = self._on_page.changed = lambda: self.changed()

    def ask(
        self, task: str, session: Session, moves: list[str], listener: Listener, awaited: bool = True, **more: object
    ) -> None:
        page_will_do = session.game.solves_on_page and not session.position.unseen()
        line = self._on_page if page_will_do and not self.worker.is_ready else self.worker
        if line is not self._line:
            self._line.cancel()
        self._line = line
        line.ask(task, session, moves, listener, awaited, **more)

    def warm_up(self, session: Session) -> None:
        """Starts the worker and lets it run once, so that the first hint is as quick as any."""
        if not self.worker.is_ready and not self.worker.activity:
            self.worker.ask("warm", session, [], lambda _: None, awaited=False)

    def cancel(self) -> None:
        self._line.cancel()

    @property
    def activity(self) -> str:
        return self._line.activity

    @property
    def is_ready(self) -> bool:
        return self._line.is_ready

    @property
    def is_broken(self) -> bool:
        return self._line.is_broken

    @property
    def is_awaited(self) -> bool:
        return self._line.is_awaited
