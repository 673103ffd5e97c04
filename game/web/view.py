"""Shows the game in play: the board and its public attributes, the bar, and the standing notices."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..notation import dotted
from .board import GLIDE, JUMP
from .browser import Timer, callback, document, set_attribute
from .notices import RESCUE

if TYPE_CHECKING:
    from ..records.play import Play
    from ..text import Words
    from .app import App

WAYS_OUT = (RESCUE, ("undo", ""), ("restart", ""), ("new", ""))


def deal_name(words: Words, play: Play) -> str:
    if play.session.deal is None:
        return words("deal.deck")
    name = words("deal.daily" if play.daily else "deal.number", deal=str(play.session.deal))
    return name + " · " + words("level." + play.level) if play.level else name


class View:
    """`verdict` and `pointed` (a move and why it is shown) describe the position now on the table."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._element = app.board.element
        self._attributes: dict[str, str | None] = {}
        self._ticker = Timer(self._next_second)
        self._ticking = False
        self.status = ""
        self.verdict = ""
        self.pointed = ("", "")
        self.flight_ms = 0
        js.ResizeObserver.new(callback(lambda *_: self._resized())).observe(self._element)

    def _resized(self) -> None:
        board = self._app.board
        room = board.measure()
        if room != board.room:
            board.room = room
            if self.status:
                self.draw(JUMP)

    def _set(self, name: str, value: str | None) -> None:
        if self._attributes.get(name) != value:
            self._attributes[name] = value
            set_attribute(self._element, name, value)

    def draw(self, motion: str, flights: list[str] | None = None) -> None:
        app, settings = self._app, self._app.dealer.settings
        session = app.session
        before = app.board.scene if self.status and motion in (GLIDE, JUMP) else None
        had_focus = app.keyboard.has_focus()
        width, height = app.board.room
        scene = session.game.layout.arrange(session.position, width, height, settings["left_handed"])
        app.gestures.set_scene(scene, session.game.layout.move_to)
        self.flight_ms = app.board.draw(scene, motion, settings["marks"], flights or [])
        app.keyboard.follow(before, had_focus)
        app.bar.show(session)
        self.show_accents()
        self.tick()

    def show_position(self, motion: str, flights: list[str] | None = None) -> None:
        """After any change of position."""
        session = self._app.session
        self.pointed = ("", "")
        self._app.notices.clear("flash", "error")
        self.draw(motion, flights)
        self.status = session.position.status
        self.set_verdict("unwinnable" if self.status == "stuck" else "")
        self._set("data-game", session.game.id)
        self._set("data-deal", "" if session.deal is None else str(session.deal))
        self._set("data-moves", dotted(session.moves))
        self._set("data-status", self.status)

    def show_names(self) -> None:
        name = self._app.words.game(self._app.session.game.id)
        document.title = name + " · Paciencia"
        self._set("aria-label", name)

    def set_verdict(self, verdict: str) -> None:
        self.verdict = verdict
        self._set("data-verdict", verdict or None)
        notices, play = self._app.notices, self._app.dealer.play
        if self.status == "stuck":
            notices.post("position", lambda words: words("notice.stuck"), WAYS_OUT)
        elif verdict == "unwinnable":
            notices.post("position", lambda words: words("verdict.unwinnable"), (RESCUE, ("new", "")))
        else:
            notices.clear("position")
        if verdict and self.status == "playing" and self._app.dealer.settings["verdicts"]:
            notices.post("idle", lambda words: words("verdict." + verdict))
        elif play.session.cursor:
            notices.post("idle", lambda words: deal_name(words, play))
        else:
            notices.post("idle", lambda words: words("gist." + play.session.game.family), (("help", ""),))

    def point_out(self, move: str, why: str) -> None:
        """`why` is "hint", or "blunder" for the move that lost the game."""
        self.pointed = (move, why)
        self._app.gestures.held = ""
        self.show_accents()

    def show_accents(self) -> None:
        gestures, board = self._app.gestures, self._app.board
        move, why = self.pointed
        gestures.hinted = move if why == "hint" else ""
        self._set("data-hint", gestures.hinted or None)
        if gestures.drag:
            return
        if gestures.held:
            board.accent(board.scene.runs[gestures.held], "held", gestures.targets())
        elif move:
            source, target = board.scene.ends_of(move)
            board.accent(board.scene.runs.get(source, ()), why, [target])
        else:
            board.accent((), "", [])

    def _next_second(self) -> None:
        self._ticking = False
        self.tick()

    def tick(self) -> None:
        dealer = self._app.dealer
        self._app.bar.show_time(dealer.seconds())
        if dealer.clock_is_running and not self._ticking:
            self._ticking = True
            self._ticker.start(1005 - dealer.play.milliseconds % 1000)
