"""A screenshot in the solver: its way to the reader, and the picture beside the draft. See `static/picture.js`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...families import IN_PICTURES
from ...play.modes.board import take_reading, tell_unread, why_unread
from ...words import Phrase
from ..browser import callback, document, find, listen, refill
from ..dialogs.parts import game_choice
from ..markup import button, short_name, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...play.study.seen import Seen
    from ..dialogs.frame import Frame

SKELETON = (
    tag("input", type="file", accept="image/*", data_picture=True, hidden=True)
    + tag("div", tag("p", role="status") + tag("progress") + tag("div"), id="shot-news", hidden=True)
    + tag(
        "section",
        button("picture_size", "", html=tag("canvas"))
        + tag("div", tag("canvas", aria_hidden="true") + tag("div", look="readings", role="group"), "near")
        + tag("div", look="game"),
        id="shot",
    )
)


class Screenshots:
    def __init__(self, frame: Frame) -> None:
        page = frame.page
        self._page, self._frame, self._context = page, frame, frame.context
        holder = document.createElement("div")
        holder.innerHTML = SKELETON
        find("#table").append(holder)
        self._pane, self._news = find("#shot"), find("#shot-news")
        with open("picture.js", "rb") as file:
            start = js.Function.new("input", "tell", file.read().decode())
        self._picture = start(holder.firstChild, callback(self._heard))
        # The candidates of the reading that is under way, or that could not be loaded.
        self._games: list[str] = []
        # What was read in the picture that is held.
        self._seen: Seen | None = None
        self._drawn: object = None
        self._is_open = self._has_marks = False
        page.actions.on("picture", lambda: holder.firstChild.click())
        page.actions.on("picture_again", lambda: self._read(self._games))
        page.actions.on("picture_cancel", self._cancel)
        page.actions.on("picture_size", lambda: self._enlarge(not self._pane.classList.contains("large")))
        page.actions.on_value("picture_reading", lambda face: self._mode.choose_reading(face))
        page.actions.on_value("study_game", self._change_game)
        listen(self._pane, "change", lambda event: self._change_game(event.target.value))
        page.table.listen(lambda _: self._show())
        page.look.listen(self._show)
        page.view.accented.listen(self._mark)
        self._show()
        self._mark()

    @property
    def _mode(self) -> Any:
        return self._page.table.mode

    # Reading

    def _candidates(self) -> list[str]:
        """Likeliest first. The game on show may only be the one last played, unless the page is about it."""
        offer, shown = self._page.library.offer, self._mode.game.id
        if self._mode.is_named:
            return [shown]
        games = [game for game in IN_PICTURES if offer.has(game)]
        return [shown] + [game for game in games if game != shown] if shown == offer.page_game or not games else games

    def _change_game(self, game: str) -> None:
        """The picture is read again only if the draft, with its corrections, does not fit the other game."""
        mode = self._mode

        def change() -> None:
            if self._seen and mode.desk.seen is self._seen and not (mode.is_covered or mode.desk.draft.in_game(game)):
                self._picture.cancel()
                self._read([game])
            else:
                mode.change_game(game)

        self._page.navigation.with_game(game, change, True)

    def _read(self, games: list[str]) -> None:
        self._games = games
        self._tell("study.reading", 0)
        self._picture.read(json.dumps(games))

    def _cancel(self) -> None:
        self._games = []
        self._picture.cancel()
        self._news.hidden = True

    def _heard(self, news: str, detail: str) -> None:
        if news == "taken":
            self._frame.close()
            self._read(self._candidates())
        elif news == "refused":
            self._cancel()
            self._frame.close()
            self._mode.note(Phrase("study.picture." + detail))
        elif not self._games:
            return
        elif news in ("loading", "loaded", "reading"):
            self._tell("study.loading_reader" if news == "loading" else "study.reading", float(detail or 0))
        elif news == "not_loaded":
            self._tell("study.reader_not_loaded", None)
        elif news == "unread":
            games = self._games
            self._cancel()
            tell_unread(self._context, why_unread(detail, games))
        else:
            reading, games = json.loads(detail), self._games
            self._page.loader.need_game(
                reading["game"],
                True,
                lambda: self._take(reading) if games is self._games else None,
                lambda: self._heard("not_loaded", "") if games is self._games else None,
            )

    def _take(self, reading: dict[str, Any]) -> None:
        if seen := take_reading(self._context, reading):
            self._seen = seen
            self._picture.keep()
            self._enlarge(False)
        self._cancel()
        self._show()

    def _tell(self, key: str, share: float | None) -> None:
        """With no share, it has stopped and may be tried again."""
        words, news = self._page.look.words, self._news
        news.hidden, bar = False, news.querySelector("progress")
        refill(news.firstChild, text("span", words(key)))
        bar.hidden, bar.value = share is None, share or 0
        bar.setAttribute("aria-label", words(key))
        again = button("picture_again", words("study.again"), look="primary") * (share is None)
        refill(news.lastChild, again + button("picture_cancel", words("study.cancel")))

    # Showing

    def _enlarge(self, is_large: bool) -> None:
        self._pane.classList.toggle("large", is_large)
        self._pane.firstChild.setAttribute("aria-pressed", str(is_large).lower())

    def _show(self) -> None:
        mode, words = self._mode, self._page.look.words
        is_open = mode.menu == "board"
        if is_open != self._is_open:
            self._is_open, self._seen = is_open, None
            self._picture.setOpen(is_open)
            self._cancel()
        seen = mode.desk.seen if is_open and mode.is_editor else None
        has_picture = bool(seen) and seen is self._seen
        has_pane = has_picture or bool(seen and seen.doubts(mode.desk.draft))
        find("#table").toggleAttribute("data-shot", has_pane)
        self._pane.classList.toggle("pictured", has_picture)
        if not (seen and has_pane):
            return
        draft, pane = mode.desk.draft, self._pane
        sighting, now = seen.at(draft), seen.standing(draft)
        choices = [
            button(
                "picture_reading",
                short_name(face),
                face,
                "red" * (face[1:] in ("D", "H")),
                aria_label=words.card(face) if face[1:] else words("rank." + face),
                aria_pressed=str(face == now).lower(),
            )
            for face in seen.choices(draft)
        ]
        if choices and not has_picture:
            choices.append(text("small", words("study.confirm")))
        readings = pane.querySelector(".readings")
        refill(
            readings, "".join(choices) or text("small", words("study.tap_to_compare" if has_picture else "study.pick"))
        )
        readings.setAttribute("aria-label", words("study.which"))
        pane.setAttribute("aria-label", words("study.your_picture"))
        pane.firstChild.setAttribute("aria-label", words("study.enlarge"))
        refill(pane.lastChild, game_choice(words, self._page.library.games_to_list(draft.game), draft.game))
        pane.lastChild.firstChild.value = draft.game
        if has_picture and self._drawn != (seen, sighting):
            self._drawn, box = (seen, sighting), json.dumps(sighting.box if sighting else None)
            whole, near = pane.querySelector("button canvas"), pane.querySelector(".near canvas")
            near.hidden = not sighting
            self._picture.draw(whole, box, False)
            self._picture.draw(near, box, True)

    def _mark(self) -> None:
        """After every drawing of the table, which may have made its cards anew."""
        view = self._page.view
        mode: Any = view.mode
        doubtful = mode.doubtful() if mode.menu == "board" else []
        if doubtful or self._has_marks:
            self._has_marks = bool(doubtful)
            for name in view.board.cards:
                view.board.elements[name].toggleAttribute("data-doubtful", name in doubtful)
