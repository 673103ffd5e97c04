"""Wires together what the game needs to start. `extras` wires the rest, once it has been fetched."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...play.commentary import Commentary
from ...play.library import Library
from ...play.modes.game import Dealer
from ...play.notices import Notices
from ...play.offer import Offer
from ...play.results.daily import Daily
from ...play.table import Table
from ...records.store import SAVED, UNSAVED, Records
from ...words import Phrase
from ..actions import Actions
from ..browser import Timer, World, boot, callback, document, listen, root
from ..look import Look
from ..panels.bar import Bar
from ..panels.notice_bar import NoticeBar
from ..platform.address import current_link
from ..platform.storage import store_for
from ..table.keyboard import Keyboard
from ..table.pointer import Pointer
from ..table.view import TableView
from . import guide
from .early import EarlyTable
from .loader import Loader
from .navigation import Navigation

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.events import Event
    from ...play.modes.context import Context


class App:
    navigation: Navigation

    def __init__(self, unpack: Callable[[str], bool]) -> None:
        world, offer = World(), Offer(json.loads(boot.offer))
        link = current_link(offer)
        self.notices = notices = Notices(world)
        self.records = Records(store_for(link), self._storage_news)
        self._early = EarlyTable()
        self.library = library = Library(self.records, world, offer)
        library.on_show = self._early.new_deals()
        self.dealer = dealer = Dealer(library)
        self.table = table = Table(dealer)
        is_sent_to_play = link.without("lang").without("theme").is_ours or offer.page_is_solver
        self._is_first_visit = not is_sent_to_play and not self.records.names()
        self.loader = Loader(unpack)
        self.look = look = Look(library, self.loader, link)
        self.actions = Actions(table, self._do_later)
        self.view = view = TableView(dealer, table, look, notices)
        self._early.keep()
        self.daily = Daily(dealer, notices)
        self.bar = Bar(dealer, table, look, self.daily)
        commentary = Commentary(dealer, notices)
        look.listen(lambda: commentary.restate() if dealer.has_game else None)
        look.listen(lambda: boot.wordFaults(*[look.words(key) for key in ("fault.text", "fault.reload", "do.dismiss")]))
        self.notice_bar = NoticeBar(notices, look, view.focus.take)
        if offer.page_language:
            guide.wire(dealer, look)
        self._is_started = False
        self._context: Context | None = None
        self.loader.need([look.words.language] + ["embed"] * link.embed, self._start, lambda: boot.fail())

    def _start(self) -> None:
        kind: type[Navigation] = Navigation
        if self.look.link.embed:
            from ..embed.host import HostedNavigation

            kind = HostedNavigation
        self.navigation = kind(self.dealer, self.table, self.look, self.notices, self.daily, self._wire_extras)
        self.dealer.listen(self._heard)
        self.look.announce()
        self.dealer.clock.hold("hidden", document.hidden)
        self.navigation.arrive()

    def _heard(self, _: Event) -> None:
        if not self._is_started:
            self._is_started = True
            self._take_input()
            self._early.give_way()
            boot.started()
            # Once the deal has been told to every listener, but before any further input.
            js.queueMicrotask(callback(lambda: self._early.play_taps(self.view)))
            Timer(self._load_the_rest).start(50)

    def _take_input(self) -> None:
        actions, dealer = self.actions, self.dealer
        Pointer(self.view)
        Keyboard(dealer, self.view, actions)
        actions.on("leave", self.table.leave)
        actions.on("new", dealer.new_game)
        actions.on("restart", dealer.restart)
        actions.on("finish", dealer.play_finish)
        actions.on("update", self.navigation.reload)
        actions.on_value("daily", self.daily.play)
        actions.on_value("game", self.navigation.switch_to)
        actions.on_value("resume", self.navigation.resume)
        actions.on_value("dismiss", self.notices.dismiss)
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(js.window, "pagehide", lambda _: self._set_visible(False))
        listen(js.window, "pageshow", lambda _: self._set_visible(not document.hidden))

    def _set_visible(self, is_visible: bool) -> None:
        self.dealer.hold_clock("hidden", not is_visible)
        if self.records.refused():
            self.records.catch_up()
        self.navigation.address.keep()
        if is_visible:
            self.daily.check_date()

    def _storage_news(self, news: str) -> None:
        if news == SAVED:
            self.notices.end(UNSAVED)
        else:
            self.notices.post(news, [Phrase("notice." + news)])

    def _load_the_rest(self) -> None:
        root.setAttribute("data-art", "")
        self.loader.need_extras(self._wire_extras, lambda: None)

    def _do_later(self, action: str, value: str) -> None:
        def loaded() -> None:
            self._wire_extras()
            self.actions.do(action, value)

        if not self._context:
            self.loader.need_extras(loaded, self.navigation.not_loaded)

    def _wire_extras(self) -> Context:
        from .extras import wire

        if not self._context:
            lesson = self._early.lesson(self.dealer.session) if self._is_first_visit else []
            self._context = wire(self, lesson, self._is_first_visit)
        return self._context
