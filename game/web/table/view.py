"""Shows the position of the table's top mode on the board, with its public attributes, and passes intents back."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...cards.typed import dotted
from ...play.events import ADVISED, BLUNDER, DEALT, HINT, IDEA, MOVED, REFUSED, Signal
from ...table.gestures import Gestures
from ...table.scene import Room
from ...table.seats import Seats
from ...words import Phrase
from ..browser import callback, document, meta, set_attribute
from .board import DEAL, GLIDE, JUMP, RESUME, Board
from .roving import RovingFocus

if TYPE_CHECKING:
    from ...play.events import Event, Highlight
    from ...play.modes.game import Dealer
    from ...play.notices import Notices
    from ...play.table import Table
    from ...table.gestures import Intent
    from ..look import Look


class TableView:
    def __init__(self, dealer: Dealer, table: Table, look: Look, notices: Notices) -> None:
        self._dealer = dealer
        self._table = table
        self.mode = table.mode
        self._look = look
        self._notices = notices
        self._attributes: dict[str, str | None] = {}
        self._highlight: Highlight | None = None
        self._announced = ""
        self._seats = Seats()
        self.board = Board()
        self.focus = RovingFocus(self.board)
        self.gestures = Gestures()
        # It tells when the cards' marks may have to change.
        self.accented = Signal()
        # How long the last move's cards take to land.
        self.flight_ms = 0
        table.listen(self._heard)
        look.listen(self._restyle)
        js.ResizeObserver.new(callback(lambda *_: self._resized())).observe(self.board.element)

    def _resized(self) -> None:
        size = self.board.measure()
        if size != self.board.room:
            self.board.room = size
            if self._dealer.has_game:
                self._draw(JUMP)

    def _restyle(self) -> None:
        self.board.set_words(self._look.words.showing(self.mode.faces))
        if self._dealer.has_game:
            self._show_name()
            self._draw(JUMP)

    def _set(self, name: str, value: str | None) -> None:
        if self._attributes.get(name) != value:
            self._attributes[name] = value
            set_attribute(self.board.element, name, value)

    def _show_name(self) -> None:
        name = self._look.words.game(self.mode.game.id)
        document.title = name + " · " + meta("name")
        self._set("aria-label", name)

    def _heard(self, event: Event) -> None:
        mode = self._table.mode
        is_another, self.mode = mode is not self.mode or mode.faces is not self.board.faces, mode
        if is_another:
            self.board.faces = mode.faces
            self.board.set_words(self._look.words.showing(mode.faces))
        self._set("data-puzzle", mode.puzzle_state or None)
        self._set("data-lesson", mode.lesson or None)
        if event.kind == REFUSED:
            if event.name:
                self.board.shake(event.name)
            return
        if event.kind == ADVISED and not is_another:
            self._show_advice()
            return
        if event.kind == DEALT or is_another:
            self._show_name()
            self._set("data-game", mode.game.id)
            self._set("data-deal", str(mode.session.deal or ""))
            self._draw(RESUME if mode.moves or event.kind != DEALT else DEAL)
        elif event.kind == MOVED and len(event.steps) > 1:
            moved = [mode.game.describe(position, move).details.get("card", ()) for position, move in event.steps]
            self._draw(GLIDE, [card for cards in moved for card in cards])
        else:
            self._draw(GLIDE)
        self._show_verdict()
        self._set("data-moves", dotted(mode.moves))
        self._set("data-status", mode.status)

    def _draw(self, motion: str, flights: list[str] | None = None) -> None:
        board, settings, game, position = self.board, self._dealer.settings, self.mode.game, self.mode.position
        before = board.scene if motion in (GLIDE, JUMP) else None
        had_focus = self.focus.has_focus()
        # The editor's strip of cards lies over the foot of the table.
        is_low = settings["within_thumb"] and self.mode.menu != "board"
        wishes = settings["left_handed"], is_low, settings["large_print"]
        scene = self.mode.arrange(Room(board.room[0], board.room[1], *wishes, seats=self._seats))
        self.gestures.set_scene(scene, lambda card, target: game.move_to(position, card, target))
        self.flight_ms = board.draw(scene, motion, settings["marks"], flights or [])
        self.focus.follow(before, had_focus)
        self.show_accents()

    def _show_verdict(self) -> None:
        self._set("data-verdict", self.mode.verdict or None)
        self._set("data-dead-end", "" if self.mode.is_at_dead_end else None)

    def _show_advice(self) -> None:
        highlight = self.mode.highlight
        self._show_verdict()
        if highlight is not self._highlight:
            self.gestures.held = ""
            self.show_accents()
            if highlight and highlight.moves and highlight.why not in (BLUNDER, IDEA):
                self.focus.point_at(self.board.scene.ends_of(highlight.moves[0])[0])

    def show_accents(self) -> None:
        gestures, board = self.gestures, self.board
        highlight = self._highlight = self.mode.highlight
        gestures.hinted = "".join(highlight.moves[:1]) if highlight and highlight.why != BLUNDER else ""
        self._set("data-hint", gestures.hinted if highlight and highlight.why in (HINT, IDEA) else None)
        self._announce(gestures.held)
        if not gestures.drag:
            board.accent(board.scene.runs.get(gestures.held, ()), "held", gestures.targets())
        self.accented.tell()

    def _announce(self, held: str) -> None:
        if held == self._announced:
            return
        self._announced, scene = held, self.board.scene
        self._notices.withdraw("notice.choose")
        if held:
            places = [self._place_name(target) for target in self.gestures.targets()]
            self._notices.flash([Phrase("notice.choose", card=(held,), places=", ".join(places))])
            for choice in scene.choices[held] if scene.drops_on_cards else ():
                if choice.move == self.gestures.hinted:
                    self.focus.point_at(choice.target)

    def _place_name(self, target: str) -> str:
        words, piles = self.board.words, self.board.scene.piles
        # A pile's label is its name, and then after a colon what it holds.
        return words.say(piles[target].label).partition(":")[0].lower() if target in piles else words.card(target)

    def carry_out(self, intent: Intent | None) -> None:
        if not self.mode.can_lift_cards:
            self.gestures.held = ""
        if intent:
            self.mode.act(intent)
        self.show_accents()

    def let_go(self) -> None:
        self.gestures.cancel_all()
        self.show_accents()
