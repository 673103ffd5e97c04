"""Wires the page together."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..dealer import Dealer
from ..errors import InputError
from ..gestures import Gestures
from ..records.vault import Vault
from ..text import Words, language_of
from .address import Address
from .bar import Bar
from .board import DEAL, GLIDE, JUMP, RESUME, Board
from .browser import Timer, World, boot, document, listen, root
from .keyboard import Keyboard
from .loader import Loader
from .notices import Notices
from .pointer import Pointer
from .storage import LocalStore
from .view import View

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..gestures import Intent
    from ..links import Link
    from ..records.play import Play
    from ..session import Session
    from .extras import Extras
    from .host import Host

LOOK_SETTINGS = ("table", "back", "four_colours", "left_handed", "counters")


class App:
    words: Words

    def __init__(self, unpack: Callable[[str], None]) -> None:
        self.loader = Loader(unpack)
        self.notices = Notices(lambda: self.keyboard.take_focus())
        self.link = Address.link()
        self.embedded = self.link.embed
        self.dealer = Dealer(Vault(None if self.embedded else LocalStore(), self._storage_news), World())
        self.address = Address(self.dealer.shelf)
        self.gestures = Gestures()
        self.board = Board()
        self.bar = Bar()
        self.extras: Extras | None = None
        self.host: Host | None = None
        self.loader.need(self._language(), self._start, lambda: boot.fail())

    @property
    def session(self) -> Session:
        return self.dealer.play.session

    def _start(self) -> None:
        self.keyboard = Keyboard(self)
        self.pointer = Pointer(self)
        if self.embedded:
            from .host import Host

            self.host = Host(self)
        self._set_look()
        self._set_words(self._language())
        self.view = View(self)
        self.dealer.set_visible(not document.hidden)
        listen(document, "click", self._click)
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(js.window, "pagehide", lambda _: self._set_visible(False))
        listen(js.window, "pageshow", lambda _: self._set_visible(not document.hidden))
        listen(js.window, "popstate", self._navigated)
        listen(js.window, "hashchange", self._navigated)
        self._arrive()
        boot.started()
        Timer(self._load_the_rest).start(50)

    def _load_the_rest(self) -> None:
        root.setAttribute("data-art", "")
        self._with_extras(lambda _: None, quietly=True)

    def _with_extras(self, then: Callable[[Extras], None], quietly: bool = False) -> None:
        def loaded() -> None:
            from .extras import Extras

            if not self.extras:
                self.extras = Extras(self)
            then(self.extras)

        self.loader.need("extras", loaded, (lambda: None) if quietly else self._could_not_load)

    def _could_not_load(self) -> None:
        self.notices.flash(lambda words: words("notice.not_loaded"), seconds=6)

    def _storage_news(self, news: str) -> None:
        if news == "saved":
            self.notices.clear("unsaved")
        else:
            self.notices.post(news, lambda words: words("notice." + news))

    def _set_visible(self, visible: bool) -> None:
        self.dealer.set_visible(visible)
        self.address.keep(self.dealer.play)
        self.view.tick()

    # Look and language

    def _language(self) -> str:
        offered = [language_of(tag) for tag in js.navigator.languages.join(",").split(",")]
        return next(filter(None, [self.link.language, self.dealer.settings["language"]] + offered + ["en"]))

    def _set_look(self) -> None:
        settings = self.dealer.settings
        root.toggleAttribute("data-embed", self.embedded)
        root.setAttribute("data-theme", self.link.theme or settings["theme"])
        for name in LOOK_SETTINGS:
            root.setAttribute("data-" + name.replace("_", "-"), str(settings[name]).lower())

    def _set_words(self, language: str) -> None:
        self.words = Words(language)
        root.lang = self.words("format.locale")
        for part in (self.board, self.bar, self.notices):
            part.set_words(self.words)

    def present(self, link: Link, then: Callable[[], None] = lambda: None) -> None:
        """Applies the settings, with the link's language and theme over them. `then` waits for the texts."""
        self.link = link
        self._set_look()
        self.loader.need(self._language(), self._presented, self._could_not_load)
        self.loader.need(self._language(), then, then)

    def _presented(self) -> None:
        if self.loader.has(self._language()) and self._language() != self.words.language:
            self._set_words(self._language())
            self.view.show_names()
        self.view.draw(JUMP)
        self.view.set_verdict(self.view.verdict)
        self._tell_extras("look")

    # Choosing the game

    def _navigated(self, _: Any) -> None:
        if self.address.has_moved():
            if Address.link().embed != self.embedded:
                js.location.reload()
            else:
                self.present(Address.link())
                self._arrive()

    def _arrive(self) -> None:
        play = self.address.resumed()
        if play:
            self.sit(play, linked=True)
        else:
            self.open(self.link)

    def open(self, link: Link) -> None:
        try:
            play = self.dealer.linked(link)
        except InputError as error:
            explain = error.explain
            if not self.view.status:
                self.sit(self.dealer.resumed(link.game), linked=True, saving=False)
            self.address.write(self.dealer.play)
            self.notices.clear("flash")
            self.notices.post("error", lambda words: words("notice.bad_link", cause=explain(words)))
            if self.host:
                self.host.tell("error", explain(self.words))
        else:
            self.sit(play, linked=True)

    def sit(self, play: Play, abandoning: bool = False, linked: bool = False, saving: bool = True) -> None:
        same_game = bool(self.view.status) and self.session.game is play.session.game
        displaced = self.dealer.sit(play, abandoning, saving)
        self.address.write(play, None if linked else Address.link().presentation())
        self.view.show_names()
        self.view.show_position(RESUME if play.session.cursor else DEAL)
        self.notices.speak(self.words("spoken.dealt", game=self.words.game(play.session.game.id)))
        if displaced and same_game:
            self.notices.flash(lambda words: words("notice.displaced"), (("resume", displaced.slot),), 8)
        if self.host:
            self.host.tell("ready")
        self._tell_extras("deal")

    # Playing

    def carry_out(self, intent: Intent | None) -> None:
        if intent:
            name, move = intent
            position = self.session.position
            reason = position.refusal(move) if move else self.session.game.layout.excuse(position, name)
            if not reason:
                self.move(move, guided=move == self.gestures.hinted)
                return
            self.board.shake(name)
            self.notices.flash(lambda words: words("error." + reason), seconds=4)
            self._tell_extras("refusal")
        elif self.gestures.held:
            self.notices.flash(lambda words: words("notice.choose"), seconds=4)
        self.view.show_accents()

    def move(self, move: str, guided: bool = False) -> None:
        words = self.words
        kind, cards, number = self.session.game.layout.describe(self.session.position, move)
        followed = self.dealer.move(move, guided)
        said = words("spoken." + kind, card=words.cards(cards[:1]), number=number)
        if len(cards) > 1:
            said += " " + words("spoken.uncovered", card=words.card(cards[1]))
        flights = [step[:2] for step in followed if step[:2] in self.board.scene.spots]
        if flights:
            said += " " + words("spoken.followed", count=len(flights))
        self.moved("move", said, [move[:2]] + flights if flights else None)

    def moved(self, event: str, said: str, flights: list[str] | None = None) -> None:
        self.view.show_position(GLIDE, flights)
        self.address.keep(self.dealer.play)
        won = self.view.status == "won"
        self.notices.speak(said + " " + self.words("win.title") if won else said)
        if self.host:
            self.host.tell("move")
            if won:
                self.host.tell("win")
        self._tell_extras(event)

    def _tell_extras(self, event: str) -> None:
        if self.extras:
            self.extras.after(event)

    def _click(self, event: Any) -> None:
        button = event.target.closest("button[data-action], button[data-do]")
        if button:
            self.do(button.getAttribute("data-action") or button.getAttribute("data-do"), button.value)

    def do(self, action: str, value: str = "") -> None:
        dealer, session = self.dealer, self.session
        if action == "undo":
            if session.cursor:
                dealer.undo()
                self.moved(action, self.words("spoken.undo"))
        elif action == "redo":
            if session.can_redo:
                dealer.redo()
                self.moved(action, self.words("spoken.redo"))
        elif action == "new":
            self.sit(dealer.fresh(session.game.id), abandoning=True)
        elif action == "restart":
            self.sit(dealer.restarted(), abandoning=True)
        elif action == "daily":
            self.sit(dealer.daily(session.game.id))
        elif action == "game":
            if value != session.game.id:
                self.sit(dealer.resumed(value))
        elif action == "resume":
            self.sit(dealer.shelf.load(value) or dealer.play)
        elif action == "dismiss":
            self.notices.dismiss(value)
        else:
            self._with_extras(lambda extras: extras.do(action, value))
