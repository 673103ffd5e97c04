"""Puts on the table the game that an address, a link or a choice asks for, once its family has been fetched."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...cards.errors import InputError
from ...families import PUZZLE_GAMES
from ...play.events import DEALT, NEW_POSITION
from ...records.saved import is_board
from ...records.store import DAMAGE, NewerDataError
from ...words import Phrase
from ..browser import Timer, boot, listen, when
from ..platform.address import Address, current_link

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.dealer import Dealer
    from ...play.events import Event
    from ...play.links.fragment import Link
    from ...play.notices import Notices
    from ...play.study.study import Study
    from ...records.saved import Saved
    from ...records.store import Record
    from ..look import Look
    from .loader import Loader

# WebKit counts a frame's history writes against its host's 100 in ten seconds, so an embed's are rationed.
# They cannot all wait for the player to leave: a reload does not see what `pagehide` writes.
RATION, RATION_MS = 3, 1000


def _needs_boards(saved: Saved) -> bool:
    return is_board(saved.deal) or bool(saved.previous and is_board(saved.previous.deal))


class Navigation:
    def __init__(self, dealer: Dealer, look: Look, notices: Notices, loader: Loader) -> None:
        self._dealer = dealer
        self._library = dealer.library
        self._offer = dealer.library.offer
        self._loader = loader
        self._look = look
        self._notices = notices
        self._address = Address(dealer.library)
        self._asked = 0
        self._writes_wanted = 0
        self._ration = Timer(self._renew_ration)
        # Whether the game that is being dealt stands in for one that a bad link named.
        self.is_standing_in = False
        self.link_failed: Callable[[InputError], None] = lambda error: None
        # Hears of a visit that names no deal, once its game is on the table.
        self.came_back: Callable[[], None] = lambda: None
        # An embed's host has its say on each link that the address gives, and may ask for another.
        self.vetted: Callable[[Link], Link] = lambda link: link
        # The game that an embed's element had in the frame before this one.
        self.handed_over: Callable[[], Saved | None] = lambda: None
        self.look_error: Callable[[], InputError | None] = look.error
        # Closes a dialog, and says whether there was one.
        self.back_pressed: Callable[[], bool] = lambda: False
        # The study's room is made when it is first wanted, from parts that come with the extras.
        self.wire_extras: Callable[[], None] = lambda: None
        self.make_study: Callable[[], Any]
        self._room: Any | None = None
        # An embed's host hears of play on a board that it gave.
        self.study_changed: Callable[[Event, Study], None] = lambda event, study: None
        dealer.listen(self._heard)
        listen(js.window, "popstate", lambda _: self._navigated())
        listen(js.window, "hashchange", lambda _: self._navigated())

    def _heard(self, event: Event) -> None:
        is_embed = self._look.link.embed
        if self._dealer.in_play:
            return
        if event.kind == DEALT and (event.is_linked or not is_embed or current_link(self._offer).position()):
            self.write_address(None if event.is_linked else current_link(self._offer).presentation())
        elif event.kind in NEW_POSITION:
            self._keep_within_ration() if is_embed else self.keep()

    def _keep_within_ration(self) -> None:
        if not self._writes_wanted:
            self._ration.start(RATION_MS)
        self._writes_wanted += 1
        if self._writes_wanted <= RATION:
            self.keep()

    def _renew_ration(self) -> None:
        is_behind, self._writes_wanted = self._writes_wanted > RATION, 0
        if is_behind:
            self._keep_within_ration()

    def write_address(self, fragment: str | None = None) -> None:
        self._address.write((self._dealer.in_play or self._dealer.attempt).saved, fragment)

    def keep(self) -> None:
        if self._dealer.has_game:
            self._address.keep((self._dealer.in_play or self._dealer.attempt).saved)

    def reload(self) -> None:
        self.keep()
        js.location.reload()

    def drop_key(self, key: str) -> Link:
        """Takes a key out of the address, and returns the page's link without it."""
        self.write_address(current_link(self._offer).without(key).fragment)
        return self._look.link.without(key)

    def catch_back(self) -> None:
        if not self._look.link.embed:
            self._address.add_spare_entry((self._dealer.in_play or self._dealer.attempt).saved)

    def _navigated(self) -> None:
        if self._dealer.has_game and self._address.left_spare_entry(
            (self._dealer.in_play or self._dealer.attempt).saved
        ):
            if not self.back_pressed():
                js.history.back()
        elif self._address.has_moved():
            link = current_link(self._offer)
            if link.embed != self._look.link.embed:
                js.location.reload()
            else:
                self._look.change(link, self.arrive, self.arrive)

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

    def with_study(self, then: Callable[[Any], object]) -> None:
        self._loader.need_study(lambda: then(self._study_room()), self.not_loaded)

    def with_puzzles(self, game: str, then: Callable[[], object]) -> None:
        self._loader.need(["puzzles-" + game], lambda: self.with_game(game, then), self.not_loaded)

    def _study_room(self) -> Any:
        self.wire_extras()
        self._room = self._room or self.make_study()
        return self._room

    def keep_study(self, record: Record | None) -> None:
        """So that a reload comes back to it."""
        self._address.study = record
        self._keep_within_ration() if record else self.keep()

    def with_all_rules(self, then: Callable[[], object], failed: Callable[[], object]) -> None:
        self._loader.need_rules(self._offer.shipped, then, failed)

    def arrive(self) -> None:
        saved, link = self._address.resumed() or self.handed_over(), self.vetted(self._look.link)
        if not saved or not self._offer.has(saved.game):
            self.open(link)
            return

        study = self._address.study

        def resume() -> None:
            self._library.settings.reload()
            if attempt := self._library.opened(saved):
                self.is_standing_in = bool(study)
                self._dealer.begin(attempt, saving=not study, is_linked=True)
                self.is_standing_in = False
                self._resume_study(study) if study else self.came_back()
            else:
                self.open(link)

        def fetch() -> None:
            self.with_game(saved.game, resume, _needs_boards(saved))

        if isinstance(study, dict) and self._offer.has(game := str(study.get("game"))):
            self._loader.need_study(lambda: self.with_game(game, fetch), self.not_loaded)
        else:
            study = self._address.study = None
            fetch()

    def _resume_study(self, record: Record) -> None:
        try:
            self._study_room().restore(record)
        except DAMAGE + (NewerDataError,):
            self.keep_study(None)

    def open(self, link: Link) -> None:
        game = self._library.game_for(link)
        if link.is_for_study or (self._offer.page_is_solver and not link.embed):
            self.open_in_study(link)
        else:
            self.with_game(game, lambda: self._open(link, game), link.has("deck") or link.has("board"))

    def open_in_study(self, link: Link) -> None:
        """The game on the table stays as it is. A page that has none yet takes one up, without saving it."""
        game = self._library.game_for(link)
        has_puzzles = link.has("puzzle") and game in PUZZLE_GAMES

        def open() -> None:
            if not self._dealer.has_game:
                self._stand_in(game)
            room = self._study_room()
            try:
                self._library.check_offered(link)
                room.open_link(link, game)
            except InputError as error:
                if self._offer.page_is_solver or room.study.is_open:
                    room.study.resume(game)
                    room.study.say(Phrase("notice.bad_link", cause=error.phrase()))
                self.write_address()
                self.report(error)

        self._loader.need_study(
            lambda: (self.with_puzzles if has_puzzles else self.with_game)(game, open), self.not_loaded
        )

    def _stand_in(self, game: str, is_quiet: bool = True) -> None:
        self.is_standing_in = is_quiet
        self._dealer.begin(self._library.resumed(game, using_up=False), saving=False, is_linked=True)
        self.is_standing_in = False

    def _open(self, link: Link, game: str) -> None:
        dealer = self._dealer
        try:
            attempt = self._library.linked(link, game)
        except InputError as error:
            if not dealer.has_game or not self._offer.has(dealer.game.id):
                self._stand_in(game, link.has("game") and link.game != game)
            self.write_address()
            self.report(error)
            return
        dealer.begin(attempt, is_linked=True)
        if not any(link.has(key) for key in ("deal", "deck", "day", "board")):
            self.came_back()
        self.report(self.look_error())

    def report(self, error: InputError | None) -> None:
        if error:
            self._notices.clear("flash")
            key = "notice.bad_embed" if self._look.link.embed else "notice.bad_link"
            self._notices.post("error", [Phrase(key, cause=error.phrase())])
            self.link_failed(error)

    def switch_to(self, game: str) -> None:
        self.with_game(game, lambda: self._dealer.begin(self._library.resumed(game)))

    def resume(self, slot: str) -> None:
        def begin() -> None:
            self._dealer.begin(self._library.opened(self._library.games.load(slot)) or self._dealer.attempt)

        if saved := self._library.games.load(slot):
            self.with_game(saved.game, begin, _needs_boards(saved))
