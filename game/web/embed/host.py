"""What an embedded game tells the <paciencia-game> element around it, and hears from it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...cards.typed import dotted
from ...families import parent_of
from ...play.events import DEALT, MOVED, REDONE, UNDONE
from ...play.links.fragment import DAILY, Link, fragment_for
from ...records.saved import ASSISTED
from ...records.store import DAMAGE, NewerDataError, checked, encoded
from ..browser import boot, callback
from ..start.navigation import Navigation
from .options import EmbedOptions

if TYPE_CHECKING:
    from typing import Any

    from ...cards.errors import InputError
    from ...families.session import Session
    from ...play.events import Event
    from ...records.saved import Saved


# The record of the position that the host last asked for, in an embed that saves.
ASKED = "asked"


class HostedNavigation(Navigation):
    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self._records = self._library.records
        self._options = EmbedOptions(self._look, self._dealer.settings, self._offer)
        self._position = Link("")
        self._told_flags: set[str] = set()
        self._tell_flags_soon = callback(self._tell_flags)
        boot.hearHost(callback(self._hear))
        self._dealer.listen(self._heard_game)
        self._table.listen(self._heard_board)

    def _wanted(self, saved: Saved | None) -> tuple[Saved | None, Link]:
        return saved or self._handed_over(), self._arrived(self._look.link)

    def _came_back(self) -> None:
        pass

    def _look_error(self) -> InputError | None:
        return self._look.error() or self._options.error

    def report(self, error: InputError | None) -> None:
        super().report(error)
        if error:
            self._tell("error", message=error.explain(self._look.words))

    def _handed_over(self) -> Saved | None:
        """An element that has been moved gives its new frame the game's record, as the frame's name."""
        try:
            return self._library.games.decode(checked(json.loads(js.window.name)))
        except DAMAGE + (NewerDataError,):
            return None

    def _request(self, link: Link) -> list[str]:
        """The daily deal is another position each day."""
        return [link.position(), self._library.world.today() if DAILY in link.position().lower() else ""]

    def _arrived(self, link: Link) -> Link:
        """An embed that saves goes on with its game for as long as its host asks for the same position."""
        self._options.take(link)
        self._look.change(self._options.link, lambda: None, lambda: None)
        asked = self._records.read(ASKED, dict) or {}
        is_same = [asked.get("position"), asked.get("day", "")] == self._request(link)
        self._ask_for(link)
        library = self._library
        goes_on = is_same and library.games.latest(library.latest_game())
        return Link(link.presentation(), self._offer) if goes_on else link

    def _ask_for(self, link: Link) -> None:
        self._position = link
        self._allow_games()
        # After a new deal, the frame's own address names no position.
        if link.position() and self._records.has_store:
            position, day = self._request(link)
            self._records.write(ASKED, {"position": position, "day": day})

    def _allow_games(self) -> None:
        self._options.allow(self._position.game or self._game_in_play(self._position))

    def _game_in_play(self, link: Link) -> str:
        """For a link that names none, such as the frame's own address when it is reloaded."""
        if self._dealer.has_game:
            # House rules that the player has chosen do not take the standard ones away.
            game = self._dealer.game.id
            return parent_of(game) if self._offer.has(parent_of(game)) else game
        return self._offer.page_game if link.position() else str(boot.guess.game)

    def _hear(self, text: str) -> None:
        changes, offer = json.loads(text), self._offer
        is_dealing = "position" in changes
        if "look" in changes:
            self._options.take(Link("embed=1&" + changes["look"], offer))
        self._ask_for(Link(changes["position"], offer)) if is_dealing else self._allow_games()
        # So that a reload finds the attributes as they are now.
        self.address.write(changes.get("address"))
        if not is_dealing and not offer.has(self._dealer.game.id):
            self.switch_to(self._position.game if offer.has(self._position.game) else offer.default)
        if "look" in changes:
            self._look.change(
                self._options.link,
                lambda: None if is_dealing else self.report(self._look_error()),
                self.not_loaded,
            )
        if is_dealing:
            self.open(self._position)

    def _heard_game(self, event: Event) -> None:
        if event.kind == DEALT and not self._is_standing_in:
            self._tell("ready")
        elif event.kind in (MOVED, UNDONE, REDONE):
            self._tell("move")
        else:
            js.queueMicrotask(self._tell_flags_soon)
        if event.is_first_win:
            self._tell("win", assisted=self._library.counting.was_helped(self._dealer.attempt))

    def _has_hosts_board(self) -> bool:
        """One with unknown cards is played on the solver's table."""
        return self._position.mode == "board" and bool(self._table.depth and self._table.mode.session.board)

    def _opened_mode(self, error: InputError | None) -> None:
        super()._opened_mode(error)
        if self._has_hosts_board() and not error:
            self._tell("ready", self._table.mode.session)

    def _heard_board(self, event: Event) -> None:
        if self._has_hosts_board() and event.kind in (MOVED, UNDONE, REDONE):
            self._tell("move", self._table.mode.session)

    def _tell_flags(self) -> None:
        """Help is taken between moves."""
        if self._dealer.attempt.saved.flags != self._told_flags:
            self._tell("")

    def _tell(self, event: str, of: Session | None = None, **more: object) -> None:
        """With the event, if there is one, goes what the element needs to carry the game to a new frame."""
        session, attempt, library = of or self._dealer.session, self._dealer.attempt, self._library
        self._told_flags = set(attempt.saved.flags)
        detail = {
            "game": session.game.id,
            "deal": session.deal,
            "moves": dotted(session.moves),
            "score": session.position.score,
            "status": session.position.status,
        }
        message = {"type": event, "detail": dict(detail, **more), "link": fragment_for(session, session.moves)}
        record = attempt.saved.record()
        record["flags"] += [ASSISTED] * library.counting.was_helped(attempt)
        boot.tellHost(json.dumps(dict(message, isSaved=library.games.is_stored(attempt.saved), record=encoded(record))))
