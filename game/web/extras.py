"""Wires in everything that is fetched after the game is playable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .browser import prefers_stillness
from .dialogs import DIALOGS
from .dialogs.frame import Frame
from .effects import Effects
from .hints import Hints
from .offline import Offline, saves_data
from .solver_link import SolverLink
from .sound import Sound
from .summary import Summary
from .watch import Watch

if TYPE_CHECKING:
    from collections.abc import Callable

    from .app import App

SUMMARY_AFTER_MS = 1500


class Extras:
    def __init__(self, app: App) -> None:
        self._app = app
        self._solver = SolverLink(self._show_solver)
        self._hints = hints = Hints(app, self._solver)
        self._watch = watch = Watch(app, hints)
        self._summary = Summary(app, self._solver)
        self._effects = Effects(app)
        self._sound = Sound()
        self._frame = Frame(app)
        self._offline = None if app.embedded else Offline(app)
        self._actions: dict[str, Callable[[], None]] = {
            "hint": hints.hint,
            "verdict": hints.can_i_win,
            "rescue": hints.rescue,
            "watch": watch.start,
            "play": watch.play,
            "pause": watch.pause,
            "step": watch.step,
            "stop": watch.stop,
            "fewest": self._summary.ask_fewest,
        }
        if self._offline:
            self._actions["update"] = self._offline.update
        self._position_changed("restored")

    def do(self, action: str, value: str) -> None:
        if action in self._frame.actions:
            self._frame.actions[action](value)
        elif action in DIALOGS:
            self._watch.pause()
            self._frame.open(action)
        else:
            self._frame.close()
            self._actions[action]()

    def after(self, event: str) -> None:
        """`event` is deal, move, undo, redo, refusal or look."""
        app = self._app
        if event == "look":
            self._frame.refresh()
            self._summary.fill()
            self._hints.keep_verdict()
            self._show_solver()
        elif event != "refusal":
            self._position_changed(event)
        if app.dealer.settings["sound"]:
            winning = event == "move" and app.view.status == "won"
            self._sound.play("win" if winning else event, app.session.game.layout.streak(app.session.position))

    def _position_changed(self, event: str) -> None:
        app = self._app
        if event == "deal":
            self._frame.close()
        self._watch.position_changed()
        self._hints.position_changed()
        self._effects.stop()
        self._summary.hide()
        if app.view.status == "won":
            wait = 0
            if event == "move" and not prefers_stillness():
                self._effects.win(app.view.flight_ms)
                wait = app.view.flight_ms + SUMMARY_AFTER_MS
            self._hints.awaited = False
            self._summary.show(wait, self._solver.ready or not (app.embedded or saves_data()))
        elif event == "move":
            self._effects.run(app.session.game.layout.streak(app.session.position))

    def _show_solver(self) -> None:
        self._app.bar.show_solver(self._solver.activity if self._hints.awaited else "")
        if self._solver.ready and self._offline:
            self._offline.want_solver()
