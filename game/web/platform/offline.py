"""The page's side of the service worker: storing the site, and offering updates."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...families import parent_of
from ...words import Phrase
from ..browser import Timer, boot, callback, document, find, js_value, listen, meta, root, when

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.notices import Notices

# The deal has landed by then, and the worker's start-up has the processor to itself.
WARM_UP_AFTER_MS = 1200


def saves_data() -> bool:
    """Safari and Firefox never say."""
    return hasattr(js.navigator, "connection") and bool(getattr(js.navigator.connection, "saveData", False))


def _ignore(*_: object) -> None:
    """Without a service worker the game still plays, online."""


class Offline:
    def __init__(self, notices: Notices, warm_up: Callable[[], None]) -> None:
        self._notices = notices
        self._warm_up = Timer(warm_up)
        self._registration: Any = None
        self._wants_solver = bool(js.matchMedia("(display-mode: standalone)").matches)
        self._updating = False
        # Those of the new version, once there is one.
        self._coming_games: list[str] = []
        # What the offer promises depends on the game that is on the table.
        watcher = js.MutationObserver.new(callback(lambda *_: self._offer()))
        watcher.observe(find("#board"), js_value({"attributeFilter": ["data-game"]}))
        listen(js.window, "appinstalled", lambda _: self.want_solver())
        # It is missing on plain HTTP, and throws in a sandbox.
        self._workers: Any = hasattr(js.window, "ServiceWorker") and boot.attempt(
            "Reflect", "get", js.navigator, "serviceWorker"
        )
        if self._workers:
            self._was_controlled = bool(self._workers.controller)
            listen(self._workers, "message", lambda event: self._hear(*event.data.split()))
            listen(self._workers, "controllerchange", lambda _: self._taken_over())
            when(self._workers.register(boot.up + "sw.js"), self._registered, _ignore)

    def _registered(self, registration: Any) -> None:
        # A blocker may answer with nothing.
        if not registration:
            return
        self._registration = registration
        listen(registration, "updatefound", lambda _: self._follow_install())
        listen(document, "visibilitychange", lambda _: self._look_for_update())
        listen(js.window, "online", lambda _: self._store())
        self._follow_install()
        self._store()

    def _look_for_update(self) -> None:
        if not document.hidden:
            when(self._registration.update(), _ignore, _ignore)

    def _follow_install(self) -> None:
        if self._registration.installing:
            listen(self._registration.installing, "statechange", lambda event: self._changed(event.target.state))
        if self._registration.waiting:
            self._changed("installed")

    def _changed(self, state: str) -> None:
        if state == "installed" and self._registration.active:
            self._ask_for_games(self._registration.waiting)
        elif state == "activated":
            self._store()

    def _ask_for_games(self, new_worker: Any) -> None:
        if new_worker:
            new_worker.postMessage(json.dumps({"listGames": True}))

    def _hear(self, news: str, *games: str) -> None:
        if news == "games":
            self._coming_games = list(games)
            self._offer()
        else:
            self._stored(news)

    def _offer(self) -> None:
        if self._coming_games:
            game = find("#board").getAttribute("data-game")
            is_kept = game in self._coming_games or parent_of(game) in self._coming_games
            key = "notice.update" if is_kept else "notice.update_drops"
            self._notices.post("update", [Phrase(key, game=Phrase("game." + game))], ("update",))

    def _store(self) -> None:
        if self._registration and self._registration.active:
            self._registration.active.postMessage(json.dumps({"build": meta("build"), "solver": self._wants_solver}))

    def _stored(self, how_much: str) -> None:
        if root.getAttribute("data-offline") != "ready":
            root.setAttribute("data-offline", how_much)
            if how_much == "ready":
                self._warm_up.start(WARM_UP_AFTER_MS)

    def want_solver(self) -> None:
        if not self._wants_solver:
            self._wants_solver = True
            self._store()

    def _taken_over(self) -> None:
        if self._updating:
            js.location.reload()
        elif self._was_controlled:
            # Another tab took the update. This one keeps its own version's files until it reloads.
            self._ask_for_games(self._workers.controller)
        self._was_controlled = True

    def update(self) -> None:
        """Every move is saved already, and leaving the page saves the clock."""
        self._updating = True
        if self._registration and self._registration.waiting and self._workers.controller:
            self._registration.waiting.postMessage(json.dumps({"takeOver": True}))
        else:
            js.location.reload()
