"""Choosing a deal by number, deck, link or another program's format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...deal_formats import read_deal
from ...errors import InputError
from ...links import DAILY, Link
from ..browser import escape, find
from ..markup import button
from .parts import STATUS, game_choice, paragraph

if TYPE_CHECKING:
    from ...dealer import Dealer
    from ...records.play import Play
    from ..app import App
    from .frame import Frame


def _chosen(dealer: Dealer, game: str, typed: str) -> Play:
    if "deal=" in typed or "deck=" in typed:
        return dealer.linked(Link(typed.strip().rpartition("#")[2]))
    return dealer.dealt(game, DAILY if typed.strip().lower() == DAILY else read_deal(typed))


def show(app: App, frame: Frame) -> None:
    words = app.words

    def submit(_: str) -> None:
        field = find("#typed-deal")
        try:
            play = _chosen(app.dealer, find("[name=of_game]:checked").value, field.value)
        except InputError as error:
            field.setAttribute("aria-invalid", "true")
            frame.say(error.explain(words), problem=True)
        else:
            app.sit(play)

    frame.actions["submit"] = submit
    frame.fill(
        words("do.choose"),
        f'<label for="typed-deal">{escape(words("choose.label"))}</label>'
        + '<textarea id="typed-deal" rows="2" autofocus autocapitalize="off" spellcheck="false" enterkeyhint="go">'
        + "</textarea>"
        + STATUS
        + game_choice(words, app.session.game.id)
        + '<div class="beside">'
        + paragraph(words("choose.formats"), "note")
        + button("submit", words("do.deal"), look="primary")
        + "</div>",
    )
