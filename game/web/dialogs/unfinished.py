"""The games in progress that are not on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import duration
from ..browser import escape
from ..markup import button
from ..view import deal_name
from .parts import paragraph

if TYPE_CHECKING:
    from ..app import App
    from .frame import Frame


def show(app: App, frame: Frame) -> None:
    words, rows = app.words, []
    for play in app.dealer.shelf.unfinished():
        if play.slot != app.dealer.play.slot:
            facts = [
                deal_name(words, play),
                words("unfinished.moves", count=play.session.cursor),
                duration(play.milliseconds // 1000),
            ]
            rows.append(
                f'<li class="beside"><p><b>{escape(words.game(play.session.game.id))}</b><br>'
                + f"<small>{escape(' · '.join(facts))}</small></p>"
                + button("resume", words("do.resume"), play.slot)
                + "</li>"
            )
    body = "<ul>" + "".join(rows) + "</ul>" if rows else paragraph(words("unfinished.none"))
    frame.fill(words("do.unfinished"), body)
