"""Puts on the table the game and the modes that an address, a link or a choice asks for, once they are fetched."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...cards.errors import InputError
from ...families import PUZZLE_GAMES
from ...play.events import DEALT, NEW_POSITION
from ...play.links.fragment import Link
from ...play.table import mode_module
from ...records.saved import is_board
from ...records.store import DAMAGE, NewerDataError
from ...words import Phrase
from ..browser import boot, find, listen, when
from ..platform.address import Address, current_link, entry

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.events import Event
    from ...play.modes.context import Context
    from ...play.modes.game import Dealer
    from ...play.notices import Notices
    from ...play.results.daily import Daily
    from ...play.table import Table
    from ...records.saved import Saved
    from ...records.store import Record
    from ..look import Look
    from .loader import Loader

LEAD_TO_PUZZLES = ("exercise", "lesson")


def _needs_boards(saved: Saved) -> bool:
    return is_board(saved.deal) or bool(saved.previous and is_board(saved.previous.deal))


class Navigation:
    """`context` wires the extras, once they are here, and gives what a mode works with."""

    def __init__(
        self, dealer: Dealer, table: Table, look: Look, notices: Notices, daily: Daily, context: Callable[[], Context]
    ) -> None:
        self._dealer, self._table, self._look, self._notices, self._daily = dealer, table, look, notices, daily
        self._library, self._offer, self._context = dealer.library, dealer.library.offer, context
        self._loader: Loader = look.loader
        self.address = Address(dealer, table, look.link.embed)
        self._asked = 0
        self._depth = 0
        # Whether the game that is being dealt only stands under a mode, or in for one that a bad link named.
        self._is_standing_in = False
        table.listen(self._heard)
        listen(js.window, "popstate", lambda _: self._navigated())
        listen(js.window, "hashchange", lambda _: self._navigated())

    def _heard(self, event: Event) -> None:
        address, is_embed, old, self._depth = self.address, self._look.link.embed, self._depth, self._table.depth
        if event.kind == DEALT and (event.is_linked or not is_embed or Link(address.fragment).position()):
            address.write(None if event.is_linked else Link(address.fragment).presentation())
        elif self._depth != old:
            address.write()
        elif event.kind in NEW_POSITION:
            address.keep_within_ration() if is_embed or self._table.depth else address.keep()

    def reload(self) -> None:
        self.address.keep()
        js.location.reload()

    def drop_key(self, key: str) -> Link:
        """Takes a key out of the address, and returns the page's link without it."""
        self.address.write(Link(self.address.fragment).without(key).fragment)
        return self._look.link.without(key)

    def _navigated(self) -> None:
        if not self.address.has_moved():
            return
        link, state = current_link(self._offer), entry()
        if link.embed != self._look.link.embed:
            js.location.reload()
        elif not self.address.is_of_this_visit(state):
            self._look.change(link, self.arrive, self.arrive)
        elif state["height"] < self.address.height:
            self._go_back(state["height"])
        else:
            self.address.height = state["height"]
            self._resume_modes(state["modes"], self.address.write)

    def _go_back(self, height: int) -> None:
        """Each step closes the dialog or leaves a mode. A spare entry is passed over."""
        address, dialog = self.address, find("#dialog")
        steps, address.height = address.height - height, height
        modes = self._table.depth - address.floor
        is_spare = not (modes or dialog.open)
        address.is_held, modes = True, min(modes, steps - bool(dialog.open))
        dialog.close()
        for _ in range(modes):
            self._table.leave()
        address.is_held = False
        address.write()
        if is_spare:
            js.history.back()

    # Fetching

    def not_loaded(self) -> None:
        if self._dealer.has_game:
            when(boot.isRepublished(), self._explain_not_loaded, lambda: None)
        else:
            boot.fail()

    def _explain_not_loaded(self, is_republished: bool) -> None:
        """A page with no service worker may outlive its version's files."""
        if is_republished:
            self._notices.flash([Phrase("notice.republished")], ("update",))
        else:
            self._notices.flash([Phrase("notice.not_loaded")], seconds=6)

    def with_game(self, game: str, then: Callable[[], object], has_board: bool = False) -> None:
        """Only the latest request is carried out."""
        self._asked = asked = self._asked + 1
        latest = self._library.games.latest(game)
        has_board = has_board or bool(latest and _needs_boards(latest))
        self._loader.need_game(game, has_board, lambda: asked == self._asked and then(), self.not_loaded)

    def with_modes(self, game: str, then: Callable[[], object], has_puzzles: bool = False) -> None:
        """The one door to the modes, whose code comes late."""
        puzzles = ["puzzles-" + game] * (has_puzzles and game in PUZZLE_GAMES)
        self._loader.need_extras(lambda: self.with_game(game, then), self.not_loaded, ["modes"] + puzzles)

    # Arriving

    def _wanted(self, saved: Saved | None) -> tuple[Saved | None, Link]:
        """The game to resume, or else the link to open. An embed's host has its say."""
        return saved, self._look.link

    def _came_back(self) -> None:
        """To an address that names no deal."""
        self._daily.greet()

    def _look_error(self) -> InputError | None:
        return self._look.error()

    def arrive(self) -> None:
        state = entry()
        saved, link = self._wanted(self.address.take_up(state))
        modes = [record for record in state.get("modes", []) if self._offer.has(record["game"])]
        if saved and modes and not saved.moves:
            # That deal only stood under the modes, and a game may have been played since.
            saved = self._library.games.latest(saved.game) or saved

        def resume() -> None:
            self._library.settings.reload()
            if attempt := self._library.opened(saved):
                self._is_standing_in = bool(modes)
                self._dealer.begin(attempt, saving=not modes, is_linked=True)
                self._is_standing_in = False
                if not modes:
                    self._came_back()
            else:
                self.open(link, is_arriving=True)

        if saved and self._offer.has(saved.game):
            self.with_game(saved.game, lambda: self._resume_modes(modes, resume), _needs_boards(saved))
        else:
            self.open(link, is_arriving=True)

    def _resume_modes(self, records: list[Record], first: Callable[[], None]) -> None:
        def resume() -> None:
            self.address.is_held = True
            try:
                first()
                for record in records:
                    mode_module(record["mode"]).resume(self._context(), record)
            except DAMAGE + (NewerDataError,):
                self._table.back_to_game()
            self.address.is_held = False
            self.address.write()

        if records:
            self.with_modes(records[-1]["game"], resume, records[0]["mode"] in LEAD_TO_PUZZLES)
        else:
            first()

    def open(self, link: Link, is_arriving: bool = False) -> None:
        game = self._library.game_for(link)
        mode = link.mode or "board" * (self._offer.page_is_solver and not link.embed)
        if mode:
            self.with_modes(game, lambda: self._open_mode(mode, link, game, is_arriving), mode in LEAD_TO_PUZZLES)
        else:
            self.with_game(game, lambda: self._open(link, game), link.has("deck") or link.has("board"))

    def _open_mode(self, mode: str, link: Link, game: str, is_arriving: bool) -> None:
        """The game on the table stays as it is. A page that has none yet takes one up, without saving it."""
        if not self._dealer.has_game:
            self._stand_in(game)
        context, address, table = self._context(), self.address, self._table
        address.is_held, error = True, None
        try:
            self._library.check_offered(link)
            mode_module(mode).open_link(context, link, game)
        except InputError as cause:
            error = cause
            if self._offer.page_is_solver:
                mode_module("board").open_own(context, game)
        if is_arriving and table.depth:
            address.floor, address.fragment = 1, address.fragment if link.embed else link.presentation()
        address.is_held = False
        address.write()
        self._opened_mode(error)

    def _opened_mode(self, error: InputError | None) -> None:
        if error and self._table.depth:
            self._table.mode.say([Phrase("notice.bad_link", cause=error.phrase())])
        self.report(error)

    def _stand_in(self, game: str, is_quiet: bool = True) -> None:
        self._is_standing_in = is_quiet
        self._dealer.begin(self._library.resumed(game, using_up=False), saving=False, is_linked=True)
        self._is_standing_in = False

    def _open(self, link: Link, game: str) -> None:
        dealer = self._dealer
        try:
            attempt = self._library.linked(link, game)
        except InputError as error:
            if not dealer.has_game or not self._offer.has(dealer.game.id):
                self._stand_in(game, link.has("game") and link.game != game)
            self._table.back_to_game()
            self.address.write()
            self.report(error)
            return
        dealer.begin(attempt, is_linked=True)
        if not any(link.has(key) for key in ("deal", "deck", "day", "board")):
            self._came_back()
        self.report(self._look_error())

    def report(self, error: InputError | None) -> None:
        if error:
            self._notices.clear("flash")
            key = "notice.bad_embed" if self._look.link.embed else "notice.bad_link"
            self._notices.post("error", [Phrase(key, cause=error.phrase())])

    def switch_to(self, game: str) -> None:
        self.with_game(game, lambda: self._dealer.begin(self._library.resumed(game)))

    def resume(self, slot: str) -> None:
        def begin() -> None:
            self._dealer.begin(self._library.opened(self._library.games.load(slot)) or self._dealer.attempt)

        if saved := self._library.games.load(slot):
            self.with_game(saved.game, begin, _needs_boards(saved))
