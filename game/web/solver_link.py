"""The page's side of the solver's worker: started on demand, asked one thing at a time."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..notation import dotted
from .browser import Timer, boot, callback

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..session import Session

    # None: the solver could not be loaded.
    Listener = Callable[[dict[str, Any] | None], None]

THINKING_SECONDS = 6
# A download that stalls raises no error.
LOADING_MS = 120_000


class SolverLink:
    def __init__(self, on_activity: Callable[[], None]) -> None:
        self._on_activity = on_activity
        self._worker: Any = None
        self._listener: Listener | None = None
        self._asked = 0
        self._patience = Timer(self._failed)
        self._callbacks = (callback(self._heard), callback(self._failed))
        self.ready = False
        self.broken = False

    @property
    def activity(self) -> str:
        return "" if not self._listener else "thinking" if self.ready else "loading"

    def ask(self, task: str, session: Session, moves: list[str], listener: Listener) -> None:
        """Replaces any question that is still open."""
        self._listener = listener
        self._asked += 1
        if not self._worker:
            self._worker = boot.startWorker(*self._callbacks)
            self._patience.start(LOADING_MS)
        if not self._worker:
            self._failed()
            return
        request = {
            "id": self._asked,
            "task": task,
            "game": session.game.id,
            "deck": dotted(session.deck),
            "moves": moves,
            "seconds": THINKING_SECONDS,
        }
        self._worker.postMessage(json.dumps(request))
        self._on_activity()

    def cancel(self) -> None:
        if self._listener:
            self._listener = None
            self._worker.postMessage("")
            self._on_activity()

    def _heard(self, text: str) -> None:
        answer = json.loads(text)
        if answer.get("ready"):
            self._patience.stop()
            self.ready, self.broken = True, False
            self._on_activity()
        elif answer["id"] == self._asked:
            self._answer(answer)

    def _failed(self) -> None:
        self._patience.stop()
        if self._worker:
            self._worker.terminate()
        self._worker, self.ready, self.broken = None, False, True
        self._answer(None)

    def _answer(self, answer: dict[str, Any] | None) -> None:
        listener, self._listener = self._listener, None
        self._on_activity()
        if listener:
            listener(answer)
