"""The page's side of the solver: started on demand, and asked one thing at a time."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..events import Signal

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...advice.protocol import Ask, Listener, Question, Request
    from ...families.session import Session
    from ..world import Worker, World

    Starter = Callable[[Callable[[str], None], Callable[[], None]], Worker | None]

# A download that stalls raises no error, and nor does a worker that the system kills.
LOADING_MS = 120_000
SILENCE_MS = 8000
LOADING, THINKING = "loading", "thinking"


class Line:
    """To one worker."""

    def __init__(self, world: World, start: Starter, changed: Callable[[], None]) -> None:
        self.changed = changed
        self._start = start
        self._worker: Worker | None = None
        self._listener: Listener[Any] | None = None
        self._request = ""
        self._asked = 0
        self._may_retry = False
        self._patience = world.timer(self._failed)
        self.is_ready = False
        self.is_broken = False
        # Whether the player is waiting for the answer, or it was asked for in the background.
        self.is_awaited = False
        self._is_ahead = False

    @property
    def activity(self) -> str:
        """Thinking ahead is none, since any question takes its place at once."""
        return "" if self._is_ahead or not self._listener else THINKING if self.is_ready else LOADING

    def ask(self, question: Question, of: Session, then: Listener[Any], awaited: bool) -> None:
        """Replaces any question that is still open."""
        self._listener, self._asked, self.is_awaited = then, self._asked + 1, awaited
        self._is_ahead = question["task"] == "ahead"
        request: Request = {
            "id": self._asked,
            "game": of.game.id,
            "deal": of.stored,
            "moves": of.moves,
            "question": question,
        }
        self._request = json.dumps(request)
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

    def think_ahead(self, session: Session, wants_hint: bool, done: Callable[[], None]) -> None:
        """Only if the worker is there and has nothing else to do."""
        if self.is_ready and not self._listener:
            self.ask({"task": "ahead", "hint": wants_hint}, session, lambda _: done(), False)

    def cancel(self, ahead: bool = False) -> None:
        """Work on earlier positions is of use whatever is played next, so it stops only if it is named."""
        if self._listener and self._worker and ahead == self._is_ahead:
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
        """A worker that had loaded gets one fresh start for each question, but none for thinking ahead."""
        self._patience.stop()
        if self._worker:
            self._worker.terminate()
        has_worked, self._worker, self.is_ready = self.is_ready, None, False
        if self._listener and self._is_ahead:
            self._listener = None
            return
        if self._listener and has_worked and self._may_retry:
            self._may_retry = False
            self._send()
            return
        listener, self._listener, self.is_broken = self._listener, None, True
        self.changed()
        if listener:
            listener(None)


class Solver(Signal):
    """Until the faster worker is ready, it asks the page's solver where that will do. `line` is the one last asked."""

    def __init__(self, world: World, start_on_page: Starter | None = None) -> None:
        super().__init__()
        self.worker = Line(world, world.start_worker, self.tell)
        self._on_page = self.line = Line(world, start_on_page, self.tell) if start_on_page else self.worker
        self.ask: Ask = self._ask

    def _ask(self, question: Question, of: Session, then: Listener[Any], awaited: bool = True) -> None:
        page_will_do = of.game.solves_on_page and not of.position.unseen()
        line = self._on_page if page_will_do and not self.worker.is_ready else self.worker
        if line is not self.line:
            self.line.cancel()
        self.line = line
        line.ask(question, of, then, awaited)

    def warm_up(self, session: Session) -> None:
        """Starts the worker and lets it run once, so that the first hint is as quick as any."""
        if not self.worker.is_ready and not self.worker.activity:
            self.worker.ask({"task": "warm"}, session.copy(0), lambda _: None, False)

    def cancel(self) -> None:
        self.line.cancel()
